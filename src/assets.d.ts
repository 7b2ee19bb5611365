declare module "*.png" {
  import type { Props } from "@theme/IdealImage";

  const image: Props["img"];
  export default image;
}

declare module "*.woff2" {
  const url: string;
  export default url;
}

declare module "*.css?text" {
  const css: string;
  export default css;
}
