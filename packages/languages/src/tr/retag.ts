import type { Tokens } from "../text/corpus.js";
import { isContent, TAG } from "../text/tags.js";
import { tally } from "../text/votes.js";
import { turkishLower } from "./lower.js";
import { turkishStems } from "./stems.js";

/** *Dosyadaki*, "that is in the file", stands for a clause and opens no term. */
const PLACE_ADJECTIVE = /..[dt][ae]ki$/;
/** Neither does *yazdırıldığı*, "at which it is printed". */
const CLAUSE_PARTICIPLE = /(?:.{4}[dt][ıiuü]|..[ae]c[ae])ğ[ıiuü](?:n(?:[ıiuü]z?|d[ae]n?|[ae]))?$/;
/** The name of an action or of its doer, which treebanks tag as a verb: *oluşturma*, *kullanıcı*. */
const NOUN_OF_VERB = /...(?:m[ae](?:l[ae]r.*)?|[ıiuü]c[ıiuü](?:l[ae]r.*|[sny].{1,4}|d[ae]n?)?)$/;
/** A passive participle, with its verb's stem. */
const PARTICIPLE = /^(.{3,}?)[ıiuü]?[ln][ae]n$/;
/** Nouns that are adjectives before another noun, which then takes no suffix: *standart sapma*. */
const ATTRIBUTIVE =
  /^(?:ilk|son|orta|ana|alt|üst|sağ|sol|iç|dış|ön|arka|mevcut|toplam|standart|maksimum|minimum|ortalama)$/;
const LEAST_USES = 5;

/** The participles that are commoner than the rest of their verb, and so words of their own: *varsayılan*. */
function findAdjectives(lower: readonly string[], formIds: Tokens["formIds"]): Set<string> {
  const counts = new Map<string, number>();
  for (const id of formIds) tally(counts, lower[id]);
  const isOwnWord = ([form, uses]: [string, number]): boolean => {
    const stem = uses >= LEAST_USES && PARTICIPLE.exec(form)?.[1];
    if (!stem) return false;
    let balance = 0;
    for (const [other, count] of counts) if (other.startsWith(stem)) balance += other.startsWith(form) ? count : -count;
    return balance > 0;
  };
  return new Set([...counts].filter(isOwnWord).map(([form]) => form));
}

/** Treebanks tag a noun as an adjective where it modifies another, though the two are a compound: *karakter biçemi*. */
function findNouns(lower: readonly string[], formIds: Tokens["formIds"], tags: Uint8Array): Set<string> {
  const [asNoun, asAdjective] = [new Uint32Array(lower.length), new Uint32Array(lower.length)];
  for (let token = 0; token < tags.length; token++) {
    if (tags[token] === TAG.NOUN) asNoun[formIds[token]]++;
    else if (tags[token] === TAG.ADJ) asAdjective[formIds[token]]++;
  }
  const balance = new Map<string, number>();
  for (const [id, form] of lower.entries()) {
    for (const stem of asNoun[id] > 0 ? turkishStems(form, TAG.NOUN) : []) tally(balance, stem, asNoun[id]);
    tally(balance, form, -asAdjective[id]);
  }
  return new Set([...balance].flatMap(([form, lead]) => (lead > 0 ? form : [])));
}

/** Tags the forms made of verbs and cases by what they are in a term, in place. */
export function retagTurkish({ forms, formIds }: Tokens, tags: Uint8Array): void {
  const lower = forms.map(turkishLower);
  const adjectives = findAdjectives(lower, formIds);
  const nouns = findNouns(lower, formIds, tags);
  const isPlace = lower.map((form) => PLACE_ADJECTIVE.test(form));
  const isClause = lower.map((form) => CLAUSE_PARTICIPLE.test(form));
  const isAttributive = lower.map((form) => ATTRIBUTIVE.test(form));
  const ofVerb = lower.map((form) => (adjectives.has(form) ? TAG.ADJ : NOUN_OF_VERB.test(form) ? TAG.NOUN : TAG.VERB));
  for (let token = 0; token < tags.length; token++) {
    const form = formIds[token];
    if (isPlace[form] && isContent(tags[token])) tags[token] = TAG.ADV;
    else if (isClause[form] && isContent(tags[token])) tags[token] = TAG.VERB;
    else if (isAttributive[form] && tags[token + 1] <= TAG.ADJ) tags[token] = TAG.ADJ;
    else if (tags[token] === TAG.VERB) tags[token] = ofVerb[form];
    else if (tags[token] === TAG.ADJ && nouns.has(lower[form])) tags[token] = TAG.NOUN;
  }
}
