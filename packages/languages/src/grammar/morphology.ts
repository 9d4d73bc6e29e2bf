import type { Language } from "../seam/language.js";
import type { Corpus } from "../text/corpus.js";
import { isNoun } from "../text/tags.js";
import { neighbourClues, neighboursOf, ownClues, ROLES } from "./clues.js";
import { bestValue, type Category, type Grammar, VALUES } from "./grammar.js";

/** So many uses of a noun settle its gender and number. */
const SAMPLE = 48;
/** A noun has no singular if this share of its uses are plural, and it has so many. */
const ONLY_PLURAL = { share: 0.9, uses: 3 };

/** Between 0, where each use of the same letters counts in full, and 1, where all count as one. */
const REPETITION = 0.35;

/** Predicts the gender, number and case of a corpus's nouns and adjectives, as they are asked for. */
export class Morphology {
  private readonly lower: string[];
  /** Some of each word's uses as a noun, from all over the text. */
  private readonly uses: number[][];
  private readonly sums = new Map<number, Float32Array>();
  private readonly nouns = new Map<number, { gender?: string; isPlural: boolean }>();

  constructor(
    private readonly corpus: Corpus,
    private readonly language: Language,
    private readonly grammar: Grammar,
  ) {
    const { forms, wordIds, tags, vocabulary } = corpus;
    this.lower = forms.map(language.lower);
    this.uses = vocabulary.lemmas.map(() => []);
    const seen = new Uint32Array(vocabulary.lemmas.length);
    for (let token = 0; token < tags.length; token++) {
      const word = wordIds[token];
      if (isNoun(tags[token]) && seen[word]++ % Math.ceil(vocabulary.frequencies[word] / SAMPLE) === 0)
        this.uses[word].push(token);
    }
  }

  formOf(token: number): string {
    return this.lower[this.corpus.formIds[token]];
  }

  /** The summed weights of what a token says in one of `ROLES`, or of itself if `role` is past them. */
  private weigh(token: number, role: number): Float32Array {
    const { formIds, tags, wordIds, vocabulary } = this.corpus;
    const key = (32 * formIds[token] + tags[token]) * (ROLES.length + 1) + role;
    const known = this.sums.get(key);
    if (known) return known;
    const clues =
      role < ROLES.length
        ? neighbourClues(ROLES[role], this.formOf(token), tags[token])
        : ownClues(this.formOf(token), vocabulary.lemmas[wordIds[token]], tags[token]);
    const sum = new Float32Array(VALUES.length);
    for (const clue of clues) add(sum, this.grammar.weights.get(clue) ?? []);
    this.sums.set(key, sum);
    return sum;
  }

  private scores(token: number): Float32Array {
    const scores = this.weigh(token, ROLES.length).slice();
    neighboursOf(this.corpus.tags, token).forEach((other, role) => {
      if (other >= 0 && other < this.corpus.tags.length) add(scores, this.weigh(other, role));
    });
    return scores;
  }

  /** The value that a noun or an adjective has where it stands. */
  valueOf(token: number, category: Category): string {
    return bestValue(this.scores(token), category);
  }

  /** A noun's gender, if the language has any, and whether it has only a plural. */
  noun(word: number): { gender?: string; isPlural: boolean } {
    const known = this.nouns.get(word);
    if (known) return known;
    const { lemmas, parts } = this.corpus.vocabulary;
    const { genders } = this.grammar;
    const uses = this.uses[word].map((token) => ({ token, scores: this.scores(token) }));
    const singulars = uses.filter(({ scores }) => bestValue(scores, "Number") === "Sing");
    const bare = uses.filter(({ token }) => this.formOf(token) === lemmas[word]);
    const isPlural =
      uses.length >= ONLY_PLURAL.uses &&
      singulars.length <= (1 - ONLY_PLURAL.share) * uses.length &&
      bare.length > 0 &&
      !singulars.some((use) => bare.includes(use));
    // Plurals show less of a gender, and in Dutch and Swedish nothing.
    const total = new Float32Array(VALUES.length);
    const telling = singulars.length > 0 ? singulars : uses;
    // Its neighbours are new evidence with each use. Its own letters are so only where cases vary them.
    const repeated = this.language.complementCase && bare.length < uses.length ? 0 : telling.length ** -REPETITION - 1;
    for (const { token, scores } of telling) {
      add(total, scores);
      add(total, this.weigh(token, ROLES.length), repeated);
    }
    // A compound has the gender of its last part, which is mostly the commoner word.
    const last = this.language.compounding ? (parts[word].at(-1) ?? word) : word;
    const ofPart = (): string | undefined =>
      this.uses[last].length > uses.length ? this.noun(last).gender : genders.get(lemmas[last]);
    const listed = this.language.neuters?.test(lemmas[word]) ? "Neut" : (genders.get(lemmas[word]) ?? ofPart());
    const noun = {
      gender: genders.size > 0 && uses.length > 0 ? (listed ?? bestValue(total, "Gender")) : listed,
      isPlural,
    };
    this.nouns.set(word, noun);
    return noun;
  }
}

function add(sum: Float32Array, row: ArrayLike<number>, times = 1): void {
  for (let at = 0; at < row.length; at++) sum[at] += times * row[at];
}
