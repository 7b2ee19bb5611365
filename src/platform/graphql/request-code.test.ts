import { execFile, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { curlCommand, pythonScript } from "./request-code";

const TOKEN = "a $b `c` 'd'";
const AWKWARD = [
  `{ a(b: "it's $HOME \`echo x\` $(echo y) !! %s {x} \\\\ \\" \\n") }`,
  '{ a(b: """block "" \\""" """) }\nBODY\n\t# ends in a backslash \\',
  '# é 😀 \u2028 \u202e \u001b \u0000 \ud800\r\n"""" ""',
];
const VARIABLES =
  '{\n\t"n": 9007199254740993, "true": [true, false, null],\r\n"s": "null \\/ \\ud83d\\ude00 \' $HOME \u2028"}';

/** Answers with what it was sent. */
const server = createServer(async (request, response) => {
  const { url, headers } = request;
  const body = await text(request);
  const data = { url, token: headers.authorization, type: headers["content-type"], body };
  response.end(JSON.stringify(body.includes("refused") ? { errors: ["No."] } : { data }));
});
let address = "";
beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/gms`;
});
afterAll(() => void server.close());

const has = (program: string): boolean => !spawnSync(program, ["--version"]).error;

async function run(program: string, code: string) {
  const env = { PATH: process.env.PATH, DATAHUB_GMS_TOKEN: TOKEN };
  const running = promisify(execFile)(program, [], { env });
  running.child.stdin?.end(code);
  const answer = JSON.parse((await running).stdout);
  return answer.data ?? answer;
}

for (const [needs, program, write] of [
  ["curl", "sh", curlCommand],
  ["python3", "python3", pythonScript],
] as const) {
  describe.skipIf(!has(needs))(needs, () => {
    it.each(AWKWARD)("delivers %j unchanged", async (query) => {
      const request = { server: address, query, variables: VARIABLES, operationName: "orders" };
      const { body, ...sent } = await run(program, write(request));
      expect(sent).toEqual({
        url: "/gms/api/graphql",
        token: `Bearer ${TOKEN}`,
        type: "application/json",
      });
      expect(JSON.parse(body)).toEqual({
        query,
        variables: JSON.parse(VARIABLES),
        operationName: "orders",
      });
      expect(body).toContain("9007199254740993");
    });
  });
}

it.skipIf(!has("python3"))("makes the script fail when the operation does", async () => {
  const script = pythonScript({ server: address, query: "{ refused }", variables: "" });
  await expect(run("python3", script)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("No."),
  });
});
