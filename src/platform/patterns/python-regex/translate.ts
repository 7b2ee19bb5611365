import { literal, oneOf, readClass, readEscape, WORD } from "./characters";
import { backreference, either, readGroup, type Scope } from "./groups";
import { InvalidPattern, type Piece, Scanner } from "./scanner";

/** The arguments of `new RegExp`. */
export interface Regex {
  source: string;
  flags: string;
}

export type Translation =
  | { kind: "regex"; regex: Regex }
  /** Python refuses it. */
  | { kind: "invalid"; reason: string }
  /** JavaScript might give another answer than Python. */
  | { kind: "unjudged"; reason: string };

/** Python runs out of stack at a depth that depends on its caller. */
const MAX_DEPTH = 50;
const MAX_REPEAT = 2 ** 32 - 2;
const ANCHORS: Record<string, string> = {
  "^": "^",
  $: "$",
  "\\A": "^",
  "\\Z": "$",
  "\\b": `(?:(?<=[${WORD}])(?![${WORD}])|(?<![${WORD}])(?=[${WORD}]))`,
  "\\B": `(?:(?<=[${WORD}])(?=[${WORD}])|(?<![${WORD}])(?![${WORD}]))`,
};

class TooDeep extends Error {}

/** Reads a quantifier, if one comes next. Braces that form none are ordinary characters. */
function readCounts(scanner: Scanner): [number, number] | undefined {
  if (scanner.skip("*")) return [0, Infinity];
  if (scanner.skip("+")) return [1, Infinity];
  if (scanner.skip("?")) return [0, 1];
  const start = scanner.position;
  if (scanner.skip("{") && scanner.peek() !== "}") {
    const low = scanner.takeWhile(/\d/);
    const high = scanner.skip(",") ? scanner.takeWhile(/\d/) : low;
    if (scanner.skip("}")) {
      if (Math.max(Number(low), Number(high)) > MAX_REPEAT)
        throw new InvalidPattern("A count in { } is too large.");
      if (high && Number(high) < Number(low))
        throw new InvalidPattern(`In {${low},${high}}, the smaller count must come first.`);
      return [Number(low), high ? Number(high) : Infinity];
    }
  }
  scanner.position = start;
  return undefined;
}

function repeat(scanner: Scanner, piece: Piece | undefined, [low, high]: [number, number]): Piece {
  if (!piece || piece.kind === "anchor")
    throw new InvalidPattern("A *, +, ? or count has nothing before it to repeat.");
  if (piece.kind === "repeat") throw new InvalidPattern("A *, +, ? or count follows another.");
  const isLazy = scanner.skip("?");
  if (!isLazy && scanner.skip("+"))
    scanner.cannotJudge(
      "JavaScript has no possessive repeats, such as *+, which also need Python 3.11.",
    );
  return {
    source: `(?:${piece.source}){${low},${high === Infinity ? "" : high}}${isLazy ? "?" : ""}`,
    min: piece.min * low,
    max: piece.max === 0 || high === 0 ? 0 : piece.max * high,
    kind: "repeat",
  };
}

/** Outside a class, digits after a backslash name a group unless they are clearly octal. */
function readEscapeOrReference(scanner: Scanner): Piece {
  const start = scanner.position;
  const digits = scanner.takeWhile(/\d/, 3);
  scanner.position = start;
  if (/^(0|[0-7]{3}|$)/.test(digits)) return oneOf(scanner, [readEscape(scanner)]);
  const number = scanner.takeWhile(/\d/, 2);
  return backreference(scanner, Number(number) - 1, `\\${number}`);
}

function readAtom(scanner: Scanner): Piece {
  const [, anchor] = Object.entries(ANCHORS).find(([written]) => scanner.skip(written)) ?? [];
  if (anchor) return { source: anchor, min: 0, max: 0, kind: "anchor" };
  if (scanner.skip(".")) return { source: "[^]", min: 1, max: 1 };
  if (scanner.skip("[")) return readClass(scanner);
  if (scanner.skip("\\")) return readEscapeOrReference(scanner);
  return oneOf(scanner, [literal(scanner.next(""))]);
}

function readSequence(scanner: Scanner, scope: Scope, isFirst: boolean): Piece {
  const pieces: Piece[] = [];
  while (![undefined, "|", ")"].includes(scanner.peek())) {
    if (scope.isVerbose && scanner.takeWhile(/[ \t-\r]/)) continue;
    if (scope.isVerbose && scanner.skip("#")) {
      // A comment runs to the end of the line, and still may not end in half an escape.
      while (scanner.peek() !== undefined)
        if (scanner.next("") === "\\") scanner.next("It ends with a backslash.");
      continue;
    }
    const counts = readCounts(scanner);
    if (counts) pieces.push(repeat(scanner, pieces.pop(), counts));
    else if (!scanner.skip("(")) pieces.push(readAtom(scanner));
    else {
      const group = readGroup(scanner, scope, isFirst && pieces.length === 0, readBranches);
      if (group) pieces.push(group);
    }
  }
  return {
    source: pieces.map(({ source }) => source).join(""),
    min: pieces.reduce((sum, { min }) => sum + min, 0),
    max: pieces.reduce((sum, { max }) => sum + max, 0),
  };
}

function readBranches(scanner: Scanner, scope: Scope): Piece[] {
  if (scope.depth > MAX_DEPTH) throw new TooDeep();
  const branches = [readSequence(scanner, scope, scope.depth === 0)];
  while (scanner.skip("|")) branches.push(readSequence(scanner, scope, false));
  return branches;
}

/**
 * A regex that matches a name exactly when Python's `re.match` does. The pattern and the name are
 * each one line, and the name is not empty.
 */
export function translate(pattern: string, ignoreCase: boolean): Translation {
  const scanner = new Scanner(pattern, ignoreCase);
  try {
    const { source } = either(readBranches(scanner, { isVerbose: false, depth: 0 }));
    if (scanner.peek() === ")")
      throw new InvalidPattern(String.raw`A ) closes nothing. For the character itself, write \).`);
    if (scanner.obstacle) return { kind: "unjudged", reason: scanner.obstacle };
    // The sticky flag anchors it at the start, and only there.
    return { kind: "regex", regex: { source, flags: scanner.ignoreCase ? "iuy" : "uy" } };
  } catch (error) {
    if (error instanceof InvalidPattern) return { kind: "invalid", reason: error.message };
    if (error instanceof TooDeep)
      return { kind: "unjudged", reason: `Its groups nest more than ${MAX_DEPTH} deep.` };
    throw error;
  }
}
