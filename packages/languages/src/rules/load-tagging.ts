import type { Language, Tagging } from "../seam/language.js";
import { tagTokens } from "../tagger/tag-tokens.js";
import { loadTagger, shippedTagger, type Tagger } from "../tagger/weights.js";
import { CorpusError } from "../text/errors.js";
import { languageName } from "../text/language-codes.js";
import type { TaggedText } from "../text/tagged-text.js";
import { isContent, TAG } from "../text/tags.js";
import { rewrite, type TokenisedText } from "../text/tokenised-text.js";
import { closedTag } from "./form-tag.js";
import { applyGivenTags } from "./given-tags.js";
import { retagHiddenNouns } from "./hidden-nouns.js";
import { findFunctionAcronyms } from "./homographs.js";
import { findLooseHyphens } from "./hyphens.js";
import { retagImperatives } from "./imperatives.js";
import { lemmatiseByTagger } from "./lemmatise.js";
import { lemmatiseByList } from "./lemmatise-by-list.js";
import { countReadings } from "./readings.js";
import { repairTags } from "./repair-tags.js";
import { lemmatiseByStems, tagByStopWords } from "./untagged.js";

async function chooseWeights(
  { code, hasWeights, tag }: Language,
  path: string | undefined,
): Promise<Tagger | undefined> {
  if (path === undefined) return hasWeights ? loadTagger(shippedTagger(code)) : undefined;
  const tagger = await loadTagger(path);
  if (tagger.language === code && !tag) return tagger;
  const cause = tag
    ? `${languageName(code)} takes no weights`
    : `trained for ${languageName(tagger.language)}, not ${languageName(code)}`;
  throw new CorpusError("TAGGER_LANGUAGE", `${path}: ${cause}. Check the language, or leave the tagger out.`);
}

async function tagText(
  own: TokenisedText,
  foreignWords: ReadonlySet<string>,
  language: Language,
  tagger: Tagger | undefined,
): Promise<TaggedText> {
  const text = rewrite(own, { cut: findLooseHyphens(own, language) });
  let tags: Uint8Array;
  if (tagger) {
    // Doubled, *CAN* is a word that the tagger does not know, and the word after it is not taken for a verb.
    const acronyms = findFunctionAcronyms(text, language);
    const plain = { ...text, forms: text.forms.map((form) => (acronyms.has(form) ? form + form : form)) };
    tags = tagTokens(plain, tagger, (form) => closedTag(form, language));
    retagImperatives(plain, tags, tagger, language);
    repairTags(plain, tags, language);
    if (language.hasGrammar) retagHiddenNouns(plain, tags, tagger, language);
    language.retag?.(plain, tags);
    // Which of their uses are acronyms is decided with the words.
    const closed = text.forms.map((form) => (acronyms.has(form) ? closedTag(form, language) : undefined));
    if (acronyms.size > 0) tags = tags.map((tag, token) => closed[text.formIds[token]] ?? tag);
  } else tags = tagByStopWords(text, language);
  applyGivenTags(text, tags, language);
  const isForeign = text.forms.map((form) => foreignWords.has(language.lower(form)));
  for (let token = 0; token < tags.length; token++) {
    if (isForeign[text.formIds[token]] && isContent(tags[token])) tags[token] = TAG.X;
  }
  const counts = countReadings(text, tags, language);
  if (tagger && language.hasGrammar)
    return { text, tags, counts, ...lemmatiseByList({ text, tags, counts }, tagger, language) };
  if (tagger) return { text, tags, counts, ...(await lemmatiseByTagger(text, tags, counts, tagger, language)) };
  return { text, tags, counts, lemmatise: await lemmatiseByStems(text, tags, language) };
}

/** Tags by the language's own tagger, else by weights, else by stop words. Throws `TAGGER_LANGUAGE` for another's weights. */
export async function loadTagging(language: Language, weights: string | undefined): Promise<Tagging> {
  const tagger = await chooseWeights(language, weights);
  return (text, foreignWords) =>
    language.tag?.(text, language, foreignWords) ?? tagText(text, foreignWords, language, tagger);
}
