import type { JSX } from "preact";
import type { Example, Side } from "../../../src/schemas/index.js";
import { writtenIn } from "../writing-direction.js";

/** An item of a list: a sentence with its term marked. */
export function Marked({ text, side, language }: { text: Example; side: Side; language: string }): JSX.Element {
  const { before, match, after } = text;
  return (
    <li {...writtenIn(language, before + match + after)}>
      {before}
      <mark class={side}>{match}</mark>
      {after}
    </li>
  );
}
