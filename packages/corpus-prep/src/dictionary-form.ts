import { type Corpus, JOINTS } from "./corpus.js";
import { germanAgreement } from "./german-agreement.js";
import { type Language, loadLanguage } from "./language.js";
import { isNoun, TAG } from "./tags.js";
import { headOf } from "./term-pattern.js";

/** A word that is in lower case this often, inside sentences, owes its capitals to titles. */
const LOWER_CASE_SHARE = 0.1;

/** Each word's commonest form with a capital inside a sentence, or -1 if the word is written in lower case. */
function findCapitalised(
  { forms, formIds, wordIds, sentenceStarts, vocabulary, tags }: Corpus,
  language: Language,
): Int32Array {
  const isLower = forms.map((form) => form === form.toLowerCase());
  const isUpper = forms.map((form) => form === form.toUpperCase());
  const [lower, all] = [new Float32Array(vocabulary.lemmas.length), new Float32Array(vocabulary.lemmas.length)];
  const formCounts = new Float32Array(forms.length);
  const best = new Int32Array(lower.length).fill(-1);
  for (let token = 0, sentence = 0; token < formIds.length; token++) {
    const isFirst = token === sentenceStarts[sentence];
    if (isFirst) sentence++;
    const [word, form] = [wordIds[token], formIds[token]];
    if (word < 0) continue;
    all[word]++;
    if (isLower[form]) lower[word]++;
    else if (isFirst && tags[token] !== TAG.PROPN && !isUpper[form]) lower[word] += LOWER_CASE_SHARE * 1.5;
    if (isLower[form]) continue;
    // Headings in capitals say little about a word's own case.
    formCounts[form] += isUpper[form] ? 0.2 : 1;
    if (best[word] < 0 || formCounts[form] > formCounts[best[word]]) best[word] = form;
  }
  return best.map((form, word) =>
    lower[word] < LOWER_CASE_SHARE * all[word] || (language.capitalNouns && isNoun(vocabulary.tags[word])) ? form : -1,
  );
}

/** `text` with the capitals that `model` has, as far as the two are spelled alike. */
function casedLike(text: string, model: string): string {
  const lower = model.toLowerCase();
  let shared = 0;
  while (shared < text.length && text[shared] === lower[shared]) shared++;
  if (shared === 0) return text[0].toUpperCase() + text.slice(1);
  return model.slice(0, shared) + text.slice(shared);
}

/** The singular of a French or Spanish adjective, in the gender that it has. */
function singularAdjective(form: string, lemma: string): string {
  if (form === lemma || !/[sx]$/.test(form)) return form;
  return /(?:ces|aux)$/.test(form) ? lemma : form.slice(0, -1);
}

export interface ShownTerm {
  readonly text: string;
  /** Whether its words always have capitals that the language does not ask for. */
  readonly isName: boolean;
}

/** Writes a span as a dictionary would: its head uninflected, the adjectives agreeing, and no capital but its words' own. */
export function dictionaryForms(corpus: Corpus): (start: number, end: number) => ShownTerm {
  const { forms, formIds, wordIds, tags, spaced, vocabulary } = corpus;
  const language = loadLanguage(corpus.language);
  const capitalised = findCapitalised(corpus, language);
  const agree = language.code === "de" ? germanAgreement(corpus) : undefined;
  const lower = forms.map((form) => form.toLowerCase());

  return (start, end) => {
    const head = headOf(corpus, start, end);
    const isPlural = lower[formIds[head]] !== vocabulary.lemmas[wordIds[head]] && /[sx]$/.test(lower[formIds[head]]);
    let [text, isName, agrees] = ["", !language.capitalNouns, true];
    for (let token = start; token < end; token++) {
      const word = wordIds[token];
      let form = lower[formIds[token]];
      if (word < 0) {
        agrees = false;
      } else {
        const lemma = vocabulary.lemmas[word];
        if (token === head && (end - start === 1 || isNoun(tags[token]))) form = lemma;
        else if (agrees && agree && tags[token] === TAG.ADJ) form = agree(form, wordIds[head]);
        else if (agrees && language.headFirst && isPlural) {
          form = language.code === "es" && form === `${lemma}es` ? lemma : singularAdjective(form, lemma);
        }
        const isCased = capitalised[word] >= 0 && (!language.capitalNouns || end - start === 1 || isNoun(tags[token]));
        if (isCased) form = casedLike(form, forms[capitalised[word]]);
        isName &&= isCased;
      }
      text += (token > start ? JOINTS[spaced[token]] : "") + form;
    }
    return { text, isName };
  };
}
