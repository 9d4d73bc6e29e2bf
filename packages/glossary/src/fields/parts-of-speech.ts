/** TBX's names for the tags of Universal Dependencies. */
export const PARTS_OF_SPEECH: ReadonlyMap<string, string> = new Map(
  Object.entries({ NOUN: "noun", PROPN: "properNoun", VERB: "verb", ADJ: "adjective", ADV: "adverb" }),
);
