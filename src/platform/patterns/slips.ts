/** Something in a pattern that is rarely what its writer meant. */
export interface Slip {
  message: string;
  /** The pattern as it was probably meant. */
  fix?: string;
}

/** An escape, a class, a group's opening, or one character. */
const TOKEN = /\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\(\?|./gsu;
const INVISIBLE = /[\p{Cc}\p{Cf}\u00a0\u2007\u202f]/u;

/** Whether `*` after this token repeats something on purpose. */
const isRepeatable = (token = ""): boolean => /^(\.|\)|\[.+\]|\\[dswDSW]|\\? )$/s.test(token);

function wildcardSlip(pattern: string): Slip | undefined {
  const tokens: string[] = pattern.match(TOKEN) ?? [];
  const isStar = (at: number): boolean => tokens[at] === "*" && !isRepeatable(tokens[at - 1]);
  const isMark = (at: number): boolean =>
    tokens[at] === "?" &&
    (at === 0 || tokens[at + 1] === "?" || /^[\d?]$/.test(tokens[at - 1] ?? ""));
  const has = (test: (at: number) => boolean): boolean => tokens.some((_, at) => test(at));
  const message =
    (has(isStar) && "* is not a wildcard here: it repeats the character before it.") ||
    (has(isMark) && "? is not a wildcard here: it makes the character before it optional.") ||
    (tokens.includes("%") && "% is not a wildcard here: it matches a percent sign.");
  if (!message) return undefined;

  // Someone who writes a wildcard means the dots literally, and the pattern to cover the name.
  const isRegexToo = /[\\^$+|(]/.test(pattern);
  const fix = tokens
    .map((token, at) => {
      if (isStar(at) || token === "%") return ".*";
      if (isMark(at)) return ".";
      if (isRegexToo) return token;
      if (token === "." && tokens[at + 1] !== "*") return "\\.";
      return token;
    })
    .join("")
    .replace(/(\.\*)+/g, ".*");
  return {
    message,
    fix: isRegexToo || fix.endsWith(".*") ? fix : `${fix}$`,
  };
}

const REWRITES: [RegExp, string, string][] = [
  [/^\s*- +(.+)$/, "$1", "The hyphen belongs to YAML's list, and here it is part of the pattern."],
  [
    /^['"‘“](.*)['"’”]$/,
    "$1",
    "The quotes are part of the pattern here, so a name needs them too.",
  ],
  [/^\s+|(?<![\\\s])\s+$/g, "", "It starts or ends with a space, so a name needs one there too."],
  [
    /(?<!\\)\\\\(?=[.dws])/g,
    "\\",
    "Two backslashes match a backslash. Double them only inside YAML's double quotes.",
  ],
  [/(?<!\\)\[!/g, "[^", "[!…] is the shell's way to exclude characters. Python's is [^…]."],
];

/** The first slip, if there is any. Shell and SQL wildcards are the commonest. */
export function slipIn(pattern: string): Slip | undefined {
  for (const [mistake, replacement, message] of REWRITES) {
    const fix = pattern.replace(mistake, replacement);
    if (fix !== pattern) return { message, fix };
  }
  const [invisible] = INVISIBLE.exec(pattern) ?? [];
  if (invisible === "\b") {
    return {
      message: String.raw`It holds a backspace, which is what \b means in YAML's double quotes.`,
      fix: pattern.replaceAll("\b", "\\b"),
    };
  }
  if (invisible) {
    const code = (invisible.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
    return {
      message: `It holds the invisible character U+${code}, so a name needs one there too.`,
      fix: pattern.replaceAll(invisible, /\p{Zs}/u.test(invisible) ? " " : ""),
    };
  }
  const [braces, choices = ""] =
    /(?<![\\$])\{(?![\d,]*\})([\w-]+(?:,[\w-]+)+)\}/.exec(pattern) ?? [];
  if (braces) {
    return {
      message: `${braces} is the shell's way to list choices. Here it matches that very text.`,
      fix: pattern.replace(braces, `(${choices.replaceAll(",", "|")})`),
    };
  }
  if (/\[\[:[a-z]+:\]/.test(pattern))
    return { message: String.raw`Python has no classes such as [[:digit:]]. Write \d or [a-z].` };
  return wildcardSlip(pattern);
}
