import { readSource } from "../source-file";

/** The first group of each match. A file with none has changed in a way that would leave a gap. */
export function matchesIn(checkout: string, file: string, pattern: RegExp): string[] {
  const found = [...readSource(checkout, file).matchAll(pattern)].map(([, text = ""]) => text);
  if (found.length > 0) return found;
  throw new Error(`${file}:1: nothing matches ${pattern}. Add support for it in extract/rest/.`);
}
