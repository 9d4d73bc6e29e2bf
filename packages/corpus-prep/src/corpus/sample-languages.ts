import { CorpusError, loadLanguage, TRAINED_LANGUAGES } from "@phrasalign/languages";
import { commonest, tally } from "@phrasalign/languages/analysis";
import type { Document } from "../documents/document.js";
import { readDocument } from "../documents/read-document.js";
import { evenSample, IDENTIFIED_LENGTH, identifyLanguage } from "./identify-language.js";

/** So many excerpts tell a language's share of a document to within about a tenth. `length` is in characters. */
const EXCERPTS = { least: 64, length: 240 };
const SAMPLED_PAGES = 16;
const SAMPLED_SEGMENTS = 5000;
/** Running text has twice this share of function words, or more. */
const FUNCTION_SHARE = 0.18;
/** About how many letters of an alphabet it takes to say what a Chinese character, a Hangul syllable or a kana says. */
const DENSE_SCRIPTS = [
  [/\p{sc=Han}/gu, 3],
  [/\p{sc=Hangul}/gu, 2.5],
  [/[\p{sc=Hiragana}\p{sc=Katakana}]/gu, 1.5],
] as const;

/** What one document says of its corpus's language. */
export interface LanguageSample {
  /** A language → about how much of the document is in it, in letters. */
  readonly votes: Map<string, number>;
  /** Why the document could not be read. */
  readonly cause?: string;
}

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const weightOf = (text: string): number =>
  DENSE_SCRIPTS.reduce(
    (sum, [script, letters]) => sum + (letters - 1) * count(text, script),
    text.replace(/[^\p{L}\p{M}]+/gu, "").length,
  );

/** Excerpts at even distances, and the whole text's length. They are thinned as they come, since a text may be huge. */
function excerptsOf(pieces: Iterable<string>): { text: string; length: number } {
  let [excerpts, step, length]: [string[], number, number] = [[], EXCERPTS.length, 0];
  for (const piece of pieces) {
    for (let start = excerpts.length * step - length; start < piece.length; start = excerpts.length * step - length) {
      if (excerpts.push(piece.slice(start, start + EXCERPTS.length)) < 2 * EXCERPTS.least) continue;
      excerpts = excerpts.filter((_, at) => at % 2 === 0);
      step *= 2;
    }
    length += piece.length;
  }
  return { text: excerpts.join(step > EXCERPTS.length ? "\n" : ""), length };
}

/**
 * A sentence is too short for its trigrams to tell its language, and a longer stretch may mix two. So passages are
 * first sorted by their script and function words, and each kind is then identified as a whole.
 */
function kindOf(passage: string): { kind: string; text: string } {
  const unLatin = passage.replace(/\p{sc=Latin}+/gu, "");
  // Other scripts quote names and commands in Latin letters, and are seldom quoted in turn.
  if (3 * weightOf(unLatin) > weightOf(passage)) {
    return { kind: DENSE_SCRIPTS.some(([script]) => count(unLatin, script)) ? "dense" : "alphabet", text: unLatin };
  }
  const words = passage.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
  const hits = TRAINED_LANGUAGES.map((code) => {
    const { functionWords } = loadLanguage(code);
    return [code, words.filter((word) => functionWords.has(word)).length] as const;
  });
  return { kind: commonest([["Latin", FUNCTION_SHARE * words.length], ...hits]) as string, text: passage };
}

async function votesOf(pieces: Iterable<string>, shareRead = 1): Promise<Map<string, number>> {
  const excerpts = excerptsOf(pieces);
  const passages = excerpts.text.split(/\n|(?<=[.!?] |[。！？])/);
  const scale = excerpts.length / excerpts.text.length / shareRead;
  const [kinds, weights] = [new Map<string, string[]>(), new Map<string, number>()];
  for (const passage of passages) {
    const weight = weightOf(passage);
    if (weight === 0) continue;
    const { kind, text } = kindOf(passage);
    kinds.set(kind, kinds.get(kind) ?? []);
    kinds.get(kind)?.push(text);
    tally(weights, kind, scale * weight);
  }
  const votes = new Map<string, number>();
  for (const [kind, texts] of kinds) {
    const some = evenSample(texts, (texts.length * IDENTIFIED_LENGTH) / texts.join(" ").length);
    const code = await identifyLanguage(some.join(" "));
    if (code) tally(votes, code, weights.get(kind));
  }
  return votes;
}

export async function sampleLanguages(document: Document): Promise<LanguageSample> {
  try {
    const content = await readDocument(document, SAMPLED_PAGES);
    if ("sentences" in content) {
      const some = evenSample(content.sentences, 2 * EXCERPTS.least);
      const text = some.map(({ tokens }) => tokens.map(({ form }) => form).join(" ")).join("\n");
      return { votes: await votesOf([text], some.length / content.sentences.length) };
    }
    if ("segments" in content) {
      const some: string[] = [];
      for (const text of content.segments) if (some.push(`${text}\n`) === SAMPLED_SEGMENTS) break;
      return { votes: await votesOf(some) };
    }
    return { votes: await votesOf(content.pieces, content.shareRead) };
  } catch (error) {
    if (!(error instanceof CorpusError)) throw error;
    return { votes: new Map(), cause: error.message };
  }
}
