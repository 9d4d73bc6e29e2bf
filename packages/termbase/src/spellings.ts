// Which spellings a decision holds for. Unlike a term's key, these keep function words and signs: *to swarm* is not
// *swarm*, nor is *C#* *C++*.
import { lookUpWords, lowerCase, type Vocabulary } from "@phrasalign/corpus";
import { keyOf } from "@phrasalign/model";

const JOINT = /(?<=[\p{L}\p{N}])[\s\u2010\u2011-](?=[\p{L}\p{N}])/gu;

const plain = (text: string, { language }: Vocabulary): string =>
  lowerCase(text, language).replace(JOINT, "").replaceAll("’", "'");

/** Whether two spellings differ only in case, hyphens and inflection. */
export function areInflections(a: string, b: string, vocabulary: Vocabulary): boolean {
  const lemmaOf = (word: string): string => keyOf(lookUpWords(lowerCase(word, vocabulary.language), vocabulary));
  const [first, second] = [a, b].map((text) => plain(text.replace(/[\p{L}\p{M}]+/gu, lemmaOf), vocabulary));
  return first === second;
}

/**
 * Whether two spellings surely mean the same. Only a phrase may differ in inflection, since *goods* is not *good*, and
 * words in capitals must agree, since *AID* may not be *aid*.
 */
export function areOneTerm(a: string, b: string, vocabulary: Vocabulary): boolean {
  if (String(a.match(/\p{Lu}{2,}/gu)) !== String(b.match(/\p{Lu}{2,}/gu))) return false;
  if (plain(a, vocabulary) === plain(b, vocabulary)) return true;
  return lookUpWords(a, vocabulary).length > 1 && areInflections(a, b, vocabulary);
}
