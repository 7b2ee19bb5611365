import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { replaceFiles } from "./replace-files";

let root: string;
let folder: string;
const contents = (): string[] =>
  readdirSync(folder).map((name) => `${name}=${readFileSync(path.join(folder, name), "utf8")}`);

beforeEach(async () => {
  root = mkdtempSync(path.join(tmpdir(), "facts-"));
  folder = path.join(root, "next");
  await replaceFiles(folder, { a: "1", b: "1" });
});
afterEach(() => rmSync(root, { recursive: true }));

test("reports what changed and keeps the other files", async () => {
  expect(await replaceFiles(folder, { a: "1", c: "2" })).toEqual(["c"]);
  expect(contents()).toEqual(["a=1", "b=1", "c=2"]);
  expect(readdirSync(root)).toEqual(["next"]);
});

test("a write that fails halfway leaves the old files whole", async () => {
  await expect(replaceFiles(folder, { a: "2", "missing/b": "2" })).rejects.toThrow("ENOENT");
  expect(contents()).toEqual(["a=1", "b=1"]);
  expect(readdirSync(root)).toEqual(["next"]);
});
