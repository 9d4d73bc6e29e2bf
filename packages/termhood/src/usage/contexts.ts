import type { Occurrences } from "@phrasalign/corpus";
import { type Corpus, isNoun, loadLanguage, NO_WORD, TAG } from "@phrasalign/languages";
import { burstiness, passageOf, smoothed, type WordTraits } from "./word-traits.js";

/** The words on each side of an occurrence whose weirdness is averaged. */
const WINDOW = 10;

/** Whether an occurrence, from `start` up to `end`, is of some kind. */
type Sign = (start: number, end: number) => boolean;

function signsOf({ forms, formIds, tags, sentenceStarts, language }: Corpus): Record<string, Sign> {
  const opens = new Uint8Array(formIds.length + 1);
  for (const start of sentenceStarts) opens[start] = 1;
  const { links } = loadLanguage(language);
  const isLink = forms.map((form) => links.has(form));
  const isCapital = forms.map((form) => /^\p{Lu}/u.test(form));
  const isBracket = forms.map((form) => form === "(" || form === "（");
  const before = (start: number): number => (opens[start] ? TAG.PUNCT : tags[start - 1]);
  const after = (end: number): number => (opens[end] ? TAG.PUNCT : tags[end]);
  return {
    afterNoun: (start) => isNoun(before(start)),
    afterAdjective: (start) => before(start) === TAG.ADJ,
    afterDeterminer: (start) => before(start) === TAG.DET,
    afterPreposition: (start) => before(start) === TAG.ADP,
    afterLink: (start) => !opens[start] && isLink[formIds[start - 1]],
    afterAdverb: (start) => before(start) === TAG.ADV,
    afterNumber: (start) => before(start) === TAG.NUM,
    afterMark: (start) => before(start) === TAG.PUNCT,
    beforeNoun: (_, end) => isNoun(after(end)),
    beforeAdjective: (_, end) => after(end) === TAG.ADJ,
    beforeDeterminer: (_, end) => after(end) === TAG.DET,
    beforePreposition: (_, end) => after(end) === TAG.ADP,
    beforeLink: (_, end) => !opens[end] && isLink[formIds[end]],
    beforeVerb: (_, end) => after(end) === TAG.VERB || after(end) === TAG.AUX,
    beforeNumber: (_, end) => after(end) === TAG.NUM,
    beforeMark: (_, end) => after(end) === TAG.PUNCT,
    beforeBracket: (_, end) => !opens[end] && isBracket[formIds[end]],
    inList: (start, end) => before(start) === TAG.CCONJ || after(end) === TAG.CCONJ,
    properNoun: (start, end) => tags[start] === TAG.PROPN || tags[end - 1] === TAG.PROPN,
    capital: (start, end) => !opens[start] && isCapital[formIds[start]] && isCapital[formIds[end - 1]],
  };
}

/** The share of the list that its commonest member has, not counting the first time. */
function topShare(ids: number[], uses: number): number {
  let [most, run] = [1, 0];
  for (const [at, id] of ids.sort((a, b) => a - b).entries()) {
    run = id === ids[at - 1] ? run + 1 : 1;
    most = Math.max(most, run);
  }
  return (most - 1) / uses;
}

/** How each candidate is used in its sentences. `uses` leaves out its occurrences in boilerplate. */
export function contextFeatures(
  corpus: Corpus,
  { offsets, starts, lengths }: Occurrences,
  boilerplate: Uint8Array,
  { weirdness }: WordTraits,
): { uses: Uint32Array; features: Map<string, Float32Array> } {
  const { wordIds } = corpus;
  const uses = new Uint32Array(offsets.length - 1);
  const column = (): Float32Array => new Float32Array(uses.length);
  const signs = Object.entries(signsOf(corpus)).map(([name, test]) => ({ name, test, shares: column() }));
  const whole = { sameBefore: column(), sameAfter: column(), burstiness: column(), company: column() };
  // Running sums give the mean of any window at once.
  const [sums, counts] = [new Float64Array(wordIds.length + 1), new Uint32Array(wordIds.length + 1)];
  for (let token = 0; token < wordIds.length; token++) {
    const isWord = wordIds[token] !== NO_WORD;
    sums[token + 1] = sums[token] + (isWord ? weirdness[wordIds[token]] : 0);
    counts[token + 1] = counts[token] + Number(isWord);
  }
  const usual = sums[wordIds.length] / counts[wordIds.length];

  for (let candidate = 0; candidate < uses.length; candidate++) {
    const [before, after]: number[][] = [[], []];
    let [passages, lastPassage, company, neighbours] = [0, Number.NaN, 0, 0];
    for (let at = offsets[candidate]; at < offsets[candidate + 1]; at++) {
      const [start, end] = [starts[at], starts[at] + lengths[at]];
      if (boilerplate[start]) continue;
      uses[candidate]++;
      for (const { test, shares } of signs) if (test(start, end)) shares[candidate]++;
      if (wordIds[start - 1] > NO_WORD) before.push(wordIds[start - 1]);
      if (wordIds[end] > NO_WORD) after.push(wordIds[end]);
      if (passageOf(start) !== lastPassage) passages++;
      lastPassage = passageOf(start);
      const [from, to] = [Math.max(0, start - WINDOW), Math.min(wordIds.length, end + WINDOW)];
      company += sums[start] - sums[from] + sums[to] - sums[end];
      neighbours += counts[start] - counts[from] + counts[to] - counts[end];
    }
    const count = uses[candidate];
    if (count === 0) continue;
    for (const { shares } of signs) shares[candidate] = smoothed(shares[candidate], count, 0);
    whole.sameBefore[candidate] = topShare(before, count);
    whole.sameAfter[candidate] = topShare(after, count);
    whole.burstiness[candidate] = burstiness(count, passages, wordIds.length);
    whole.company[candidate] = (company - usual * neighbours) / (neighbours + WINDOW);
  }
  const named = [...signs.map(({ name, shares }) => [name, shares] as const), ...Object.entries(whole)];
  return { uses, features: new Map(named.map(([name, values]) => [`context:${name}`, values])) };
}
