import { expect, test } from "vitest";
import { cloudPackages } from "./releases";

const entry = (cloud: string) => ({ "acryl-datahub-cloud": cloud, "acryl-datahub": "1" });
const RELEASES = { "1.10.0": entry("new"), "1.3.0": entry("old") };

test("a release takes its own entry, or the nearest before it", () => {
  expect(cloudPackages("1.10.0", RELEASES)).toEqual(entry("new"));
  expect(cloudPackages("1.9.0.1", RELEASES)).toEqual(entry("old"));
  expect(() => cloudPackages("1.2.0", RELEASES)).toThrow(/releases\.json/);
});
