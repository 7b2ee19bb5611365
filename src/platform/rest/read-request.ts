import { UNKNOWN } from "../aspects/json-values";
import type { Word } from "../shell/read-shell";

export interface HttpRequest {
  /** In upper case. */
  method: string;
  url: Word;
  /** What `curl -G` and `--url-query` add to the URL's query, each as `name=value`. */
  addedQuery: string[];
  headers: string[];
  /** Absent if there is none, or if it comes from a file. */
  body?: Word;
}

const EXPANSION = /\$\{[^}]*\}|\$\([^)]*\)|\$(env:)?\w+|<[a-z][\w -]*>/gi;

/** The text with `UNKNOWN` for each expansion and `<placeholder>`. */
export const withUnknowns = (text: string): string => text.replace(EXPANSION, UNKNOWN);

const SHORT_WITH_VALUE = "AbcCdDeEFHKmoPQrtTuUwxXyYz";
const LONG_WITH_VALUE =
  /^--(cacert|capath|cert|config|connect-timeout|connect-to|cookie(-jar)?|data(-\w+)?|dump-header|form(-string)?|header|json|key|limit-rate|max-(time|redirs)|noproxy|oauth2-bearer|output|proxy|range|referer|request|resolve|retry(-delay|-max-time)?|upload-file|url(-query)?|user(-agent)?|write-out)$/;
const DATA = /^(-d|--data(-\w+)?|--json)$/;

/** Splits curl's arguments into options with their values. A URL comes as the value of `--url`. */
function readOptions(words: Word[]): [name: string, value?: Word][] {
  const queue = [...words];
  const options: [string, Word?][] = [];
  for (let word = queue.shift(); word; word = queue.shift()) {
    const { text } = word;
    if (text.startsWith("--")) {
      const [name = "", ...attached] = text.split("=");
      const takesNext = attached.length === 0 && LONG_WITH_VALUE.test(name);
      options.push([name, takesNext ? queue.shift() : { ...word, text: attached.join("=") }]);
    } else if (/^-./.test(text)) {
      // In `-sSX POST` and `-XPOST`, the first letter that takes a value ends the group.
      const letters = [...text.slice(1)];
      const last = letters.findIndex((letter) => SHORT_WITH_VALUE.includes(letter));
      options.push(
        ...letters.slice(0, last === -1 ? undefined : last).map((it): [string] => [`-${it}`]),
      );
      const attached = letters.slice(last + 1).join("");
      if (last !== -1)
        options.push([`-${letters[last]}`, attached ? { ...word, text: attached } : queue.shift()]);
    } else {
      options.push(["--url", word]);
    }
  }
  return options;
}

/** The requests that a curl command makes, one for each URL. `input` is its here-document. */
export function readCurl(words: Word[], input?: Word): HttpRequest[] {
  const options = readOptions(words.slice(1));
  const has = (pattern: RegExp): boolean => options.some(([name]) => pattern.test(name));
  const valuesOf = (pattern: RegExp): Word[] =>
    options.flatMap(([name, value]) => (pattern.test(name) && value) || []);
  const textsOf = (pattern: RegExp): string[] => valuesOf(pattern).map(({ text }) => text);

  const dataIsQuery = has(/^(-G|--get)$/);
  const implied = [
    has(/^(-I|--head)$/) && "HEAD",
    has(/^(-T|--upload-file)$/) && "PUT",
    !dataIsQuery && (has(DATA) || has(/^(-F|--form(-string)?)$/)) && "POST",
  ].find(Boolean);
  const [data] = dataIsQuery ? [] : valuesOf(DATA);
  return valuesOf(/^--url$/).map((url) => ({
    method: (textsOf(/^(-X|--request)$/).at(-1) ?? (implied || "GET")).toUpperCase(),
    url,
    addedQuery: [...(dataIsQuery ? textsOf(DATA) : []), ...textsOf(/^--url-query$/)],
    headers: textsOf(/^(-H|--header)$/),
    body: data?.text === "@-" ? input : data?.text.startsWith("@") ? undefined : data,
  }));
}

const REQUEST_LINE = /^\s*(GET|HEAD|POST|PUT|PATCH|DELETE) +(\S+)( +HTTP\/[\d.]+)?\s*$/;

/** The requests of an `http` block. A path takes its host from `Host`, or else from `defaultHost`. */
export function readHttp(text: string, defaultHost: string): HttpRequest[] {
  const lines = text.split("\n");
  return lines.flatMap((line, index) => {
    const [, method, target] = REQUEST_LINE.exec(line) ?? [];
    if (!method || !target) return [];
    const after = lines.slice(index + 1);
    const end = after.findIndex((it) => REQUEST_LINE.test(it) || /^(HTTP\/|###)/.test(it));
    const own = end === -1 ? after : after.slice(0, end);
    const blank = own.findIndex((it) => it.trim() === "");
    const headers = blank === -1 ? own : own.slice(0, blank);
    const host =
      headers.map((it) => /^\s*host:\s*(\S+)/i.exec(it)?.[1]).find(Boolean) ?? defaultHost;
    const body = own.slice(headers.length + 1).join("\n");
    return {
      method,
      url: {
        text: target.startsWith("/") ? host + target : target,
        line: index + 1,
        isDynamic: false,
      },
      addedQuery: [],
      headers,
      body: body.trim()
        ? { text: body, line: index + headers.length + 3, isDynamic: false }
        : undefined,
    };
  });
}
