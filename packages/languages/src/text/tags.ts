/** The part-of-speech tags of Universal Dependencies. A corpus stores a tag as its index here. */
export const TAGS = [
  "NOUN",
  "PROPN",
  "ADJ",
  "VERB",
  "ADV",
  "ADP",
  "DET",
  "PRON",
  "AUX",
  "CCONJ",
  "SCONJ",
  "PART",
  "INTJ",
  "NUM",
  "SYM",
  "PUNCT",
  "X",
] as const;

export type Tag = (typeof TAGS)[number];

export const TAG = Object.fromEntries(TAGS.map((tag, index) => [tag, index])) as Record<Tag, number>;

/** The tags of a number or letter that is a word of a term, by its side: *hepatitis B*, *T cell*. */
export const [AFTER_NOUN, BEFORE_NOUN] = [TAG.NUM, TAG.SYM];

/** Whether words with this tag carry meaning of their own, and so need a translation. */
export function isContent(tag: number): boolean {
  return tag <= TAG.ADV;
}

/** Common and proper nouns, which a tagger cannot tell apart in technical text. */
export function isNoun(tag: number): boolean {
  return tag <= TAG.PROPN;
}
