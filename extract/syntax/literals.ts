import type { Node } from "./tree";

/** The value of a literal or of a constant expression. */
export type Constant = string | number | boolean;

const ESCAPES: Record<string, string> = {
  n: "\n",
  r: "\r",
  t: "\t",
  '"': '"',
  "'": "'",
  "\\": "\\",
};

/** Resolves the escapes that Java and Python share. */
export function unescapeText(body: string): string {
  return body.replace(/\\(?:u([\da-fA-F]{4})|(.))/g, (match, code?: string, letter?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[letter ?? ""] ?? match),
  );
}

export function numberOf(literal: string): number | undefined {
  const value = Number(literal.replace(/_|L$/g, ""));
  return Number.isNaN(value) ? undefined : value;
}

/** Joins strings, and does the arithmetic that means the same in both languages. */
function combine(left?: Constant, operator?: string, right?: Constant): Constant | undefined {
  if (left === undefined || right === undefined) return undefined;
  if (typeof left !== "number" || typeof right !== "number") {
    return operator === "+" ? `${left}${right}` : undefined;
  }
  if (operator === "+") return left + right;
  if (operator === "-") return left - right;
  return operator === "*" ? left * right : undefined;
}

/** The value of parentheses or of an operator, whose nodes the two grammars name alike. */
export function valueOfExpression(
  { type, children: [first, second, third] }: Node,
  valueOf: (part: Node | undefined) => Constant | undefined,
): Constant | undefined {
  if (type === "ParenthesizedExpression") return valueOf(first);
  if (type === "UnaryExpression") return combine(0, first?.text, valueOf(second));
  return type === "BinaryExpression"
    ? combine(valueOf(first), second?.text, valueOf(third))
    : undefined;
}
