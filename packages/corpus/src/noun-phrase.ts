import { closedTag, isContent, isNoun, loadLanguage, NO_WORD, TAG, type Vocabulary } from "@phrasalign/languages";
import { lookUpWords } from "./look-up.js";

/** What stands between two spaces of a phrase. Of words that a hyphen only links, it is the one that inflects. */
export interface PhraseToken {
  readonly written: string;
  /** The rest of a hyphenated run. */
  readonly before: string;
  readonly after: string;
  /** In lower case, as is `lemma`. */
  readonly form: string;
  readonly lemma: string;
  readonly word: number;
  readonly tag: number;
}

export interface NounPhrase {
  readonly tokens: readonly PhraseToken[];
  readonly head: number;
  /** The tokens that agree with the head. */
  readonly adjectives: readonly number[];
}

function readToken(run: string, isFirst: boolean, vocabulary: Vocabulary): PhraseToken {
  const language = loadLanguage(vocabulary.language);
  const pieces = lookUpWords(run, vocabulary).length > 1 ? run.split("-") : [run];
  const written = pieces[language.headFirst ? 0 : pieces.length - 1];
  const rest = language.headFirst ? run.slice(written.length) : run.slice(0, run.length - written.length);
  const form = language.lower(written);
  const words = lookUpWords(written, vocabulary);
  // An elided article stands in one run with its noun: *dell'indice*.
  const closed = closedTag(written, language) ?? (language.elision?.test(written) ? TAG.ADP : undefined);
  const own = closed === undefined && words.length === 1 ? words[0].id : NO_WORD;
  const isModifier = language.capitalNouns ? written === form : !isFirst;
  const word = (isModifier && own !== NO_WORD ? vocabulary.modifiers.get(form) : undefined) ?? own;
  return {
    written,
    before: language.headFirst ? "" : rest,
    after: language.headFirst ? rest : "",
    form,
    lemma: language.lower(vocabulary.lemmas[word] ?? form),
    word,
    tag: closed ?? vocabulary.tags[word] ?? TAG.NOUN,
  };
}

/** Whether the first of two words is an adjective, in a language that mostly puts those second. */
function isPreposed(
  first: string,
  second: string,
  { ids, modifiers, tags, frequencies, language: code }: Vocabulary,
): boolean {
  const language = loadLanguage(code);
  const [form, next] = [first, second].map(language.lower);
  if (closedTag(next, language) !== undefined) return false;
  if (language.preposed?.test(form)) return true;
  const [noun, other] = [ids.get(form) ?? NO_WORD, modifiers.get(form) ?? NO_WORD];
  const usual = frequencies[other] > frequencies[noun] ? other : noun;
  return tags[usual] === TAG.ADJ && isNoun(tags[ids.get(next) ?? NO_WORD]);
}

/**
 * Finds the head of a phrase that comes with no tags, by its words' usual ones. Undefined if the vocabulary lacks the
 * head, or if no one word heads the rest, as in *terms and conditions*.
 */
export function readNounPhrase(phrase: string, vocabulary: Vocabulary): NounPhrase | undefined {
  const language = loadLanguage(vocabulary.language);
  if (language.runs || language.guessed) return undefined;
  const runs = phrase.trim().split(/\s+/);
  const opensWithAdjective = !!language.headFirst && runs.length > 1 && isPreposed(runs[0], runs[1], vocabulary);
  const first = opensWithAdjective ? 1 : 0;
  const tokens = runs.map((run, at) => readToken(run, at === first, vocabulary));
  const isLink = ({ tag, form }: PhraseToken): boolean =>
    tag === TAG.ADP || language.links.has(form) || language.articles.has(form);
  const link = tokens.findIndex((token, at) => isLink(token) && (at > 0 || token.tag === TAG.ADP));
  const core = link < 0 ? tokens : tokens.slice(0, link);
  if (core.some(({ tag }) => tag === TAG.CCONJ)) return undefined;
  const last = core.findLastIndex(({ tag }) => isContent(tag));
  const firstNoun = core.findIndex(({ tag }) => isNoun(tag));
  const head = language.headFirst ? first : language.complementCase === "Gen" && firstNoun >= 0 ? firstNoun : last;
  if (!core[head] || core[head].word === NO_WORD) return undefined;

  const isAdjective = ({ tag, form }: PhraseToken): boolean =>
    tag === TAG.ADJ || tag === TAG.VERB || !!language.adjective?.test(form);
  const adjectives = [...core.keys()].filter((at) => at < head && (opensWithAdjective || isAdjective(core[at])));
  for (let at = head + 1; (language.headFirst || language.adjectivesFollow) && at < core.length; at++) {
    if (core[at].tag === TAG.PART || core[at].tag === TAG.ADV) continue;
    // One before a genitive may be that noun's, and then is longer than its own lemma: *lista nowych plików*.
    const isGenitive = language.complementCase && core[at].form.length > core[at].lemma.length;
    if (!isAdjective(core[at]) || isGenitive) break;
    adjectives.push(at);
  }
  return { tokens, head, adjectives };
}
