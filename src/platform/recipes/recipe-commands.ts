import { findConnector } from "../connectors/models";
import type { Connector, ConnectorKind, ConnectorsFacts } from "../facts/connectors";
import type { YamlValue } from "./read-yaml";
import { type Path, textAt, valueAt } from "./yaml-text";

export const shellWord = (word: string): string =>
  /^[\w./][\w./-]*$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** The source, sink and transformers that a recipe names and that `facts` know. */
export function connectorsOf(recipe: YamlValue | undefined, facts: ConnectorsFacts): Connector[] {
  const transformers = valueAt(recipe, ["transformers"]);
  const items = transformers?.kind === "list" ? transformers.items : [];
  const blocks: [ConnectorKind, Path][] = [
    ["source", ["source"]],
    ["sink", ["sink"]],
    ...items.map((_, at): [ConnectorKind, Path] => ["transformer", ["transformers", at]]),
  ];
  const found = blocks.flatMap(
    ([kind, path]) => findConnector(facts, kind, textAt(recipe, [...path, "type"]) ?? "") ?? [],
  );
  return [...new Set(found)];
}

/** Those that have no default, as ${A:-b} has. */
function neededVariables(value: YamlValue | undefined): string[] {
  if (value?.kind === "list") return value.items.flatMap(neededVariables);
  if (value?.kind === "map")
    return [...value.entries.values()].flatMap((it) => neededVariables(it.value));
  const text = typeof value?.value === "string" ? value.value : "";
  return text.match(/(?<=\$\{)[A-Za-z_]\w*(?=\})|(?<=^\$)[A-Z_][A-Z\d_]*$/g) ?? [];
}

/** Of the reader's text, only the names of variables reach a command, and those are plain words. */
export function recipeCommands(
  recipe: YamlValue | undefined,
  facts: ConnectorsFacts,
  release: string,
) {
  const connectors = connectorsOf(recipe, facts);
  const source = connectors.find(({ kind }) => kind === "source");
  const extras = [...new Set(connectors.flatMap(({ extra }) => extra ?? []))].join(",");
  const requirements = new Set([
    `acryl-datahub${extras && `[${extras}]`}==${release}`,
    ...connectors.flatMap(({ alsoNeeds = [] }) => alsoNeeds),
  ]);
  const file = `${source?.type ?? "recipe"}.dhub.yaml`;
  const ingest = `datahub ingest -c ${shellWord(file)}`;
  const canTest = source?.capabilities?.some((it) => it.name === "TEST_CONNECTION" && it.supported);
  return {
    file,
    install: `pip install ${[...requirements].map(shellWord).join(" ")}`,
    run: [
      ...[...new Set(neededVariables(recipe))].map((name) => `export ${name}='<value>'`),
      ...(canTest ? [`${ingest} --test-source-connection`] : []),
      ingest,
    ].join("\n"),
  };
}
