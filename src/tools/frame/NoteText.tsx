import type { ReactNode } from "react";

/** One of our notes or sentences, in which backticks mark code and double asterisks a label. */
export default function NoteText({ text }: { text: string }): ReactNode {
  return text
    .split("`")
    .map((piece, at) => (at % 2 ? <code key={at}>{piece}</code> : piece.replaceAll("**", "")));
}
