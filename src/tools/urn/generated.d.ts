declare module "@generated/tools/default/next/urn.json" {
  const data: import("./data").UrnData;
  export default data;
}
