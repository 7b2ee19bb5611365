/** The JSON files of one tool for one version, by name. A browser loads each on its own. */
export type ToolDataSource = (version: string, root: string) => Record<string, unknown>;

export const toolData: ToolDataSource[] = [(version) => ({ version })];
