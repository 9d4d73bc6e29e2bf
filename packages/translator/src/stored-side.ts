import type { Candidate } from "@phrasalign/corpus";
import type { Side } from "@phrasalign/model";

/** Candidates by column, which opens many times faster than one object for each. */
interface CandidateColumns {
  /** A JSON array `[text, variants, acronym, gender]` for each candidate, in UTF-8, ending at `spellingEnds`. */
  readonly spellings: Uint8Array;
  readonly spellingEnds: Uint32Array;
  readonly words: Uint32Array;
  readonly wordEnds: Uint32Array;
  readonly lengths: Uint8Array;
  readonly tags: Uint8Array;
  readonly frequencies: Uint32Array;
  readonly standalones: Uint32Array;
  readonly termhoods: Float64Array;
}

export interface StoredSide extends Omit<Side, "candidates"> {
  readonly candidates: CandidateColumns;
}

function endsOf(items: readonly { length: number }[]): Uint32Array {
  let end = 0;
  return Uint32Array.from(items, ({ length }) => {
    end += length;
    return end;
  });
}

export function storeSide(side: Side): StoredSide {
  const { candidates } = side;
  const spellings = candidates.map(({ text, variants, acronym, gender }) =>
    Buffer.from(JSON.stringify([text, variants, acronym, gender])),
  );
  const words = candidates.map((candidate) => candidate.words);
  const columns = {
    spellings: new Uint8Array(Buffer.concat(spellings)),
    spellingEnds: endsOf(spellings),
    words: Uint32Array.from(words.flat()),
    wordEnds: endsOf(words),
    lengths: Uint8Array.from(candidates, ({ length }) => length),
    tags: Uint8Array.from(candidates, ({ tag }) => tag),
    frequencies: Uint32Array.from(candidates, ({ frequency }) => frequency),
    standalones: Uint32Array.from(candidates, ({ standalone }) => standalone),
    termhoods: Float64Array.from(candidates, ({ termhood }) => termhood),
  };
  return { ...side, candidates: columns };
}

const DECODER = new TextDecoder();

/** A query shows a few candidates of many thousands, so their spellings are decoded only when asked for. */
class StoredCandidate implements Candidate {
  readonly words: number[];
  readonly length: number;
  readonly tag: number;
  readonly frequency: number;
  readonly standalone: number;
  readonly termhood: number;
  readonly #columns: CandidateColumns;
  readonly #at: number;

  constructor(columns: CandidateColumns, at: number) {
    const start = at && columns.wordEnds[at - 1];
    this.words = new Array(columns.wordEnds[at] - start);
    for (let word = 0; word < this.words.length; word++) this.words[word] = columns.words[start + word];
    this.length = columns.lengths[at];
    this.tag = columns.tags[at];
    this.frequency = columns.frequencies[at];
    this.standalone = columns.standalones[at];
    this.termhood = columns.termhoods[at];
    this.#columns = columns;
    this.#at = at;
  }

  get #spelling(): [text: string, variants: string[] | null, acronym: string | null, gender?: string | null] {
    const { spellings, spellingEnds } = this.#columns;
    return JSON.parse(
      DECODER.decode(spellings.subarray(this.#at && spellingEnds[this.#at - 1], spellingEnds[this.#at])),
    );
  }

  get text(): string {
    return this.#spelling[0];
  }

  get variants(): string[] | undefined {
    return this.#spelling[1] ?? undefined;
  }

  get acronym(): string | undefined {
    return this.#spelling[2] ?? undefined;
  }

  get gender(): string | undefined {
    return this.#spelling[3] ?? undefined;
  }
}

export function restoreSide(side: StoredSide): Side {
  const { candidates: columns } = side;
  return { ...side, candidates: Array.from(columns.tags, (_, at) => new StoredCandidate(columns, at)) };
}
