import { InvalidPattern, type Piece, type Scanner } from "./scanner";

/** Python's classes cover all of Unicode, where JavaScript's `\w` and `\d` are ASCII. */
export const WORD = String.raw`\p{L}\p{N}_`;
const CLASSES: Record<string, string> = {
  d: String.raw`\p{Nd}`,
  s: String.raw`\t-\r\x1c-\x1f\x85\p{Z}`,
  w: WORD,
};
const CONTROLS: Record<string, number> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };
const HEX_DIGITS: Record<string, number> = { x: 2, u: 4, U: 8 };
/** Python takes each row for one letter when it ignores case. JavaScript may not. */
const SAME_LETTERS = [
  [0x49, 0x69, 0x130, 0x131],
  [0x390, 0x1fd3],
  [0x3b0, 0x1fe3],
  [0xfb05, 0xfb06],
];
const TRAILING_BACKSLASH = "It ends with a backslash that escapes nothing.";
const UNCLOSED = String.raw`A [ is never closed. For the character itself, write \[.`;

/** A range of code points, or a class such as `\w`. */
type Member = { from: number; to: number } | { members: string; isNegated: boolean };

const single = (code: number): Member => ({ from: code, to: code });
export const literal = (character: string): Member => single(character.codePointAt(0) ?? 0);
const escaped = (code: number): string => `\\u{${code.toString(16)}}`;

/** Reads what follows a backslash, where that stands for one character. */
export function readEscape(scanner: Scanner): Member {
  const octal = scanner.takeWhile(/[0-7]/, 3);
  if (octal) {
    if (parseInt(octal, 8) > 0o377) throw new InvalidPattern(`\\${octal} is above \\377.`);
    return single(parseInt(octal, 8));
  }
  const letter = scanner.next(TRAILING_BACKSLASH);
  if (!/[a-zA-Z\d]/.test(letter)) return literal(letter);
  const members = CLASSES[letter.toLowerCase()];
  if (members) return { members, isNegated: letter !== letter.toLowerCase() };
  const control = CONTROLS[letter];
  if (control) return single(control);
  const length = HEX_DIGITS[letter];
  if (length) {
    const digits = scanner.takeWhile(/[\da-fA-F]/, length);
    if (digits.length === length && parseInt(digits, 16) <= 0x10ffff)
      return single(parseInt(digits, 16));
    throw new InvalidPattern(`\\${letter} needs a character's code in ${length} hex digits.`);
  }
  if (letter === "N" && scanner.skip("{")) {
    scanner.takeUntil("}", String.raw`A \N{ is never closed.`);
    scanner.cannotJudge(String.raw`It has no table of the character names that \N{…} uses.`);
    return { from: 0, to: 0x10ffff };
  }
  throw new InvalidPattern(`Python has no escape \\${letter}.`);
}

/** One character that is, or is not, among the members. */
export function oneOf(scanner: Scanner, members: Member[], isNegated = false): Piece {
  let listed = "";
  const complements: string[] = [];
  for (const member of members) {
    if ("members" in member) {
      if (member.isNegated) complements.push(`[^${member.members}]`);
      else listed += member.members;
      continue;
    }
    const { from, to } = member;
    listed += from === to ? escaped(from) : `${escaped(from)}-${escaped(to)}`;
    for (const row of scanner.ignoreCase ? SAME_LETTERS : [])
      if (row.some((code) => from <= code && code <= to)) listed += row.map(escaped).join("");
  }
  // A lookahead never backtracks, so members that overlap cost no more than they do in Python.
  const source =
    complements.length > 0
      ? `(?:(?${isNegated ? "!" : "="}[${listed}]|${complements.join("|")})[^])`
      : `[${isNegated ? "^" : ""}${listed}]`;
  return { source, min: 1, max: 1 };
}

/** Reads what follows a `[`. */
export function readClass(scanner: Scanner): Piece {
  const readMember = (): Member =>
    scanner.skip("\\") ? readEscape(scanner) : literal(scanner.next(UNCLOSED));
  const isNegated = scanner.skip("^");
  const members: Member[] = [];
  // A ] that comes first is a member.
  while (members.length === 0 || !scanner.skip("]")) {
    const first = readMember();
    if (!scanner.skip("-")) members.push(first);
    else if (scanner.peek() === "]") members.push(first, literal("-"));
    else {
      const last = readMember();
      if ("members" in first || "members" in last || last.to < first.from) {
        throw new InvalidPattern(
          "A range in [ ] must run from a lower character to a higher one. " +
            "For a hyphen itself, put it last.",
        );
      }
      members.push({ from: first.from, to: last.to });
    }
  }
  return oneOf(scanner, members, isNegated);
}
