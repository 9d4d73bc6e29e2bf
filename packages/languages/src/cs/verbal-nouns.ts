import type { Tokens } from "../text/corpus.js";
import { TAG } from "../text/tags.js";

/** *Rozvržení* is a layout. Its other reading, the plural of *rozvržený*, is said only of men and animals. */
export function retagVerbalNouns({ forms, formIds }: Tokens, tags: Uint8Array): void {
  const isVerbalNoun = forms.map((form) => /....[áeě]ní$/.test(form));
  for (let token = 0; token < tags.length; token++)
    if (tags[token] === TAG.ADJ && isVerbalNoun[formIds[token]]) tags[token] = TAG.NOUN;
}
