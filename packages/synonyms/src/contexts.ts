import { discountedPmi } from "@phrasalign/distributional";
import { once, type Side, type Text } from "@phrasalign/model";

/** A term's strongest contexts, with weights whose squares add up to 1. */
type Profile = ReadonlyMap<number, number>;

/** What counts as a context. */
export interface ContextKind {
  /** Tells of each context of the use from token `start` up to `end`. */
  visit(start: number, end: number, add: (context: number) => void): void;
  /** How often the corpus has a context. */
  frequencyOf(context: number): number;
}

/** In tokens on either side. */
const [TOPIC_WINDOW, NEIGHBOUR_WINDOW] = [8, 3];
/** So many of a term's uses show its contexts, and so many of those are kept. */
const [MOST_USES, KEPT] = [300, 60];
/** The terms that a search can find. A rarer one has too few contexts to be found by them. */
const SEARCHED = { terms: 6000, frequency: 3 };

/** The content words around a use, which tell its topic. */
export function topicContexts({ corpus: { wordIds, vocabulary } }: Text): ContextKind {
  return {
    visit(start, end, add) {
      for (let step = 0; step < TOPIC_WINDOW; step++) {
        if (wordIds[start - 1 - step] >= 0) add(wordIds[start - 1 - step]);
        if (wordIds[end + step] >= 0) add(wordIds[end + step]);
      }
    },
    frequencyOf: (word) => vocabulary.frequencies[word],
  };
}

/** What stands beside a use, up to the next content word, and on which side. It tells which terms can take its place (Lin 1998). */
export function neighbourContexts({ corpus: { wordIds, formIds, forms, vocabulary } }: Text): ContextKind {
  const words = vocabulary.lemmas.length;
  const itemAt = (token: number): number => (wordIds[token] >= 0 ? wordIds[token] : words + formIds[token]);
  const frequencies = new Uint32Array(words + forms.length);
  for (let token = 0; token < formIds.length; token++) frequencies[itemAt(token)]++;
  const walk = (from: number, step: 1 | -1, add: (context: number) => void): void => {
    for (let token = from, left = NEIGHBOUR_WINDOW; left > 0 && formIds[token] >= 0; token += step, left--) {
      if (token === from || wordIds[token] >= 0) add(2 * itemAt(token) + Number(step > 0));
      if (wordIds[token] >= 0) return;
    }
  };
  return {
    visit(start, end, add) {
      walk(start - 1, -1, add);
      walk(end, 1, add);
    },
    frequencyOf: (context) => frequencies[context >> 1],
  };
}

/** Compares a corpus's candidates by one kind of context (Harris 1954). */
export class Contexts {
  private readonly profiles = new Map<number, Profile>();
  /** By context: the searched candidates that have it, each followed by its weight. */
  private readonly postings = once(() => {
    const { candidates } = this.side;
    const postings = new Map<number, number[]>();
    const common = [...candidates.keys()]
      .filter((at) => candidates[at].frequency >= SEARCHED.frequency)
      .sort((a, b) => candidates[b].frequency - candidates[a].frequency);
    for (const candidate of common.slice(0, SEARCHED.terms)) {
      this.profileOf(candidate).forEach((weight, context) => {
        if (!postings.get(context)?.push(candidate, weight)) postings.set(context, [candidate, weight]);
      });
    }
    return postings;
  });

  constructor(
    private readonly side: Side,
    private readonly text: Text,
    private readonly kind: ContextKind,
  ) {}

  /** From 0 to 1, or NaN if either is no candidate. */
  cosine(first: number | undefined, second: number | undefined): number {
    if (first === undefined || second === undefined) return Number.NaN;
    const other = this.profileOf(second);
    let sum = 0;
    this.profileOf(first).forEach((weight, context) => {
      sum += weight * (other.get(context) ?? 0);
    });
    return sum;
  }

  /** Each candidate's cosine with this one. It is 0 for those that are not searched. */
  search(candidate: number): Float32Array {
    const cosines = new Float32Array(this.side.candidates.length);
    for (const [context, weight] of this.profileOf(candidate)) {
      const holders = this.postings().get(context) ?? [];
      for (let at = 0; at < holders.length; at += 2) cosines[holders[at]] += weight * holders[at + 1];
    }
    return cosines;
  }

  private profileOf(candidate: number): Profile {
    const profile = this.profiles.get(candidate) ?? this.count(candidate);
    this.profiles.set(candidate, profile);
    return profile;
  }

  private count(candidate: number): Profile {
    const [{ offsets, starts, lengths }, kind] = [this.text.occurrences, this.kind];
    const counts = new Map<number, number>();
    let total = 0;
    const add = (context: number): void => {
      counts.set(context, (counts.get(context) ?? 0) + 1);
      total++;
    };
    const [first, last] = [offsets[candidate], offsets[candidate + 1]];
    for (let use = first; use < last; use += Math.ceil((last - first) / MOST_USES))
      kind.visit(starts[use], starts[use] + lengths[use], add);
    const tokens = this.text.corpus.formIds.length;
    const cells: [number, number][] = [];
    counts.forEach((count, context) => {
      const weight = discountedPmi(count, total, Math.max(1, kind.frequencyOf(context)), tokens);
      // A context that the corpus has only here can match no other term.
      if (weight > 0 && kind.frequencyOf(context) > count) cells.push([context, weight * Math.sqrt(Math.log1p(count))]);
    });
    const kept = cells.length > KEPT ? cells.sort((a, b) => b[1] - a[1]).slice(0, KEPT) : cells;
    const length = Math.sqrt(kept.reduce((sum, [, weight]) => sum + weight * weight, 0));
    for (const cell of kept) cell[1] /= length;
    return new Map(kept);
  }
}
