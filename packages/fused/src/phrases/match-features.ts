import { type Candidate, TAGS } from "@phrasalign/corpus";
import type { Side, Sides, Term } from "@phrasalign/model";
import type { FusedParts } from "../parts.js";
import type { Features } from "../ranker/ranker.js";
import { orderOf } from "./match-words.js";
import type { Match, PhraseSearch } from "./phrase-search.js";
import { cellsOf } from "./word-links.js";

export type RankedModel = Sides & Omit<FusedParts, "vectors">;

/** A probability as a number of nats above the least that is worth telling apart. */
const nats = (probability: number): number => Math.log(1 + probability * 1000);
const classOf = ({ tag }: Candidate): string => (TAGS[tag] === "PROPN" ? "NOUN" : TAGS[tag]);

/** What is known of a term beside the matches of its words, by target candidate. */
export interface TermEvidence {
  readonly listed: readonly number[];
  /** Their likeness to the pretrained model, for those that it has seen. */
  readonly prior: ReadonlyMap<number, number>;
}

function wordFeatures(
  { sourceWords, targetWords, partners }: Match,
  search: PhraseSearch,
  model: RankedModel,
): Record<string, number> {
  const links = partners.flatMap((partner, at) =>
    partner < 0 ? [] : [search.link(sourceWords[at], targetWords[partner])],
  );
  const loneSources = sourceWords.filter((_, at) => partners[at] < 0);
  const loneTargets = targetWords.filter((_, at) => !partners.includes(at));
  const [order, sourceIds] = [orderOf(partners), sourceWords.map(({ id }) => id)];
  const rarity = ({ tokens, vocabulary }: Side, word: number): number =>
    Math.log(tokens / (1 + (vocabulary.frequencies[word] ?? 0))) / 8;
  const sum = <Item>(items: readonly Item[], value: (item: Item) => number): number =>
    items.reduce((total, item) => total + value(item), 0);
  return {
    "words: links": sum(links, Math.log),
    "words: weakest link": links.length ? nats(Math.min(...links)) : 0,
    "words: strongest link": links.length ? nats(Math.max(...links)) : 0,
    "words: matched": links.length,
    "words: replaced": Math.min(loneSources.length, loneTargets.length),
    "words: lone in the source": loneSources.length,
    "words: lone in the target": loneTargets.length,
    "words: rarity of those lone in the source": sum(loneSources, ({ id }) => rarity(model.source, id)),
    "words: rarity of those lone in the target": sum(loneTargets, (word) => rarity(model.target, word)),
    "words: lone but covered in the source": sum(loneSources, (word) =>
      nats(Math.max(...targetWords.map((target) => search.link(word, target)))),
    ),
    "words: lone but covered in the target": sum(loneTargets, (target) =>
      nats(Math.max(...sourceWords.map((word) => search.link(word, target)))),
    ),
    "words: lone but redundant in the source": sum([...partners.keys()], (at) =>
      partners[at] < 0 ? Math.sqrt(search.redundancy.source(sourceIds, at)) : 0,
    ),
    "words: lone but redundant in the target": sum([...targetWords.keys()], (at) =>
      partners.includes(at) ? 0 : Math.sqrt(search.redundancy.target(targetWords, at)),
    ),
    "words: order": Math.tanh(model.pairings.wordOrder) * order,
  };
}

/** All that speaks for and against each of a term's matches. The part of a name before its colon is its signal. */
export function matchFeatures(
  term: Term,
  matches: readonly Match[],
  evidence: TermEvidence,
  search: PhraseSearch,
  model: RankedModel,
): Features {
  const own = model.source.candidates[term.candidate ?? -1] as Candidate | undefined;
  const word = term.words.length === 1 ? term.words[0].id : -1;
  const [wordLinks, support] = [cellsOf(model.lexicon.links, word), cellsOf(model.pairings.support, word)];
  const bestPrior = Math.max(0, ...evidence.prior.values());
  const { owners, best, second } = model.claims;

  const names: string[] = [];
  const rows = matches.map((match, row) => {
    const { candidate: at, odds, excess } = match;
    const candidate = model.target.candidates[at];
    const single = term.words.length === 1 && candidate.words.length === 1;
    const prior = evidence.prior.get(at);
    const rival = (owners[at] === term.candidate ? second[at] : best[at]) ?? Number.NaN;
    const values = {
      "words: rough odds": Math.max(odds, -20),
      "words: below the best": Math.max(odds - matches[row ? 0 : Math.min(1, matches.length - 1)].odds, -12),
      "words: splits": match.splits,
      "words: in the term": Math.log(term.words.length),
      "words: one for one": Number(single),
      "words: whole link": single ? nats(wordLinks.get(candidate.words[0]) ?? 0) : 0,
      "words: support": single ? nats(support.get(candidate.words[0]) ?? 0) : 0,
      "other direction: margin": Math.max(Math.min(odds - rival, 8), -12),
      "other direction: rival": rival,
      "frequency: size of the corpora": Math.log(Math.min(model.source.tokens, model.target.tokens, 300_000)),
      "frequency: rarer": Math.max(0, -excess),
      "frequency: commoner": Math.max(0, excess),
      "frequency: of the term": Math.log1p(Math.min(term.frequency, 500)),
      "frequency: of the candidate": Math.log1p(Math.min(candidate.frequency, 500)),
      "part of speech": Number(classOf(candidate) === (own ? classOf(own) : "NOUN")),
      "part of speech: noun": Number(classOf(candidate) === "NOUN"),
      "dictionary: listed": Number(evidence.listed.includes(at)),
      "dictionary: has the term": Number(evidence.listed.length > 0),
      "prior: asked": Number(evidence.prior.size > 0),
      "prior: seen": Number(prior !== undefined),
      "prior: likeness": prior === undefined ? 0 : prior - 0.6,
      "prior: below the best": prior === undefined ? 0 : prior - bestPrior,
    };
    // Spreading one object into the other would be ten times as slow as all the rest.
    const ofWords = wordFeatures(match, search, model);
    if (row === 0) names.push(...Object.keys(ofWords), ...Object.keys(values));
    return Object.values(ofWords).concat(Object.values(values));
  });
  const table = new Float32Array(names.length * rows.length);
  rows.forEach((values, row) => {
    for (let at = 0; at < values.length; at++) table[at * rows.length + row] = values[at];
  });
  return new Map(names.map((name, at) => [name, table.subarray(at * rows.length, (at + 1) * rows.length)]));
}
