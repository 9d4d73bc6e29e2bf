import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import { type TaggedPiece, tagRuns } from "../rules/verb-final.js";
import type { Language } from "../seam/language.js";
import { TOUCHING } from "../text/corpus.js";
import type { TaggedText } from "../text/tagged-text.js";
import { isContent, isNoun, TAG } from "../text/tags.js";
import { countForms, type TokenisedText } from "../text/tokenised-text.js";
import { tally, Votes } from "../text/votes.js";
import { analyseKorean } from "./analyse.js";
import { asTail, koreanCutter } from "./cut.js";
import { MORPHOLOGY_FILE, type Morphology } from "./morphology.js";

/** The tails that a dictionary gives a verbal noun, and so a typed phrase may have. */
const CITED_TAILS = ["하다", "되다", "하기", "의"];

/** The treebanks' adverbs and determiners that modify a noun in terms: 미리 보기, 현재 레이어, 새 문서. */
const MODIFIERS = ["바로", "미리", "현재", "절대", "새"];

/** 기 and ㅁ make a noun of a verb, and commands and states are named so: 내보내기, 알림. */
const isNominalised = (word: string, stem: string, stemTag: number): boolean =>
  isContent(stemTag) && (word === `${stem}기` || (stemTag === TAG.VERB && word === `${stem}\u11b7`.normalize()));

/** Each tail that a noun takes → the tag that it mostly gives the word. */
function nounTails({ endings }: Morphology): Map<string, number> {
  const votes = new Votes<string, number>();
  for (const [stemTag, , , tail, tag, count] of endings) {
    if (stemTag === TAG.NOUN && tail) votes.add(tail.normalize("NFC"), tag, count);
  }
  return votes.winners();
}

/** 1 for each form that mostly touches the token before it, as a particle does after a Latin word or a bracket. */
function findBound({ forms, formIds, spaced }: TokenisedText): Uint8Array {
  const balance = new Int32Array(forms.length);
  for (let token = 1; token < formIds.length; token++) balance[formIds[token]] += spaced[token] === TOUCHING ? 1 : -1;
  return Uint8Array.from(balance, (excess) => Number(excess > 0));
}

/**
 * Cuts and tags Korean. A noun and its tail become two tokens, and a verb or adjective stays one, with its dictionary
 * form as its lemma. The stems and tails are kept, so that a phrase from outside can be cut in the same way.
 */
export async function tagKorean(runs: TokenisedText, language: Language): Promise<TaggedText> {
  const morphology: Morphology = JSON.parse(gunzipSync(await readFile(MORPHOLOGY_FILE)).toString());
  const [tails, uses, isBound] = [nounTails(morphology), countForms(runs), findBound(runs)];
  const counts = new Map<string, number>();
  const [tagVotes, lemmas] = [new Votes<string, number>(), new Map<string, string>()];
  const add = (form: string, tag: number, count: number): void => {
    tally(counts, form, count);
    tagVotes.add(form, tag, count);
  };
  const tagOfTail = (tail: string): number => (isNoun(tails.get(tail) ?? TAG.NOUN) ? TAG.ADP : TAG.AUX);
  const addTail = (tail: string, count: number): void => {
    add(tail, tagOfTail(tail), count);
    tally(counts, asTail(tail), count);
  };
  const ids = runs.forms.flatMap((form, id) => {
    if (!language.runs?.isRun(form)) return [];
    if (!isBound[id] || !tails.has(form)) return id;
    addTail(form, uses[id]);
    return [];
  });
  const words = ids.map((id) => runs.forms[id]);
  for (const [at, { stem, stemTag }] of analyseKorean(words, morphology).entries()) {
    const [word, count] = [words[at], uses[ids[at]]];
    if (isNominalised(word, stem, stemTag)) add(word, TAG.NOUN, count);
    else if (MODIFIERS.includes(word)) add(word, TAG.ADJ, count);
    else if (stemTag === TAG.NOUN && word.startsWith(stem) && !language.functionWords.has(word)) {
      add(stem, TAG.NOUN, count);
      if (stem !== word) addTail(word.slice(stem.length), count);
    } else {
      add(word, stemTag, count);
      if (stemTag === TAG.VERB || stemTag === TAG.ADJ) lemmas.set(word, `${stem}다`);
    }
  }
  for (const tail of CITED_TAILS) addTail(tail, 1);
  for (const lemma of lemmas.values()) if (!counts.has(lemma)) counts.set(lemma, 1);
  const total = runs.formIds.length + 1;
  const cutCosts = new Map(Array.from(counts, ([form, count]) => [form, Math.log(total / count)]));
  const [cut, usualTags] = [koreanCutter(cutCosts), tagVotes.winners()];
  // A stem that is itself cheaper in two, as 옵션을 is, comes of a missing space. No typed phrase would find it.
  for (const form of counts.keys()) if (cut(form).length > 1 && !tails.has(form)) cutCosts.delete(form);

  // A form is a content word everywhere or nowhere, since a phrase from outside has no tags.
  const tagOf = (form: string): number =>
    language.functionWords.get(form) ??
    language.functionWords.get(lemmas.get(form) ?? "") ??
    usualTags.get(form) ??
    TAG.NOUN;
  const piecesOf = (run: string): TaggedPiece[] => {
    const [stem, tail] = cut(run);
    const tag = tagOf(stem);
    if (tail === undefined) return [{ form: stem, tag }];
    return [
      { form: stem, tag: isContent(tag) ? (tails.get(tail) ?? tag) : tag },
      { form: tail, tag: tagOfTail(tail) },
    ];
  };
  const lemmaOf = (form: string): string => (isNoun(tagOf(form)) ? form : (lemmas.get(form) ?? form));
  return tagRuns(runs, { piecesOf, cutCosts, lemmatise: ({ form }) => lemmaOf(form) }, language);
}
