import { CorpusError } from "../text/errors.js";
import { isContent } from "../text/tags.js";
import type { TaggedWord, TreebankSentence } from "./conllu.js";
import { asUnknown, bestTag, FEATURE_COUNT, findFeatures, traitsOf } from "./features.js";
import { trainLemmatiser } from "./lemmatiser.js";
import { type Tagger, WEIGHT_COUNT } from "./weights.js";
import { trainWordClasses } from "./word-classes.js";
import type { WordList } from "./word-list.js";

const EPOCHS = 12;
/** By how much the right tag must win for the weights to be left alone. */
const MARGIN = 24;
/** A word seen n times is hidden with probability HIDING / (HIDING + n) (Kiperwasser and Goldberg 2016). */
const HIDING = 2;

function findTagSets(words: readonly TaggedWord[]): { tagSets: Map<string, number>; counts: Map<string, number> } {
  const seen = new Map<string, number[]>();
  for (const { form, tag } of words) {
    const tags = seen.get(form.toLowerCase()) ?? [];
    seen.set(form.toLowerCase(), tags);
    tags.push(tag);
  }
  const setOf = (tags: number[]): number =>
    [...new Set(tags)]
      .filter((tag) => 20 * tags.filter((other) => other === tag).length >= tags.length)
      .reduce((set, tag) => set | (1 << tag), 0);
  return {
    tagSets: new Map(Array.from(seen, ([form, tags]) => [form, setOf(tags)])),
    counts: new Map(Array.from(seen, ([form, tags]) => [form, tags.length])),
  };
}

function quantise(weights: Float32Array): Int8Array {
  const scale = 63 / weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1);
  return new Int8Array(weights.map((weight) => Math.round(weight * scale)));
}

/**
 * Trains an averaged perceptron (Collins 2002) and a lemmatiser. Where treebanks disagree, the first counts most.
 * A word list tells of the words that they lack. The same treebanks and `random` give the same weights. Throws `TREEBANK_EMPTY` if there is no sentence.
 */
export function trainTagger(
  language: string,
  treebanks: readonly TreebankSentence[][],
  random: () => number,
  wordList?: WordList,
): Tagger {
  const words = treebanks.flat().flatMap((sentence) => sentence.words);
  if (words.length === 0) throw new CorpusError("TREEBANK_EMPTY", "No tagged sentence found. Give CoNLL-U files.");
  const contractions = treebanks.flat().flatMap(({ tokens, words }) => tokens.filter((one) => !words.includes(one)));
  const { tagSets, counts } = findTagSets([...words, ...contractions]);
  const listed = wordList && trainWordClasses(wordList, words);
  const traitsByForm = new Map([...words, ...contractions].map(({ form }) => [form, traitsOf(form, { tagSets })]));
  const sentences = [0, ...treebanks.keys()].flatMap((treebank) =>
    treebanks[treebank].map((sentence) => ({ treebank, ...sentence })),
  );
  const [weights, timed] = [new Float32Array(WEIGHT_COUNT), new Float64Array(WEIGHT_COUNT)];
  const slots = new Int32Array(FEATURE_COUNT);
  let time = 1;
  for (let step = 0; step < EPOCHS * sentences.length; step++, time++) {
    const drawn = sentences[Math.floor(random() * sentences.length)];
    const sentence = random() < 0.5 ? drawn.words : drawn.tokens;
    const traits = sentence.map(({ form, tag }) => {
      const hidden = isContent(tag) && random() < HIDING / (HIDING + (counts.get(form.toLowerCase()) ?? 0));
      const known = traitsByForm.get(form) as Int32Array;
      return hidden ? asUnknown(known, listed?.guessWithout(form.toLowerCase())) : known;
    });
    const tags = new Uint8Array(sentence.length);
    for (const [at, { tag }] of sentence.entries()) {
      findFeatures(traits, tags, at, slots, drawn.treebank);
      const rival = bestTag(weights, slots, tag, MARGIN);
      tags[at] = rival === tag ? tag : bestTag(weights, slots);
      if (rival === tag) continue;
      for (const slot of slots) {
        weights[slot + tag]++;
        weights[slot + rival]--;
        timed[slot + tag] += time;
        timed[slot + rival] -= time;
      }
    }
  }
  const favoured = treebanks[0].flatMap((sentence) => sentence.words);
  return {
    language,
    weights: quantise(weights.map((weight, at) => weight - timed[at] / time)),
    tagSets,
    wordList: listed?.classes,
    ...trainLemmatiser([...favoured, ...favoured, ...favoured, ...words, ...contractions]),
  };
}
