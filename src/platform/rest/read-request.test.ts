import fc from "fast-check";
import { expect, test } from "vitest";
import { readCurl, readHttp } from "./read-request";
import { matchRoutes } from "./routes";
import { targetOf } from "./target";

const RUN = { seed: 8, numRuns: 300 };
const URL = "http://localhost:8080/a";
const curl = (args: string[]) =>
  readCurl(["curl", ...args].map((text) => ({ text, line: 1, isDynamic: false })));
const method = fc.constantFrom("GET", "POST", "PUT", "PATCH", "DELETE");
const body = fc.jsonValue().map((value) => JSON.stringify({ value }, null, 1));

test("a request is the same in every spelling and order of curl's options", () => {
  const noise = [
    ["-s"],
    ["--fail"],
    ["-o", "out"],
    ["-H", "A: b"],
    ["--max-time", "5"],
    ["-u", "a:b"],
  ];
  const command = fc.tuple(method, body).chain(([verb, text]) =>
    fc
      .tuple(
        fc.constantFrom(["-X", verb], [`-sX${verb}`], ["-sSX", verb], ["--request", verb]),
        fc.constantFrom(["-d", text], [`-d${text}`], ["--data-raw", text], ["--json", text]),
        fc.constantFrom([URL], ["--url", URL]),
        fc.subarray(noise),
      )
      .map(([a, b, c, rest]) => [a, b, c, ...rest])
      .chain((groups) => fc.shuffledSubarray(groups, { minLength: groups.length }))
      .map((groups) => ({ verb, text, args: groups.flat() })),
  );
  fc.assert(
    fc.property(command, ({ verb, text, args }) => {
      expect(curl(args)).toMatchObject([{ method: verb, url: { text: URL }, body: { text } }]);
    }),
    RUN,
  );
});

test.each([
  [[], "GET"],
  [["-d", "a"], "POST"],
  [["-G", "-d", "a"], "GET"],
  [["-sI"], "HEAD"],
  [["-T", "a"], "PUT"],
  [["-F", "a=b"], "POST"],
])("%j implies %s", (args, verb) => expect(curl([URL, ...args])[0]?.method).toBe(verb));

test("the requests of an http block come back with their bodies and lines", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(method, body), { minLength: 1, maxLength: 3 }), (requests) => {
      const text = requests
        .map(([verb, json]) => `${verb} /a HTTP/1.1\nHost: b\n\n${json}`)
        .join("\n###\n");
      const read = readHttp(text, "c");
      expect(read.map((it) => [it.method, it.body?.text])).toEqual(requests);
      for (const it of read)
        expect([it.url.text, text.split("\n")[(it.body?.line ?? 0) - 1]]).toEqual(["b/a", "{"]);
    }),
    RUN,
  );
});

test("what is percent-encoded into a path or a query is read back", () => {
  const value = fc.string({ unit: fc.constantFrom(..."ab/?&=#%(),: é$<>{}"), minLength: 1 });
  fc.assert(
    fc.property(value, value, (key, query) => {
      const [request] = curl([`${URL}/${encodeURIComponent(key)}?q=${encodeURIComponent(query)}`]);
      const target = request && targetOf(request);
      expect(target?.query).toEqual([["q", query]]);
      const [match] = matchRoutes([{ path: "/a/{key}", method: "GET" }], target?.path ?? "");
      expect(match?.variables).toEqual({ key });
    }),
    RUN,
  );
});

test("no text makes a reader throw", () => {
  const text = fc.string({ unit: fc.constantFrom(..."-dXG=@/%${}<>?&\n ", "GET ", URL, "--url") });
  fc.assert(
    fc.property(fc.array(text), (args) => {
      [...curl(args), ...readHttp(args.join("\n"), "a")].forEach(targetOf);
    }),
    RUN,
  );
});
