import type { Language } from "../seam/language.js";
import { lemmaOf } from "../tagger/lemmatiser.js";
import type { Tagger } from "../tagger/weights.js";
import { verbInList } from "../tagger/word-classes.js";
import type { Tokens } from "../text/corpus.js";
import { isContent, TAG } from "../text/tags.js";
import { tally } from "../text/votes.js";

/** A noun that is spelled like a verb stands where an order does less often than this. */
const ORDER_SHARE = 0.8;
/** A word that the list lacks is an order too if it so often opens a sentence and has an article next. */
const OBJECTS = { uses: 3, share: 0.3 };
const BEFORE_ORDER: readonly number[] = [TAG.PUNCT, TAG.CCONJ, TAG.SCONJ, TAG.PART, TAG.ADV];
const BEFORE_NOUN: readonly number[] = [TAG.DET, TAG.ADP, TAG.ADJ];

/**
 * Manuals are full of orders, which treebanks of news lack, so a tagger takes them for nouns. Tags as a verb, in place,
 * each form that the word list has only as a verb's, and that nearly always stands where an order does.
 */
export function retagImperatives(
  { forms, formIds, sentenceStarts }: Tokens,
  tags: Uint8Array,
  tagger: Tagger,
  language: Language,
): void {
  const { wordList } = tagger;
  if (!wordList) return;
  const isVerbFinal = language.verbPattern.endsWith("VERB");
  // Lists by part of speech have every noun that is spelled like a verb, and cases leave few such.
  const isComplete = language.complementCase && wordList.paradigms.some(([source]) => source > 0);
  const balances = new Float32Array(forms.length);
  const [uses, objects] = [new Uint32Array(forms.length), new Uint32Array(forms.length)];
  for (let sentence = 1; sentence < sentenceStarts.length; sentence++) {
    const [start, end] = [sentenceStarts[sentence - 1], sentenceStarts[sentence]];
    for (let token = start; token < end; token++) {
      const opens = token === start || BEFORE_ORDER.includes(tags[token - 1]);
      const closes =
        isVerbFinal && (token + 1 === end || tags[token + 1] === TAG.PUNCT) && !BEFORE_NOUN.includes(tags[token - 1]);
      uses[formIds[token]]++;
      if (token === start && token + 1 < end && tags[token + 1] === TAG.DET) objects[formIds[token]]++;
      balances[formIds[token]] += Number(opens || closes || tags[token] === TAG.VERB) - ORDER_SHARE;
    }
  }
  const [lower, byWord] = [forms.map(language.lower), new Map<string, number>()];
  for (const [id, form] of lower.entries()) tally(byWord, form, balances[id]);
  const takesObjects = new Set(
    lower.filter(
      (form, id) =>
        language.headFirst &&
        objects[id] >= Math.max(OBJECTS.uses, OBJECTS.share * uses[id]) &&
        (byWord.get(form) ?? 0) > 0 &&
        !tagger.tagSets.has(form),
    ),
  );
  const isOrder = (form: string): boolean => {
    const verb =
      (isComplete || (byWord.get(form) ?? 0) > 0) &&
      !language.participle?.test(form) &&
      (verbInList(wordList, form) ?? (isComplete && verbInList(wordList, lemmaOf(tagger, form, TAG.NOUN))));
    return !!verb && !language.nounOfVerb?.(form, verb);
  };
  const orders = new Array<boolean | undefined>(forms.length);
  for (let token = 0; token < tags.length; token++) {
    if (!isContent(tags[token]) || tags[token] === TAG.VERB) continue;
    orders[formIds[token]] ??= takesObjects.has(lower[formIds[token]]) || isOrder(lower[formIds[token]]);
    if (orders[formIds[token]]) tags[token] = TAG.VERB;
  }
}
