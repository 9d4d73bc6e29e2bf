import { loadLanguage } from "@phrasalign/languages";
import { commonest, tally } from "@phrasalign/languages/analysis";
import { noText } from "../documents/describe-skipped.js";
import type { Document } from "../documents/document.js";
import { formatOf } from "../documents/formats.js";
import { type LanguageSample, sampleLanguages } from "./sample-languages.js";

/** A few documents settle a corpus in one language. A mixed one takes more. */
const DRAWS = { first: 12, most: 96 };
/** The share of the first votes that settles it. */
const CLEAR_MAJORITY = 0.85;

async function sampleInTurn(documents: readonly Document[]): Promise<LanguageSample[]> {
  const samples: LanguageSample[] = [];
  for (const document of documents) samples.push(await sampleLanguages(document));
  return samples;
}

/**
 * About `count` documents, each with the number of documents that it stands for (Horvitz and Thompson 1952). Larger
 * files are likelier, but only by the root of their size, since much of a large file may be pictures.
 */
function draw(documents: readonly Document[], count: number): Map<Document, number> {
  if (documents.length <= count) return new Map(documents.map((document) => [document, 1]));
  const sizeOf = ({ bytes }: Document): number => Math.sqrt(bytes + 1);
  const step = documents.reduce((sum, document) => sum + sizeOf(document), 0) / count;
  const drawn = new Map<Document, number>();
  let position = step / 2;
  for (const document of documents.toSorted((a, b) => b.bytes - a.bytes)) {
    position += sizeOf(document);
    if (position >= step) drawn.set(document, Math.max(1, step / sizeOf(document)));
    position %= step;
  }
  return drawn;
}

/**
 * The language of most of the text, by a vote over excerpts of some documents; undefined if none can tell.
 * `sample` may cache `sampleLanguages`. Throws `CORPUS_EMPTY` if no document can be read.
 */
export async function detectLanguage(all: readonly Document[], sample = sampleInTurn): Promise<string | undefined> {
  // A bilingual file takes the language of the documents beside it.
  const plain = all.filter(({ name }) => formatOf(name) !== "bilingual");
  const documents = plain.length > 0 ? plain : all;
  const samples = new Map<Document, LanguageSample>();
  const vote = async (count: number): Promise<Map<string, number>> => {
    const drawn = draw(documents, count);
    const fresh = [...drawn.keys()].filter((document) => !samples.has(document));
    if (fresh.length > 0) for (const [at, found] of (await sample(fresh)).entries()) samples.set(fresh[at], found);
    const votes = new Map<string, number>();
    for (const [document, weight] of drawn)
      for (const [code, letters] of samples.get(document)?.votes ?? [])
        tally(votes, code, weight * letters * (loadLanguage(code).detectionWeight ?? 1));
    return votes;
  };
  let votes = await vote(DRAWS.first);
  const letters = [...votes.values()];
  const isClear = Math.max(...letters) > CLEAR_MAJORITY * letters.reduce((sum, some) => sum + some, 0);
  const silent = [...samples.values()].filter((found) => found.votes.size === 0).length;
  if (!isClear || 2 * silent > samples.size) votes = await vote(DRAWS.most);
  if (votes.size === 0) votes = await vote(documents.length);
  const skipped = [...samples].flatMap(([{ name }, { cause }]) => (cause ? [{ name, cause }] : []));
  if (skipped.length > 0 && skipped.length === documents.length) throw noText(documents, skipped, "no text found");
  return commonest(votes);
}
