import type { SparseMatrix } from "@phrasalign/numeric";
import type { Match } from "../phrases/phrase-search.js";
import { levelSpelling, spellingSimilarity } from "../signals/spelling/letters.js";
import type { Question, TermSignal } from "./signal.js";

/** In nats, for a plain case. A translator often drops a word that the sentence implies, so labels cannot teach these. */
const ODDS = { stump: -3, sibling: -3 };

/** Four letters in five. */
const COGNATE = 0.8;

/** For each target word, the source word with the strongest link to it, and that link. */
interface Owners {
  readonly words: Int32Array;
  readonly links: Float32Array;
}

const ownersByLinks = new WeakMap<SparseMatrix, Owners>();

function ownersOf(matrix: SparseMatrix): Owners {
  const known = ownersByLinks.get(matrix);
  if (known) return known;
  const { rows, columns, rowStarts, columnIds, values } = matrix;
  const owners = { words: new Int32Array(columns), links: new Float32Array(columns) };
  for (let row = 0; row < rows; row++) {
    for (let at = rowStarts[row]; at < rowStarts[row + 1]; at++) {
      if (values[at] <= owners.links[columnIds[at]]) continue;
      owners.links[columnIds[at]] = values[at];
      owners.words[columnIds[at]] = row;
    }
  }
  ownersByLinks.set(matrix, owners);
  return owners;
}

/** From 0 to 1: every word of the candidate surely translates one of the term, and a word that matters is left out. */
function stumpOf({ sourceWords, targetWords, partners }: Match, { search }: Question): number {
  if (targetWords.some((_, at) => !partners.includes(at))) return 0;
  const ids = sourceWords.map(({ id }) => id);
  let [sure, missing] = [1, 0];
  for (const [at, word] of sourceWords.entries()) {
    if (partners[at] >= 0) sure = Math.min(sure, search.link(word, targetWords[partners[at]]) / search.bestLink(word));
    else {
      const covered = Math.max(...targetWords.map((target) => search.link(word, target)));
      missing = Math.max(missing, (1 - Math.sqrt(search.redundancy.source(ids, at))) * (1 - Math.sqrt(covered)));
    }
  }
  return sure * missing;
}

/** From 0 to 1: a word of the candidate is surely the translation of a word that the term lacks, and hardly of its own. */
function siblingOf({ sourceWords, targetWords }: Match, { search, model }: Question): number {
  const owners = ownersOf(model.lexicon.links);
  return Math.max(
    ...targetWords.map((target) => {
      const [owner, claim] = [owners.words[target], owners.links[target] ?? 0];
      if (claim === 0 || sourceWords.some(({ id }) => id === owner)) return 0;
      // Two source words are often synonyms, and share a translation. A word that is written like its owner is its own.
      const alike = spellingSimilarity(
        levelSpelling(model.source.vocabulary.lemmas[owner]),
        levelSpelling(model.target.vocabulary.lemmas[target]),
      );
      const own = Math.max(...sourceWords.map((word) => search.link(word, target)));
      return alike >= COGNATE ? claim * Math.max(0, 1 - own / claim / 2) : 0;
    }),
  );
}

/** Marks down a stump (*low frequency* → *fréquence*) and a sibling (*vertical axis* → *axe horizontal*). */
export const nearMisses: TermSignal<number> = {
  rows: (question, matches) =>
    matches.map((match) => ODDS.stump * stumpOf(match, question) + ODDS.sibling * siblingOf(match, question)),
  features: {},
  rule: (odds) => odds,
};
