import {
  alignSpaces,
  dictionaryPairs,
  hubPenalties,
  MAPPINGS,
  type MappingCheck,
  NORMALISATIONS,
  project,
  SUPERVISIONS,
} from "@phrasalign/bwe";
import {
  associate,
  countCooccurrences,
  countWithGeneralData,
  lookUpVectors,
  MEASURES,
  mergeTexts,
  readVectors,
  type SpelledText,
  trainVectors,
  translateContexts,
  type VectorFile,
  type WordVectors,
} from "@phrasalign/distributional";
import type { Pair } from "@phrasalign/glossary";
import { alignedWordCount, type Both, type Side, sumWords, wordTexts } from "@phrasalign/model";
import { type Matrix, normaliseSparseRows, rowOf, type SparseMatrix, selectSparseRows } from "@phrasalign/numeric";
import { defineStage } from "@phrasalign/pipeline";
import type { MethodOptions } from "../options.js";
import { denseSpace, normsOf, sparseSpace } from "./word-space.js";

export interface Texts {
  readonly text: SpelledText;
  readonly general?: SpelledText;
}

/** A row for each word of the domain. `words` spells the columns. */
export interface ContextVectors {
  readonly words: readonly string[];
  readonly vectors: SparseMatrix;
}

function countContextVectors(
  input: Texts & Pick<MethodOptions, "window" | "decay" | "measure" | "generalCounts">,
): ContextVectors {
  const { text, general, window = 3, decay, measure = "pmi", generalCounts: merge } = input;
  const { counts, words } = general
    ? countWithGeneralData(text, general, { window, decay, merge })
    : { counts: countCooccurrences(text, { window, decay }), words: text.words };
  return { words, vectors: selectSparseRows(associate(counts, MEASURES[measure]), [...text.words.keys()]) };
}

/** The passes of Liu (2020), and the tokens after which a large text has shown each word often enough. */
const [EPOCHS, ENOUGH_TOKENS] = [20, 12e6];

export const DIMENSIONS = 100;
/** As in Liu (2020). */
export const EMBEDDING_DEFAULTS = { vectorModel: "subword", window: 5 } as const;

export interface TrainingOptions extends Pick<MethodOptions, "vectorModel" | "window"> {
  readonly dimensions?: number;
  /** By default 20, and down to 3 for a large text. */
  readonly epochs?: number;
  readonly seed?: number;
}

/** Vectors of one text, or of it merged with a general one. Its own words come first, in their order. */
function trainEmbeddings(input: Texts & TrainingOptions, onProgress?: (done: number) => void): WordVectors {
  const { text, general, vectorModel, window = EMBEDDING_DEFAULTS.window, dimensions = DIMENSIONS, seed = 1 } = input;
  const passes = (tokens: number): number =>
    input.epochs ?? Math.min(EPOCHS, Math.max(3, Math.round(ENOUGH_TOKENS / (tokens + 1))));
  const epochs = passes(text.tokens.length + (general?.tokens.length ?? 0));
  let merged = general ? mergeTexts(text, general) : text;
  // General text cuts the passes, so the domain is repeated until it is seen as often as it would be alone.
  for (let copies = Math.round(passes(text.tokens.length) / epochs); copies > 1; copies--)
    merged = mergeTexts(text, merged);
  const { words, vectors } = trainVectors(merged, vectorModel, { window, dimensions, epochs, seed, onProgress });
  return { words, vectors };
}

/** The vectors of the domain's aligned words, without those that only general data has. */
export const ownRows = (trained: WordVectors, { vocabulary }: Side): Matrix =>
  lookUpVectors(trained, vocabulary.lemmas.slice(0, alignedWordCount(vocabulary)));

/** A vector file's rows for the aligned words, as the corpus writes them or else in lower case. */
async function readGeneralVectors({
  path,
  side,
}: {
  path: string;
  side: Side;
}): Promise<VectorFile & { readonly found: number }> {
  const written = wordTexts(side);
  const words = side.vocabulary.lemmas.slice(0, written.length);
  const file = await readVectors(path, { keep: new Set([...words, ...written]) });
  const [vectors, listed] = [lookUpVectors(file, words), new Set(file.words)];
  const asWritten = lookUpVectors(file, written);
  for (const [row, word] of written.entries()) if (listed.has(word)) rowOf(vectors, row).set(rowOf(asWritten, row));
  const found = words.filter((word, row) => listed.has(word) || listed.has(written[row])).length;
  return { words, vectors, found, warnings: file.warnings };
}

export interface Joining<Vectors> {
  readonly source: Vectors;
  readonly target: Vectors;
  readonly sourceTerms: Side;
  readonly targetTerms: Side;
  /** The dictionary's word-for-word entries, as lemmas. */
  readonly pairs: readonly Pair[];
}

/** The standard approach (Liu 2020, section 5.1.1). */
function projectContexts(input: Joining<ContextVectors>): { contexts: Both<SparseMatrix>; norms: Float32Array } {
  const { source, target } = input;
  const pairs = dictionaryPairs(source.words, target.words, input.pairs);
  const projected = translateContexts(source.vectors, pairs, target.vectors.columns);
  const contexts = [normaliseSparseRows(projected), normaliseSparseRows(target.vectors)] as const;
  return { contexts, norms: normsOf(input.targetTerms, sparseSpace(contexts)) };
}

/** Bilingual word embeddings (Liu 2020, sections 5.3 and 5.4). Words of the general text serve the mapping, and are then dropped. */
function mapEmbeddings(
  input: Joining<WordVectors> &
    Pick<MethodOptions, "mapping" | "normalisation" | "supervision" | "retrieval"> & { readonly seed: number },
): { vectors: Both<Matrix>; norms: Float32Array; penalties?: Float32Array; check: MappingCheck } {
  const { source, target, sourceTerms, targetTerms, pairs, mapping, normalisation, supervision, seed } = input;
  const aligned = alignSpaces(source, target, {
    dictionary: pairs.length > 0 ? pairs : undefined,
    steps: mapping && MAPPINGS[mapping],
    normalisation: normalisation && NORMALISATIONS[normalisation],
    supervision: SUPERVISIONS[supervision ?? (pairs.length > 0 ? "augmented" : "identical")],
    seed,
  });
  const vectors: Both<Matrix> = [
    project(ownRows(source, sourceTerms), aligned.source),
    project(ownRows(target, targetTerms), aligned.target),
  ];
  const penalties =
    input.retrieval === "csls" ? hubPenalties(sumWords(targetTerms.candidates, vectors[1]), vectors[0]) : undefined;
  return { vectors, norms: normsOf(targetTerms, denseSpace(vectors)), penalties, check: aligned.check };
}

export const CONTEXT_VECTORS = defineStage(import.meta.url, "contextVectors", countContextVectors);
export const PROJECTION = defineStage(import.meta.url, "projection", projectContexts);
export const EMBEDDINGS = defineStage(import.meta.url, "embeddings", trainEmbeddings);
export const VECTOR_FILE = defineStage(import.meta.url, "vectorFile", readGeneralVectors, "path");
export const MAPPING = defineStage(import.meta.url, "mapping", mapEmbeddings);
