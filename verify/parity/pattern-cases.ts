import fc from "fast-check";
import type { Filter } from "../../src/platform/patterns/allow-deny";

export interface PatternCase {
  filter: Filter;
  names: string[];
}

const words = (text: string): fc.Arbitrary<string> => fc.constantFrom(...text.trim().split(/\s+/));
const joined = (part: fc.Arbitrary<string>, minLength: number, maxLength: number) =>
  fc.array(part, { minLength, maxLength }).map((parts) => parts.join(""));

/** Few enough that patterns often match, and those on which the two languages could differ. */
const plain = words("a a b A _ 1 shop . orders _old");
const rare = fc.constantFrom(
  ..."iIİısSſkKKéÉßẞσςΣµμ٣²½中😀𐐀𐐨- \t\u00a0\x1c\x85\ufeff\u2028'\"#{}]\\\u0301\u0345",
);
const character = fc.oneof({ weight: 3, arbitrary: plain }, rare);

const atom = fc.oneof(
  character,
  words(String.raw`. . \. \w \W \d \D \s \S \x41 \u00e9 \101 \0 \_ \- \t`),
  fc
    .tuple(
      words("[ [ [^"),
      joined(
        fc.oneof(character, words(String.raw`a-z A-Z 0-9 h-j \w \W \d \D \S \b ^ \u0100-\u0200`)),
        1,
        3,
      ),
    )
    .map(([opening, members]) => `${opening}${members}]`),
);
const unrepeatable = words(String.raw`.* .* \b \B ^ $ \A \Z`);
const quantifier = words("* + ? *? +? ?? {2} {1,} {,2} {0} {1,2}? {,}");
const opening = words("( ( (?: (?= (?! (?s: (?x: (?i: (?-i:");

const { wellFormed } = fc.letrec<{ wellFormed: string; piece: string }>((tie) => ({
  wellFormed: fc
    .array(joined(tie("piece"), 1, 3), { minLength: 1, maxLength: 2 })
    .map((branches) => branches.join("|")),
  piece: fc.oneof(
    { maxDepth: 2 },
    { weight: 4, arbitrary: atom },
    { weight: 2, arbitrary: unrepeatable },
    fc.tuple(words("(?<= (?<!"), atom).map((parts) => `${parts.join("")})`),
    { weight: 2, arbitrary: fc.tuple(atom, quantifier).map((parts) => parts.join("")) },
    fc.tuple(opening, tie("wellFormed"), words(") ) )? )* ){2}")).map((parts) => parts.join("")),
  ),
}));

/** Syntax in any order, most of which Python refuses. */
const soup = joined(
  fc.oneof(
    atom,
    unrepeatable,
    quantifier,
    opening,
    words(String.raw`) ) ) | [ ] - \ {3,1} {a} {} *+ (?> (?<= (?<! (?P<n> (?<n> (?P=n) (?(1) (?#x) (?i) (?x) (?a)
      (?L) (?-s) (?i-i: (? \1 \8 \18 \400 \p{L} \z \h \x4 \U00110000 \N{DIGIT\x20ONE} {4294967295}`),
  ),
  1,
  5,
);

const pattern = fc
  .oneof(
    { weight: 8, arbitrary: wellFormed },
    fc.tuple(words("(?i) (?x) (?s) (?m) (?u) (?ix)"), wellFormed).map((parts) => parts.join("")),
    { weight: 1, arbitrary: soup },
  )
  // The recipe loader would take these for variables, and a blank line is no pattern.
  .filter((text) => !/\$\{|^\$./su.test(text) && text.trim() !== "");

const patternCase: fc.Arbitrary<PatternCase> = fc.record({
  filter: fc.record(
    {
      allow: fc.array(pattern, { maxLength: 3 }),
      deny: fc.array(pattern, { maxLength: 2 }),
      ignoreCase: fc.boolean(),
    },
    { requiredKeys: ["deny", "ignoreCase"] },
  ),
  // Short, so that no pattern is slow.
  names: fc.array(
    joined(character, 1, 4).map((name) => [...name].slice(0, 8).join("")),
    { minLength: 12, maxLength: 12 },
  ),
});

export const patternCases = (seed: number, numRuns: number): PatternCase[] =>
  fc.sample(patternCase, { seed, numRuns, unbiased: true });
