// Acronyms and names that only their capitals tell from common words: *AIDS*, *IT*, *Windows*.

import type { Language } from "../seam/language.js";
import type { Tokens } from "../text/corpus.js";
import type { OwnWord, OwnWords, TaggedText } from "../text/tagged-text.js";
import { isContent, TAG } from "../text/tags.js";
import { countForms } from "../text/tokenised-text.js";
import { tally } from "../text/votes.js";
import { findAllCaps } from "./casing.js";

const ACRONYM = /^(\p{Ll}?\p{Lu}{2,5})s?$/u;
const NAME = /^\p{Lu}\p{Ll}{2,}$/u;

/** One use with capitals may be emphasis. */
const LEAST_USES = 2;
/** An acronym follows a determiner or a preposition this often, as any noun does. A stressed *NOT* does not. */
const INTRODUCED_SHARE = 0.25;
/** A name takes hardly a determiner, and makes a good share of its word's uses. The label of a button does neither. */
const NAME_SHARE = { determined: 0.1, ofWord: 0.25 };

/** How often each form stands in running text, and there after a determiner or after either it or a preposition. */
interface Uses {
  readonly running: Uint32Array;
  readonly determined: Uint32Array;
  readonly introduced: Uint32Array;
}

function countUses({ forms, formIds, sentenceStarts }: Tokens, language: Language): Uses {
  const [running, determined, introduced] = [0, 1, 2].map(() => new Uint32Array(forms.length));
  const isLower = forms.map((form) => /^[\p{Ll}\p{Lo}]/u.test(form));
  const hasLower = forms.map((form) => /[\p{Ll}\p{Lo}]/u.test(form));
  const isName = forms.map((form) => NAME.test(form));
  const isAcronym = forms.map((form) => ACRONYM.test(form));
  const closed = forms.map((form) => language.functionWords.get(language.lower(form)));
  for (let sentence = 1; sentence < sentenceStarts.length; sentence++) {
    const [start, end] = [sentenceStarts[sentence - 1], sentenceStarts[sentence]];
    for (let token = start; token < end; token++) {
      const form = formIds[token];
      if (!isName[form] && !isAcronym[form]) continue;
      const [before, after] = [token > start ? formIds[token - 1] : -1, token + 1 < end ? formIds[token + 1] : -1];
      if (!(isName[form] ? isLower[before] && !isName[after] : hasLower[before] || isLower[after])) continue;
      running[form]++;
      if (closed[before] === TAG.DET) determined[form]++;
      if (closed[before] === TAG.DET || closed[before] === TAG.ADP) introduced[form]++;
    }
  }
  return { running, determined, introduced };
}

const isUsedAsNoun = ({ running, introduced }: Uses, form: number): boolean =>
  running[form] >= LEAST_USES && introduced[form] >= INTRODUCED_SHARE * running[form];

/** The forms that are acronyms though they are spelled as function words: *IT*, *WHO*, *CAN*. */
export function findFunctionAcronyms(text: Tokens, language: Language): Set<string> {
  const uses = countUses(text, language);
  const isSuspect = (form: string): boolean => ACRONYM.test(form) && language.functionWords.has(language.lower(form));
  return new Set(text.forms.filter((form, id) => isSuspect(form) && isUsedAsNoun(uses, id)));
}

/** Gives acronyms and names words of their own, so that they neither lose an ending nor join a common word. */
export function findHomographs({ text, tags, lemmatise, isListed }: TaggedText, language: Language): OwnWords {
  const { forms, formIds, sentenceStarts } = text;
  const [uses, counts] = [countUses(text, language), countForms(text)];
  const ids = new Map(forms.map((form, id) => [form, id]));
  const count = (form: string): number => counts[ids.get(form) ?? -1] ?? 0;
  const inAnyCase = new Map<string, number>();
  for (const [id, form] of forms.entries()) if (!ACRONYM.test(form)) tally(inAnyCase, language.lower(form), counts[id]);
  const titled = (form: string): string => form[0].toUpperCase() + form.slice(1);
  /** The forms that have a common word beside them, which keeps the uses whose capitals say nothing. */
  const hasTwin = new Uint8Array(forms.length);

  const wordOf = (form: string, id: number): OwnWord | undefined => {
    const acronym = ACRONYM.exec(form)?.[1];
    const cited = acronym ?? form;
    const citedId = ids.get(cited) ?? id;
    if (uses.running[citedId] === 0) return undefined;
    const lower = language.lower(cited);
    const word = { form, lemma: lower, cited, tag: acronym ? TAG.NOUN : TAG.PROPN };
    if (language.functionWords.has(lower)) {
      hasTwin[id] = 1;
      return acronym && isUsedAsNoun(uses, citedId) ? word : undefined;
    }
    const lemma = lemmatise({ form: lower, tag: TAG.NOUN });
    const twins = [...new Set([lower, `${lower}s`, lemma])];
    const common = twins.reduce((sum, twin) => sum + (acronym ? (inAnyCase.get(twin) ?? 0) : count(twin)), 0);
    hasTwin[id] = Number(common > 0);
    // *pdf* is no word but *PDF* in another spelling.
    if (common > 0 && !isListed?.(lower) && (lemma === lower || !isListed?.(lemma))) return undefined;
    if (acronym) return common === 0 || isUsedAsNoun(uses, citedId) ? word : undefined;
    const running = uses.running[id];
    const isName =
      !language.capitalNouns &&
      running >= LEAST_USES &&
      uses.determined[id] <= NAME_SHARE.determined * running &&
      running >= NAME_SHARE.ofWord * (common + counts[id]);
    // *Europeans* is the plural of a word that has a capital itself.
    const isPlural = lemma !== lower && uses.running[ids.get(titled(lemma)) ?? -1] > 0;
    // A heading gives any word a capital, so a common word is a name only if the list has it as one too.
    const isApart = isListed?.(lemma) ? isListed(form) : isListed && common === 0 && lemma !== lower;
    return isName && !isPlural && isApart ? word : undefined;
  };

  const words = forms.map(wordOf);
  const allCaps = findAllCaps(text, language);
  const found: OwnWords = new Map();
  for (let token = 0, sentence = 0; token < formIds.length; token++) {
    const isFirst = token === sentenceStarts[sentence];
    if (isFirst) sentence++;
    const word = words[formIds[token]];
    if (!word || tags[token] === TAG.X) continue;
    const isName = word.tag === TAG.PROPN;
    if (isName && !isContent(tags[token])) continue;
    if (!hasTwin[formIds[token]] || !(isName ? isFirst : allCaps[token])) found.set(token, word);
  }
  return found;
}
