import type { Regex } from "./python-regex/translate";

export const NO_MATCH = -1;

/** How much of each name's start the regex matches. This may never end: see the tool's worker. */
export function matchLengths({ source, flags }: Regex, names: string[]): number[] {
  const regex = new RegExp(source, flags);
  return names.map((name) => {
    regex.lastIndex = 0;
    return regex.exec(name)?.[0].length ?? NO_MATCH;
  });
}
