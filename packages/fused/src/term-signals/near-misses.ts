import type { SparseMatrix } from "@phrasalign/numeric";
import type { Match } from "../phrases/phrase-search.js";
import type { Question, TermSignal } from "./signal.js";

/** In nats, for a plain case. A translator often drops a word that the sentence implies, so labels cannot teach these. */
const ODDS = { stump: -3, sibling: -3, echo: -3, acronym: -3 };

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

/** From 0 to 1: a word is paired with another word's sure translation, though it has a surer one of its own. */
function siblingOf({ sourceWords, targetWords, partners }: Match, { search, model }: Question): number {
  if (sourceWords.length < 2) return 0;
  const owners = ownersOf(model.lexicon.links);
  const degrees = sourceWords.map((word, at) => {
    const target = targetWords[partners[at]];
    const claim = owners.links[target] ?? 0;
    if (claim === 0 || sourceWords.some(({ id }) => id === owners.words[target])) return 0;
    return claim * (search.bestLink(word) - search.link(word, target));
  });
  return Math.max(...degrees);
}

/** A copy is an echo if the target uses it e times less than expected, and more often a native word with such a link. */
const ECHO = { excess: -1, link: 0.15 };

/** The match that only echoes the term, if there is one. */
function echoAmong(
  matches: readonly Match[],
  { term: { words }, search, model: { target } }: Question,
): Match | undefined {
  if (words.length > 1) return undefined;
  const singles = matches.filter(({ candidate }) => target.candidates[candidate].words.length === 1);
  const wordOf = ({ candidate }: Match): number => target.candidates[candidate].words[0];
  const copy = singles.find((match) => target.vocabulary.lemmas[wordOf(match)] === words[0].lemma);
  if (!copy || copy.excess > ECHO.excess) return undefined;
  return singles.some((match) => match.excess > copy.excess && search.link(words[0], wordOf(match)) >= ECHO.link)
    ? copy
    : undefined;
}

/** A short word with two capitals or more: *PMSG*, *BImSchG*. */
const ACRONYM = /^(?=.*\p{Lu}.*\p{Lu})[\p{L}\p{Nd}]{2,8}$/u;

/** All acronyms look alike to the pretrained model, and are used alike. Only a segment can pair two that differ. */
function isOtherAcronym({ candidate }: Match, { term, translated, model }: Question): boolean {
  const { text } = model.target.candidates[candidate];
  const own = model.source.candidates[term.candidate ?? -1]?.text ?? term.text;
  return text !== own && ACRONYM.test(own) && ACRONYM.test(text) && !translated?.renderings.aligned.has(candidate);
}

/** Marks down an echo (*pitch* → *pitch*), a stump (*low frequency* → *fréquence*) and a sibling (*vertical axis* → *axe horizontal*). */
export const nearMisses: TermSignal<number> = {
  rows(question, matches) {
    const echo = echoAmong(matches, question);
    return matches.map(
      (match) =>
        ODDS.stump * stumpOf(match, question) +
        ODDS.sibling * siblingOf(match, question) +
        (match === echo ? ODDS.echo : 0) +
        (isOtherAcronym(match, question) ? ODDS.acronym : 0),
    );
  },
  features: {},
  rule: (odds) => odds,
};
