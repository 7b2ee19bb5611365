import fc from "fast-check";
import { expect, test } from "vitest";
import { lineOfPath } from "./json-values";

test("a path leads to the line of its key, however the JSON is indented", () => {
  const step = fc.oneof(
    fc.nat(3),
    fc.string().map((key) => `k${key}`),
  );
  fc.assert(
    fc.property(
      fc.array(step, { maxLength: 5 }),
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(" ", "    ", "\t"),
      (path, filler, indent) => {
        const value = path.reduceRight<unknown>(
          (inner, key) =>
            typeof key === "number"
              ? [...Array.from({ length: key }, () => filler), inner]
              : { filler, [key]: inner },
          { filler, wanted_key: 1 },
        );
        const json = JSON.stringify(value, null, indent);
        // A step that the text lacks leaves the line where it was.
        const line = lineOfPath(json, [...path, "wanted_key", "absent"]);
        expect(json.split("\n")[line - 1]).toContain('"wanted_key"');
      },
    ),
    { seed: 8, numRuns: 300 },
  );
});
