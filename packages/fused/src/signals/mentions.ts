import { loadLanguage } from "@phrasalign/languages";
import { cellsOf } from "../tables/cells.js";
import { eachWordFeatures, eachWordNames, logShareOf, ofTarget } from "./pair-features.js";
import type { WordSignal } from "./signal.js";

/** Whether a word is only quoted, as a name or a foreign term is: *le décrochage (« stall »)*, *Windows*. */
export const mentions: WordSignal = {
  features: [...eachWordNames("usage: capital"), ...eachWordNames("usage: quoted"), "usage: foreign company"],
  open(evidence) {
    const [source, target] = evidence;
    const hasCapitalNouns = evidence.map(({ vocabulary }) => loadLanguage(vocabulary.language).capitalNouns);
    const share = (side: 0 | 1, word: number, column: number): number =>
      evidence[side].contexts.mentions.data[2 * word + column];
    // A word that both corpora have, and the source e times as often, is the source language's.
    const isForeign = target.vocabulary.lemmas.slice(0, target.vectors.rows).map((lemma, word) => {
      const same = source.vocabulary.ids.get(lemma) ?? Infinity;
      return same < source.vectors.rows && logShareOf(source, same) > logShareOf(target, word) + 1;
    });
    const company = isForeign.map((_, word) => {
      let [foreign, all] = [0, 1];
      for (const [neighbour, weight] of cellsOf(target.contexts.near, word)) {
        all += weight;
        if (isForeign[neighbour]) foreign += weight;
      }
      return foreign / all;
    });
    return {
      features: (shortlist) => [
        ...eachWordFeatures("usage: capital", evidence, shortlist, (side, word) =>
          hasCapitalNouns[side] ? 0 : share(side, word, 0),
        ),
        ...eachWordFeatures("usage: quoted", evidence, shortlist, (side, word) => share(side, word, 1)),
        ["usage: foreign company", ofTarget(shortlist, company.length, (word) => company[word])],
      ],
    };
  },
};
