// For tests: judges Markdown against the committed facts.
import { expect, test } from "vitest";
import { checkPage, type PageReport } from "./check-page";
import { parsePage } from "./page";
import { platformFacts } from "./platform-facts";
import { exampleRules } from "./rules";

const facts = new Map(["1.3.0", "next"].map((version) => [version, platformFacts(version)]));

export function report(markdown: string, version = "1.3.0", outside: string[] = []): PageReport {
  const names = new Map(outside.map((name) => [name, 1]));
  return checkPage(
    parsePage("page.md", markdown, version),
    exampleRules,
    facts.get(version) ?? platformFacts(version),
    names,
  );
}
export const found = (...args: Parameters<typeof report>): string[] =>
  report(...args).findings.map(({ line, message }) => `${line}: ${message}`);
export const fence = (info: string, code: string): string => `\`\`\`${info}\n${code}\n\`\`\``;

export function cases(info: string, passing: string[], failing: [string, RegExp][]): void {
  test.each(passing)("passes %j", (code) => expect(found(fence(info, code))).toEqual([]));
  test.each(failing)("catches %j", (code, message) =>
    expect(found(fence(info, code))).toEqual([expect.stringMatching(message)]),
  );
}
