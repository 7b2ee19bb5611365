import { readFileSync } from "node:fs";

export function readTable(name: string): Record<string, string>[] {
  const [header = [], ...rows] = readFileSync(`e2e/data/${name}.tsv`, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  return rows.map((cells) =>
    Object.fromEntries(header.map((column, index) => [column, cells[index] ?? ""])),
  );
}
