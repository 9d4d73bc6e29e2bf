import { lowerCase } from "@phrasalign/corpus";
import { type EncoderOptions, openEmbedder } from "@phrasalign/embedder";
import { once, type Side, type Sides, type Term } from "@phrasalign/model";
import { matrixFrom, topK } from "@phrasalign/numeric";
import { biasOf, neighboursOf } from "../tables/rivals.js";
import { ABSENT } from "../tables/term-rows.js";
import { type Directions, reduce, unitVector, unitVectors } from "./reduction.js";
import { type EncodedSide, favourOf, PROPOSED, type TermVectors } from "./term-vectors.js";

/** What a model keeps of the pretrained one. */
export interface PriorPart extends TermVectors {
  /** What finds it again, and tells that it is the same. */
  readonly model: { readonly name: string; readonly fingerprint: string; readonly options: EncoderOptions };
  /** The terms that `align` was asked and `sides` lacks, so that they need the pretrained model no more. */
  readonly asked: { readonly texts: readonly string[]; readonly directions: Directions };
}

export const NOTHING_ASKED: PriorPart["asked"] = {
  texts: [],
  directions: { rows: 0, columns: 0, data: new Int8Array() },
};

/** A source term in the pretrained model's space. */
export interface TermReading {
  readonly vector: Float32Array;
  /** Its row among the source side's, or `ABSENT`. */
  readonly row: number;
  /** The target candidates that lie nearest. */
  readonly nearest: readonly number[];
}

const rowOf = ({ candidate }: Term, { rows }: EncodedSide): number =>
  candidate === undefined ? ABSENT : rows[candidate];

/** Spelled as the corpus has it, a term is read alike however it was typed. */
const textOf = ({ candidate, text }: Term, { candidates, language }: Side): string =>
  candidate === undefined ? lowerCase(text.trim(), language) : candidates[candidate].text;

/** The texts that must be encoded for these terms. */
export const unencodedTexts = (terms: readonly Term[], side: Side, encoded: EncodedSide): string[] => [
  ...new Set(
    terms.flatMap((term) => (term.words.length > 0 && rowOf(term, encoded) === ABSENT ? textOf(term, side) : [])),
  ),
];

/** The unit sum of the words' vectors; undefined if no word has one. */
export function sumOfWords(
  words: readonly number[],
  { words: known, directions }: EncodedSide,
): Float32Array | undefined {
  const vectors = words.filter((id) => id >= 0 && id < known).map((id) => unitVector(directions, id));
  if (vectors.length === 0) return undefined;
  const sum = vectors.reduce((total, vector) => total.map((value, axis) => value + vector[axis]));
  const length = Math.hypot(...sum) || 1;
  return sum.map((value) => value / length);
}

/** Gives source terms their vectors, the same ones whichever way they are asked for. */
export class TermReader {
  private readonly asked = once(() => new Map(this.part.asked.texts.map((text, row) => [text, row])));
  private readonly targets = once(() => ({
    vectors: unitVectors(this.part.sides[1].directions),
    bias: biasOf(this.part.rivals.hubs, favourOf(this.part.sides[1], this.sides.target)),
  }));
  private readonly embedder = once(() => {
    const { name, fingerprint, options } = this.part.model;
    const found = openEmbedder(name, options);
    return found?.fingerprint === fingerprint ? found : undefined;
  });

  constructor(
    private readonly part: PriorPart,
    private readonly sides: Sides,
  ) {}

  private fresh(terms: readonly Term[]): string[] {
    return unencodedTexts(terms, this.sides.source, this.part.sides[0]).filter((text) => !this.asked().has(text));
  }

  /** Whether one of the terms needs the pretrained model, and this machine lacks it. */
  lacksModelFor(terms: readonly Term[]): boolean {
    return this.fresh(terms).length > 0 && !this.embedder();
  }

  /** Without `encoding`, or without the pretrained model on this machine, a new term is read as the sum of its words. */
  read(terms: readonly Term[], { encoding = true } = {}): (TermReading | undefined)[] {
    const { sides, rivals, reduction, asked } = this.part;
    const fresh = encoding ? this.fresh(terms) : [];
    const encoded = fresh.length > 0 ? this.embedder()?.encode(fresh) : undefined;
    const [directions, freshRows] = [
      encoded && reduce(encoded, reduction, 0),
      new Map(fresh.map((text, row) => [text, row])),
    ];
    const vectors = terms.map((term) => {
      const [row, text] = [rowOf(term, sides[0]), textOf(term, this.sides.source)];
      if (row !== ABSENT) return unitVector(sides[0].directions, row);
      const [askedRow, freshRow] = [this.asked().get(text), freshRows.get(text)];
      if (encoding && askedRow !== undefined) return unitVector(asked.directions, askedRow);
      if (directions && freshRow !== undefined) return unitVector(directions, freshRow);
      return sumOfWords(
        term.words.map(({ id }) => id),
        sides[0],
      );
    });
    const searched = vectors.flatMap((vector, at) => (vector && rowOf(terms[at], sides[0]) === ABSENT ? [vector] : []));
    const found = once(() =>
      topK(matrixFrom(searched), this.targets().vectors, PROPOSED, { bias: this.targets().bias }),
    );
    let next = 0;
    return vectors.map((vector, at) => {
      if (!vector) return undefined;
      const row = rowOf(terms[at], sides[0]);
      const rows = row === ABSENT ? neighboursOf(found(), next++) : neighboursOf(rivals.forward, row);
      return {
        vector,
        row,
        nearest: rows.map((target) => sides[1].candidates[target]).filter((target) => target !== ABSENT),
      };
    });
  }
}
