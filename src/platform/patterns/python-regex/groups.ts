import { InvalidPattern, type Piece, type Scanner } from "./scanner";

/** Where in a pattern the reading is. */
export interface Scope {
  isVerbose: boolean;
  depth: number;
}

export type ReadBranches = (scanner: Scanner, scope: Scope) => Piece[];

const UNCLOSED = String.raw`A ( is never closed. For the character itself, write \(.`;
const IDENTIFIER = /^[\p{XID_Start}_]\p{XID_Continue}*$/u;

export const either = (branches: Piece[]): Piece => ({
  source: `(?:${branches.map(({ source }) => source).join("|")})`,
  min: Math.min(...branches.map(({ min }) => min)),
  max: Math.max(...branches.map(({ max }) => max)),
});

export function backreference(scanner: Scanner, index: number, written: string): Piece {
  const group = scanner.groups[index]?.closed;
  if (!group) throw new InvalidPattern(`${written} refers to no group that ends before it.`);
  scanner.cannotJudge(`JavaScript has other rules for a backreference such as ${written}.`);
  return group;
}

/** Reads the letters of `(?i)` or `(?i-x:`. Line flags change nothing, as a name is one line. */
function readFlags(scanner: Scanner): { on: string; off: string } {
  const on = scanner.takeWhile(/[aimsux]/);
  const hasMinus = scanner.skip("-");
  const off = hasMinus ? scanner.takeWhile(/[imsx]/) : "";
  const isContradictory = /a.*u|u.*a/.test(on) || [...off].some((flag) => on.includes(flag));
  const isEnded = scanner.peek() === ":" || (scanner.peek() === ")" && !hasMinus);
  if (!(hasMinus ? off : on) || isContradictory || !isEnded)
    throw new InvalidPattern("Python knows no such group or flags after (?.");
  if (on.includes("a")) scanner.cannotJudge("JavaScript has nothing like the flag (?a).");
  return { on, off };
}

/**
 * Reads what follows a `(`. Gives nothing for a comment, or for flags of the whole pattern, which
 * may stand only at its start.
 */
export function readGroup(
  scanner: Scanner,
  scope: Scope,
  isAtStart: boolean,
  readBranches: ReadBranches,
): Piece | undefined {
  function branches(isVerbose = scope.isVerbose): Piece[] {
    const pieces = readBranches(scanner, { isVerbose, depth: scope.depth + 1 });
    if (!scanner.skip(")")) throw new InvalidPattern(UNCLOSED);
    return pieces;
  }
  function capture(name?: string): Piece {
    const group: Scanner["groups"][number] = { name };
    scanner.groups.push(group);
    return (group.closed = either(branches()));
  }
  const indexOf = (name: string): number => scanner.groups.findIndex((it) => it.name === name);

  if (!scanner.skip("?")) return capture();
  if (scanner.skip(":")) return either(branches());
  if (scanner.skip("#")) return void scanner.takeUntil(")", UNCLOSED);
  if (scanner.skip("P<")) {
    const name = scanner.takeUntil(">", "A group's name is never closed with >.");
    if (!IDENTIFIER.test(name) || indexOf(name) >= 0)
      throw new InvalidPattern("Each group's name must be a different Python identifier.");
    return capture(name);
  }
  if (scanner.skip("P=")) {
    const name = scanner.takeUntil(")", UNCLOSED);
    return backreference(scanner, indexOf(name), `(?P=${name})`);
  }
  const look = ["=", "!", "<=", "<!"].find((opening) => scanner.skip(opening));
  if (look) {
    const { source, min, max } = either(branches());
    if (look.startsWith("<") && min !== max)
      throw new InvalidPattern("In Python, a lookbehind must match a fixed number of characters.");
    return { source: `(?${look}${source})`, min: 0, max: 0 };
  }
  if (scanner.skip("<")) throw new InvalidPattern("Python writes a named group as (?P<name>…).");
  if (scanner.skip(">")) {
    scanner.cannotJudge("JavaScript has no atomic groups, (?>…), which also need Python 3.11.");
    return either(branches());
  }
  if (scanner.skip("(")) {
    scanner.takeUntil(")", UNCLOSED);
    scanner.cannotJudge("JavaScript has no conditional groups, (?(…)…).");
    return either(branches());
  }

  const { on, off } = readFlags(scanner);
  if (scanner.skip(":")) {
    if ((scanner.ignoreCase ? off : on).includes("i"))
      scanner.cannotJudge("Not every browser can ignore case in only a part of a pattern.");
    return either(branches((scope.isVerbose || on.includes("x")) && !off.includes("x")));
  }
  if (!isAtStart)
    throw new InvalidPattern(`Since Python 3.11, (?${on}) must come first, even before ^.`);
  scanner.skip(")");
  scanner.ignoreCase ||= on.includes("i");
  scope.isVerbose ||= on.includes("x");
  return undefined;
}
