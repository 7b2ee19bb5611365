declare module "@generated/tools/default/next/patterns.json" {
  const data: import("./data").PatternsData;
  export default data;
}
