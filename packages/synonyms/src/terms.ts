import { type PhraseWord, wordWithId } from "@phrasalign/corpus";
import { isNoun, loadLanguage, TAG } from "@phrasalign/languages";
import { type Term as AskedTerm, once, type Side, type Text } from "@phrasalign/model";
import { termhoodByUsage } from "@phrasalign/termhood";
import { Contexts, neighbourContexts, topicContexts } from "./contexts.js";
import { Meaning, type Reader, sumOf } from "./meaning.js";
import { type Spelling, speller } from "./variants.js";

export interface Word {
  readonly lemma: string;
  readonly id: number;
  /** The candidate that is this word alone. */
  readonly candidate?: number;
  readonly vector?: Float32Array;
}

/** A term that is asked, or an answer. */
export interface Phrase {
  readonly text: string;
  readonly candidate?: number;
  /** With compounds split. */
  readonly words: readonly Word[];
  readonly head?: Word;
  /** The sum of its words' vectors, with compounds whole. */
  readonly sum?: Float32Array;
  readonly spelling: Spelling;
}

/** One corpus's terms, and all that compares them. Each part is computed when it is first needed. */
export class Terms {
  readonly meaning?: Meaning;
  readonly topics: Contexts;
  readonly neighbours: Contexts;
  readonly termhood = once(() => termhoodByUsage({ ...this.text, candidates: this.side.candidates }));
  /** By word: the candidate that is this word alone. */
  readonly alone = new Map<number, number>();
  private readonly phrases = new Map<number, Phrase>();
  private readonly spell: ReturnType<typeof speller>;

  constructor(
    readonly side: Side,
    readonly text: Text,
    reader?: Reader,
  ) {
    this.meaning = reader && new Meaning(reader);
    this.topics = new Contexts(side, text, topicContexts(text));
    this.neighbours = new Contexts(side, text, neighbourContexts(text));
    this.spell = speller(side.vocabulary);
    for (const [at, { words }] of side.candidates.entries()) {
      if (words.length === 1 && !this.alone.has(words[0])) this.alone.set(words[0], at);
    }
  }

  phraseAt(candidate: number): Phrase {
    const { text, words } = this.side.candidates[candidate];
    const phrase =
      this.phrases.get(candidate) ??
      this.phraseOf({ text, candidate, words: words.map((id) => wordWithId(id, this.side.vocabulary)) });
    this.phrases.set(candidate, phrase);
    return phrase;
  }

  /** `fresh` has vectors, by lemma, for words that are too rare to have their own. */
  phraseOf(
    { text, candidate, words: whole }: Omit<AskedTerm, "frequency">,
    fresh?: ReadonlyMap<string, Float32Array>,
  ): Phrase {
    const wordOf = ({ lemma, id }: PhraseWord): Word => ({
      lemma,
      id,
      candidate: this.alone.get(id),
      vector: this.meaning?.vectorOf(id) ?? fresh?.get(lemma),
    });
    const partsOf = (word: PhraseWord): Word[] => (word.parts.length > 0 ? word.parts : [word]).map(wordOf);
    const groups = whole.map(partsOf);
    const words = groups.flat();
    return {
      text,
      candidate,
      words,
      head: groups[this.headAmong(text, whole)]?.at(-1),
      sum: sumOf(whole.flatMap((word, at) => wordOf(word).vector ?? groups[at].map(({ vector }) => vector))),
      spelling: this.spell(
        text,
        words.map(({ lemma }) => lemma),
      ),
    };
  }

  /** The first noun where heads come first, or where a linking word follows it. Else the last word. */
  private headAmong(text: string, words: readonly PhraseWord[]): number {
    const { headFirst, links } = loadLanguage(this.side.language);
    const isLinked = text.split(" ").some((form) => links.has(form));
    const noun = words.findIndex(({ id }) => isNoun(this.side.vocabulary.tags[id] ?? TAG.NOUN));
    return headFirst || isLinked ? Math.max(0, noun) : words.length - 1;
  }
}
