/** Python's `re` would refuse the pattern. */
export class InvalidPattern extends Error {}

/** A piece of JavaScript source, with the fewest and most characters that it can match. */
export interface Piece {
  source: string;
  min: number;
  max: number;
  /** Python repeats neither of these. */
  kind?: "anchor" | "repeat";
}

/** Reads a pattern by code points, and keeps what its parts must know about each other. */
export class Scanner {
  position = 0;
  /** Why JavaScript cannot stand in for Python. Reading goes on, to find any error further on. */
  obstacle: string | undefined;
  readonly groups: { name?: string; closed?: Piece }[] = [];
  private readonly characters: string[];

  constructor(
    pattern: string,
    public ignoreCase: boolean,
  ) {
    this.characters = [...pattern];
  }

  peek(): string | undefined {
    return this.characters[this.position];
  }

  /** The next character, which must exist. */
  next(ifEnded: string): string {
    const character = this.characters[this.position++];
    if (character === undefined) throw new InvalidPattern(ifEnded);
    return character;
  }

  /** Moves past `expected` if it comes next. */
  skip(expected: string): boolean {
    const end = this.position + expected.length;
    if (this.characters.slice(this.position, end).join("") !== expected) return false;
    this.position = end;
    return true;
  }

  takeWhile(allowed: RegExp, limit = Infinity): string {
    let text = "";
    while (text.length < limit && allowed.test(this.peek() ?? "")) text += this.next("");
    return text;
  }

  /** The text before `end`, which is consumed too. A backslash hides the character after it. */
  takeUntil(end: string, ifEnded: string): string {
    let text = "";
    while (!this.skip(end)) {
      const character = this.next(ifEnded);
      text += character === "\\" ? character + this.next(ifEnded) : character;
    }
    return text;
  }

  cannotJudge(obstacle: string): void {
    this.obstacle ??= obstacle;
  }
}
