export interface GraphqlRequest {
  /** As `parseServerAddress` returns it. */
  server: string;
  query: string;
  /** A valid JSON object, or empty. It stays text, as parsing would round a large `Long`. */
  variables: string;
  /** Needed where the query holds several operations. */
  operationName?: string;
}

const JSON_TOKEN = /"(?:[^"\\]|\\.)*"|true|false|null/g;
const PYTHON_WORDS: Record<string, string> = { true: "True", false: "False", null: "None" };
/** What a terminal or an editor would act on, or hide. JSON and Python share the `\u` escape. */
const UNPRINTABLE = /[\u007f-\u00a0\u2028-\u202e\u2066-\u2069\ufeff]/g;

const literal = (text: string): string =>
  JSON.stringify(text).replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** Outside its strings, JSON may hold tabs, on which a shell would try to complete a name. */
function variablesText(json: string, words: Record<string, string> = {}): string {
  return json
    .trim()
    .replace(JSON_TOKEN, (token) =>
      token.startsWith('"') ? literal(JSON.parse(token) as string) : (words[token] ?? token),
    )
    .replace(/\t/g, "  ")
    .replace(/\r\n?/g, "\n");
}

function bodyText(
  query: string,
  variables: string,
  name: string | undefined,
  indent: string,
): string {
  const fields = [
    `"query": ${query}`,
    name && `"operationName": ${literal(name)}`,
    variables && `"variables": ${variables}`,
  ];
  return `{\n${fields.filter(Boolean).join(",\n").replace(/^/gm, indent)}\n}`;
}

/** A quoted here-document expands nothing, and no line of JSON can be its end marker. */
export function curlCommand({ server, query, variables, operationName }: GraphqlRequest): string {
  return [
    `curl --silent --show-error --globoff '${server}/api/graphql' \\`,
    '  --header "Authorization: Bearer $DATAHUB_GMS_TOKEN" \\',
    "  --header 'Content-Type: application/json' \\",
    "  --data-binary @- <<'BODY'",
    bodyText(literal(query), variablesText(variables), operationName, "  "),
    "BODY\n",
  ].join("\n");
}

/** Keeps the query's lines, and escapes only the quotes that could end the string. */
function pythonBlock(text: string): string {
  const lines = text.split("\n").map((line) =>
    literal(line)
      .slice(1, -1)
      .replace(/\\./g, (escape) => (escape === '\\"' ? '"' : escape)),
  );
  return `"""\\\n${lines.join("\n").replace(/"(?=""|"?$)/g, '\\"')}"""`;
}

/** Needs only Python's standard library. */
export function pythonScript({ server, query, variables, operationName }: GraphqlRequest): string {
  return `import json
import os
import sys
import urllib.request

query = ${pythonBlock(query)}

body = ${bodyText("query", variablesText(variables, PYTHON_WORDS), operationName, "    ")}
request = urllib.request.Request(
    ${literal(`${server}/api/graphql`)},
    data=json.dumps(body).encode(),
    headers={
        "Authorization": "Bearer " + os.environ["DATAHUB_GMS_TOKEN"],
        "Content-Type": "application/json",
    },
)
with urllib.request.urlopen(request, timeout=60) as response:
    result = json.load(response)

# A failed operation is still answered with HTTP 200.
if result.get("errors"):
    sys.exit(json.dumps(result["errors"], indent=2))
print(json.dumps(result["data"], indent=2))
`;
}
