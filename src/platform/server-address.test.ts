import fc from "fast-check";
import { expect, test } from "vitest";
import { parseServerAddress } from "./server-address";

test.each([
  ["https://shop.acryl.io/gms", "https://shop.acryl.io/gms"],
  ["\ufeff HTTPS://Shop.Example.com:443/gms/\u00a0\r\n", "https://shop.example.com/gms"],
  ["http://[::1]:8080/", "http://[::1]:8080"],
])("%j is %s", (typed, address) => {
  expect(parseServerAddress(typed)).toEqual({ address });
});

test.each([
  ["datahub.example.com", /Start the address/],
  ["javascript:alert(1)", /Start the address/],
  ["https://", /not an address/],
  ["https://me:secret@example.com", /user name and password/],
  ["https://example.com/?token=abc", /from the \?/],
  ["https://example.com/$(id)", /only letters/],
  ["https://example.com/a b", /only letters/],
  [`https://example.com/${"a".repeat(200)}`, /at most 200/],
])("%s is refused", (typed, problem) => {
  expect(parseServerAddress(typed)).toEqual({ problem: expect.stringMatching(problem) });
});

test("an accepted address is stable, and needs no quoting", () => {
  const typed = fc
    .string({ maxLength: 12 })
    .chain((text) => fc.constantFrom(`http://${text}`, `https://example.com/${text}`));
  fc.assert(
    fc.property(typed, (text) => {
      const result = parseServerAddress(text);
      if ("problem" in result) return;
      expect(result.address).not.toMatch(/[\s"'`$&;|<>(){}\\!*?#~]/);
      expect(parseServerAddress(result.address)).toEqual(result);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
