import { type Corpus, isContent, isNoun, type Language, TAG } from "@phrasalign/languages";

/** What a function word is in a fixed unit, and 0 where it is in none. */
export const [PREPOSITION, CONJUNCTION] = [1, 2];

/** A unit must recur, and hold this share of the uses of its rarer word. An article or a conjunction binds less. */
const FIXED = { uses: 2, bare: 0.1, loose: 0.25 };
/** Where most nouns take an article, a preposition without one is nearly proof enough: *paiement par carte*. */
const BARE_AFTER_HEAD = 0.02;

interface Unit {
  readonly kind: number;
  /** The share of uses that it needs. */
  readonly share: number;
  /** Where its function word stands. */
  readonly tokens: number[];
}

/**
 * For each token, whether it is a preposition or conjunction that holds a fixed unit together: *cost per click*,
 * *profit and loss*, *machine à laver*. Two words are one candidate however they are linked, so only their commonest
 * link can be fixed.
 */
export function findFixedLinks(corpus: Corpus, language: Language): Uint8Array {
  const { forms, formIds, wordIds, tags, vocabulary } = corpus;
  const lower = forms.map(language.lower);
  const isLink = lower.map((form) => language.links.has(form));
  const isArticle = lower.map((form) => language.articles.has(form));
  const isListed = lower.map((form) => language.functionWords.has(form));
  const isConjunction = lower.map((form) => language.conjunctions?.test(form));
  const isNominal = (token: number): boolean =>
    isNoun(tags[token]) || (language.phraseTag !== undefined && tags[token] === TAG.VERB);
  const size = vocabulary.lemmas.length;

  /** Two words → each way in which they are linked. */
  const pairs = new Map<number, Map<string, Unit>>();
  for (let token = 1; token + 1 < tags.length; token++) {
    const form = formIds[token];
    if (wordIds[token] >= 0 || !isContent(tags[token - 1])) continue;
    if (!isConjunction[form] && !isListed[form]) continue;
    const right = isArticle[formIds[token + 1]] && !isConjunction[form] ? token + 2 : token + 1;
    const areNouns = isNominal(token - 1) && isNominal(right);
    let share = FIXED.loose;
    if (isConjunction[form]) {
      if (!areNouns && !(tags[token - 1] === TAG.ADJ && tags[right] === TAG.ADJ)) continue;
    } else if (isNoun(tags[token - 1]) && tags[token + 1] === TAG.VERB) {
      if (!language.linkedInfinitive?.test(`${lower[form]} ${lower[formIds[right]]}`)) continue;
    } else if (tags[token] !== TAG.ADP || !areNouns || (isLink[form] && (language.headFirst || right === token + 1))) {
      continue;
    } else if (right === token + 1 && !language.runs && !language.contractions?.test(lower[form]))
      share = language.headFirst ? BARE_AFTER_HEAD : FIXED.bare;
    const pair = wordIds[token - 1] * size + wordIds[right];
    const units = pairs.get(pair) ?? new Map<string, Unit>();
    const unit = units.get(lower[form]) ?? { kind: isConjunction[form] ? CONJUNCTION : PREPOSITION, share, tokens: [] };
    unit.tokens.push(token);
    pairs.set(pair, units.set(lower[form], unit));
  }

  const best = new Map<number, Unit>();
  const opensUnit = new Uint8Array(size);
  for (const [pair, units] of pairs) {
    const unit = [...units.values()].reduce((a, b) => (b.tokens.length > a.tokens.length ? b : a));
    const left = Math.floor(pair / size);
    const rarer = Math.min(vocabulary.frequencies[left], vocabulary.frequencies[pair % size]);
    if (unit.tokens.length < Math.max(FIXED.uses, unit.share * rarer)) continue;
    best.set(pair, unit);
    opensUnit[left] = 1;
  }

  // The same words side by side, or with one of the language's usual links.
  const plainUses = new Map<number, number>();
  for (let token = 0; token + 1 < tags.length; token++) {
    if (!opensUnit[wordIds[token]]) continue;
    let right = token + 1;
    if (isLink[formIds[right]] && tags[right + 1] !== TAG.VERB) right++;
    if (language.headFirst && right > token + 1 && isArticle[formIds[right]]) right++;
    const pair = wordIds[token] * size + wordIds[right];
    if (wordIds[right] >= 0 && best.has(pair)) plainUses.set(pair, (plainUses.get(pair) ?? 0) + 1);
  }
  const links = new Uint8Array(tags.length);
  for (const [pair, { kind, tokens }] of best) {
    if (tokens.length > (plainUses.get(pair) ?? 0)) for (const token of tokens) links[token] = kind;
  }
  return links;
}
