import { TAG, TAGS, type Tag } from "../text/tags.js";

export interface TaggedWord {
  readonly form: string;
  readonly lemma: string;
  /** Its index in `TAGS`. */
  readonly tag: number;
  /** As CoNLL-U writes them: `Case=Nom|Number=Sing`. */
  readonly features?: string;
}

export interface TreebankSentence {
  /** The syntactic words: *du* is *de* and *le*. */
  readonly words: TaggedWord[];
  /** The tokens as written: *du* is one, with the tag and lemma of its first word. */
  readonly tokens: TaggedWord[];
  /** The indices of the tokens that follow the one before with no space. */
  readonly touching: Set<number>;
}

/** Some treebanks mark the joints of a compound in its lemma (`web_site`), or leave a choice open (`conte|conto`). */
function plainLemma(lemma: string, form: string): string {
  if (/[_|]/.test(form)) return lemma;
  return lemma.includes("|") ? "_" : lemma.replace(/(?<=.)_(?=.)/g, "");
}

/** The sentences of a CoNLL-U text. Comments and empty nodes are passed over, and an unknown tag is `X`. */
export function parseConllu(text: string): TreebankSentence[] {
  return text.split(/\n\s*\n/).flatMap((block) => {
    const sentence: TreebankSentence = { words: [], tokens: [], touching: new Set() };
    let contraction = { form: "", first: 0, last: 0 };
    for (const line of block.split("\n")) {
      const [id, form, lemma, tag, , features] = line.split("\t");
      if (tag === undefined || !/^\d+(?:-\d+)?$/.test(id)) continue;
      const [first, last] = id.split("-").map(Number);
      if (first > contraction.last && line.includes("SpaceAfter=No")) sentence.touching.add(sentence.tokens.length + 1);
      if (last) {
        contraction = { form, first, last };
        continue;
      }
      const word = {
        form,
        lemma: plainLemma(lemma, form),
        features,
        tag: TAGS.includes(tag as Tag) ? TAG[tag as Tag] : TAG.X,
      };
      sentence.words.push(word);
      if (first === contraction.first) sentence.tokens.push({ ...word, form: contraction.form });
      else if (first > contraction.last) sentence.tokens.push(word);
    }
    return sentence.words.length > 0 ? [sentence] : [];
  });
}
