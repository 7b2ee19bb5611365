// Finds secrets without a parser: inside a value, in comments, and in YAML that does not parse.
// Every repeat that could be tried from many places is bounded, so that no text takes long.
import { isOnlyVariables } from "./secret-names";

export interface Hider {
  isSecretKey(key: string): boolean;
  /** Returns the `${VARIABLE}` that stands for `secret`. */
  hide(secret: string, key: string): string;
}

/** The first group is what comes before the secret, and the second is the secret. */
const SHAPES: [key: string, pattern: RegExp][] = [
  ["private_key", /()(-----BEGIN [A-Z ]{0,30}PRIVATE KEY[^]*?(?:-----END [A-Z ]{0,40}-----|$))/g],
  ["password", /(:\/\/[^\s:/]{0,200}:)(?!\d+(?:[/?,;"']|\s|$))(\S{1,500})(?=@)/g],
  ["password", /(jdbc:oracle:\w{1,10}:[^\s/@]{1,200}\/)(\S{1,500})(?=@)/g],
  ["password", /((?:^|[\s"'])[\w.-]{1,100}:)([^\s:/]{1,200})(?=@[\w.-]{1,200}(?::\d|\/))/g],
  ["password", /((?:pwd|password)%3D)((?:(?!%3B)[^\s&"'])+)/gi],
  ["token", /(https?:\/\/)([\w-]{20,500})(?=@)/g],
  ["token", /(\b(?:Bearer|Basic) )((?=[a-z]{0,40}[A-Z\d])[\w.~+/=-]{12,})/g],
  ["token", /(hooks\.slack\.com\/services\/)([\w/]+)/g],
  [
    "token",
    /(^|[^\w-])(eyJ[\w-]{8,}\.[\w.-]{8,}|(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|sk-)[\w-]{20,}|AKIA[A-Z\d]{16})/g,
  ],
];
const QUOTED = String.raw`"(?:[^"\\\n]|\\.){0,5000}"|'(?:[^'\n]|''){0,5000}'`;
const KEY = String.raw`(?<![\w.{-]|urn:li:)(?:\{)?([\w.-]{1,100})`;
const ASSIGNMENT = new RegExp(String.raw`${KEY}(?: ?= ?|["'] ?: ?)`, "g");
const ASSIGNED = new RegExp(String.raw`${QUOTED}|\$?\{[^}\n]{0,500}\}|[^\s;&]+`, "y");
/** "The password is optional" gives nothing away. */
const PROSE = "(?:an?|the|not|only|in|optional|required|needed|set|read|used|kept|stored|valid)";
const LOOSE_KEY = new RegExp(
  String.raw`${KEY}["'”’]?(?:[^\S\n]{0,20}[:=：]| (?:is|was):?(?= (?!${PROSE}\b)))[^\S\n]*`,
  "g",
);
const KEY_WITHOUT_COLON = /^[\s-]*([\w.-]+)[^\S\n]+(?=[^\s:=])/;
const NO_SECRET = /^(|~|null|true|false)$/i;

const unquoted = (text: string): string => text.replace(/^(["'])(.*)\1$/, "$2");
export const needsHiding = (text: string): boolean =>
  !NO_SECRET.test(text) && !isOnlyVariables(text);

/** Passwords in URLs and connection strings, keys, and tokens of well-known shapes. */
export function hideInValue(value: string, { isSecretKey, hide }: Hider): string {
  let text = value;
  for (const [key, pattern] of SHAPES) {
    text = text.replace(pattern, (all, before: string, secret: string) =>
      needsHiding(secret) ? before + hide(secret, key) : all,
    );
  }
  let [result, done] = ["", 0];
  for (const { 0: lead, 1: key = "", index } of text.matchAll(ASSIGNMENT)) {
    if (index < done || !isSecretKey(key)) continue;
    const from = (ASSIGNED.lastIndex = index + lead.length);
    const written = ASSIGNED.exec(text)?.[0] ?? "";
    const secret = unquoted(written);
    if (!needsHiding(secret)) continue;
    const quote = secret === written ? "" : written.charAt(0);
    result += text.slice(done, from) + quote + hide(secret, key) + quote;
    done = from + written.length;
  }
  return result + text.slice(done);
}

const depthOf = (line: string): number => line.search(/[^\s#]|$/);

/** The first secret key on a line, and where its value starts. */
function secretKeyIn(line: string, { isSecretKey }: Hider) {
  const found = [...line.matchAll(LOOSE_KEY), KEY_WITHOUT_COLON.exec(line)].find(
    (match) => match && isSecretKey(match[1] ?? ""),
  );
  return (
    found && {
      key: found[1] ?? "",
      depth: found.index + depthOf(found[0]),
      from: found.index + found[0].length,
    }
  );
}

/** Takes all that follows a secret's key for the secret: the rest of its line, and deeper lines. */
export function hideInLines(text: string, hider: Hider): string {
  const lines = hideInValue(text, hider).split("\n");
  const aliases = new Set<string>();
  const result: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    const found = secretKeyIn(line, hider);
    const value = line.slice(found?.from).trim();
    const isBlockOfOptions = value === "" && /^(credentials?|get_token)$/.test(found?.key ?? "");
    if (!found || isBlockOfOptions || isOnlyVariables(unquoted(value))) {
      result.push(line);
      continue;
    }
    let end = at + 1;
    while (end < lines.length) {
      const next = lines[end] ?? "";
      const isNextKey = /^[\s#]*[\w.-]+:(\s|$)/.test(next);
      const isBareText = /^[\s#]*[^\s#:]+\s*$/.test(next);
      if (isNextKey || (depthOf(next) <= found.depth && !isBareText)) break;
      end++;
    }
    const secret = [value, ...lines.slice(at + 1, end)].join("\n").trim();
    if (value.startsWith("*")) aliases.add(value.slice(1).replace(/\s.*/, ""));
    const lead = line.slice(0, found.from).replace(/:$/, ": ");
    result.push(needsHiding(secret) ? lead + hider.hide(unquoted(secret), found.key) : line);
    at = end - 1;
  }
  return result
    .join("\n")
    .replace(/&([\w-]+) +(.+)/g, (all, name: string, secret: string) =>
      aliases.has(name) && needsHiding(secret) ? `&${name} ${hider.hide(secret, name)}` : all,
    );
}
