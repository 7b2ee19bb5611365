import { patternsData } from "./patterns-data";
import { graphqlData } from "./graphql-data";
import { recipeData } from "./recipe-data";
import { upgradeData } from "./upgrade-data";
import { urnData } from "./urn-data";

/** The JSON files of one tool for one version, by name. A browser loads each on its own. */
export type ToolDataSource = (version: string, root: string) => Record<string, unknown>;

export const toolData: ToolDataSource[] = [
  recipeData,
  upgradeData,
  graphqlData,
  patternsData,
  urnData,
];
