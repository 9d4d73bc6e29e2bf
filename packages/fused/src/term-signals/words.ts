import type { Side } from "@phrasalign/model";
import { orderOf } from "../phrases/match-words.js";
import type { Match } from "../phrases/phrase-search.js";
import { cellsOf } from "../tables/cells.js";
import { marginsOf, nats, type Question, type TermSignal } from "./signal.js";

interface Row extends Question, Match {
  readonly links: readonly number[];
  /** The places of the words that have no partner. */
  readonly loneSources: readonly number[];
  readonly loneTargets: readonly number[];
  readonly margin: number;
  /** Where one word answers one: their link alone, and inside terms. */
  readonly single?: { readonly link: number; readonly support: number };
}

const sum = (items: readonly number[], value: (item: number) => number): number =>
  items.reduce((total, item) => total + value(item), 0);

const rarity = ({ tokens, vocabulary }: Side, word: number): number =>
  Math.log(tokens / (1 + (vocabulary.frequencies[word] ?? 0)));

/** Past these, in nats, a match is hopeless by its words, and how much so says nothing. */
const [LEAST_ODDS, LEAST_MARGIN] = [-20, -12];

/** How well the two terms' words translate each other, one to one. */
export const words: TermSignal<Row> = {
  rows(question, matches) {
    const { term, search, model } = question;
    const word = term.words.length === 1 ? term.words[0].id : -1;
    const [alone, inside] = [cellsOf(model.lexicon.links, word), cellsOf(model.pairings.support, word)];
    const margins = marginsOf(matches.map(({ odds }) => odds));
    return matches.map((match, row): Row => {
      const { candidate, sourceWords, targetWords, partners, splits, excess, odds } = match;
      const whole = model.target.candidates[candidate].words;
      const isSingle = term.words.length === 1 && whole.length === 1;
      // Spreading would be ten times as slow as all the rest.
      return {
        term,
        search,
        model,
        candidate,
        sourceWords,
        targetWords,
        partners,
        splits,
        excess,
        odds,
        links: partners.flatMap((partner, at) =>
          partner < 0 ? [] : search.link(sourceWords[at], targetWords[partner]),
        ),
        loneSources: [...partners.keys()].filter((at) => partners[at] < 0),
        loneTargets: [...targetWords.keys()].filter((at) => !partners.includes(at)),
        margin: margins[row],
        single: isSingle ? { link: alone.get(whole[0]) ?? 0, support: inside.get(whole[0]) ?? 0 } : undefined,
      };
    });
  },
  features: {
    "words: rough odds": ({ odds }) => Math.max(odds, LEAST_ODDS),
    "words: margin": ({ margin }) => Math.max(margin, LEAST_MARGIN),
    "words: links": ({ links }) => sum(links, Math.log),
    "words: weakest link": ({ links }) => (links.length ? nats(Math.min(...links)) : 0),
    "words: strongest link": ({ links }) => nats(Math.max(0, ...links)),
    "words: matched": ({ links }) => links.length,
    "words: splits": ({ splits }) => splits,
    "words: in the term": ({ term }) => Math.log(term.words.length),
    "words: in the candidate": ({ model, candidate }) => Math.log(model.target.candidates[candidate].words.length),
    "words: one for one": ({ single }) => Number(single !== undefined),
    "words: whole link": ({ single }) => nats(single?.link ?? 0),
    "words: support": ({ single }) => nats(single?.support ?? 0),
    "words: order": ({ model, partners }) => Math.tanh(model.pairings.wordOrder) * orderOf(partners),
    "words: replaced": ({ loneSources, loneTargets }) => Math.min(loneSources.length, loneTargets.length),
    "words: lone in the source": ({ loneSources }) => loneSources.length,
    "words: lone in the target": ({ loneTargets }) => loneTargets.length,
    "words: rarity of those lone in the source": ({ loneSources, sourceWords, model }) =>
      sum(loneSources, (at) => rarity(model.source, sourceWords[at].id)),
    "words: rarity of those lone in the target": ({ loneTargets, targetWords, model }) =>
      sum(loneTargets, (at) => rarity(model.target, targetWords[at])),
    "words: lone but covered in the source": ({ loneSources, sourceWords, targetWords, search }) =>
      sum(loneSources, (at) => nats(Math.max(...targetWords.map((target) => search.link(sourceWords[at], target))))),
    "words: lone but covered in the target": ({ loneTargets, sourceWords, targetWords, search }) =>
      sum(loneTargets, (at) => nats(Math.max(...sourceWords.map((word) => search.link(word, targetWords[at]))))),
    "words: lone but redundant in the source": ({ loneSources, sourceWords, search }) =>
      sum(loneSources, (at) =>
        Math.sqrt(
          search.redundancy.source(
            sourceWords.map(({ id }) => id),
            at,
          ),
        ),
      ),
    "words: lone but redundant in the target": ({ loneTargets, targetWords, search }) =>
      sum(loneTargets, (at) => Math.sqrt(search.redundancy.target(targetWords, at))),
    // A lone word that is sure of its own translation is really missing. One that has none may be in the partner.
    "words: lone though translatable": ({ loneSources, sourceWords, search }) =>
      sum(loneSources, (at) => search.bestLink(sourceWords[at])),
  },
};
