import {
  closedTag,
  isContent,
  isOpposing,
  type Language,
  type Lexicon,
  loadLanguage,
  NO_WORD,
  splitCompound,
  TAG,
  uninflect,
  type Vocabulary,
} from "@phrasalign/languages";

/** A content word of a phrase that comes from outside the corpus. */
export interface PhraseWord {
  /** Its lemma if the corpus has it, else its lower-case form. */
  readonly lemma: string;
  /** Its id in the vocabulary, or `NO_WORD` (-1). */
  readonly id: number;
  /** The parts of a compound, fully split; empty for a simple word. */
  readonly parts: PhraseWord[];
}

/** The word of a vocabulary that has this id, with its parts. */
export function wordWithId(id: number, vocabulary: Vocabulary): PhraseWord {
  const { lemmas, parts } = vocabulary;
  return { lemma: lemmas[id], id, parts: parts[id].map((part) => ({ lemma: lemmas[part], id: part, parts: [] })) };
}

/** A solid spelling that is rarer than this is a hyphen lost at the end of a line. */
const SOLID_COUNT = 5;

/** In characters. It keeps the look-up of a long address quick. */
const LONGEST_JOINED = 40;

function idOf(form: string, { ids, frequencies }: Vocabulary, language: Language): number | undefined {
  const find = (written: string): number | undefined =>
    ids.get(written) ?? ids.get(uninflect(written, language, (word) => ids.has(word)));
  const id = find(form);
  if (id !== undefined) return id;
  // Many keyboards lack the ligature, so either side may have it spelled out.
  if (form.includes("œ") || form.includes("oe")) {
    const other = form.includes("œ") ? form.replace("œ", "oe") : form.replace("oe", "œ");
    const respelled = find(other);
    if (respelled !== undefined) return respelled;
  }
  if (!form.includes("-")) return undefined;
  const solid = ids.get(form.replaceAll("-", ""));
  const isSlip = frequencies[solid ?? NO_WORD] < SOLID_COUNT && form.split("-").every((piece) => ids.has(piece));
  return isSlip ? undefined : solid;
}

/** The acronym or name that is written so. */
function nameOf(form: string, { ids }: Vocabulary): number | undefined {
  return ids.get(form) ?? (/\p{Lu}s$/u.test(form) ? ids.get(form.slice(0, -1)) : undefined);
}

/** A function word is no term. Asked for alone, it stands for the corpus's acronym of the same letters: *who* for *WHO*. */
export function asAcronym(term: string, { ids, language }: Vocabulary): string {
  const capitals = term.toUpperCase();
  return term.length > 1 && ids.has(capitals) && closedTag(term, loadLanguage(language)) !== undefined
    ? capitals
    : term;
}

function unknownWord(form: string, vocabulary: Vocabulary, language: Language): PhraseWord {
  const { ids, lemmas, frequencies, tags } = vocabulary;
  const find: Lexicon["find"] = (part) => {
    const id = ids.get(part);
    return id === undefined ? undefined : { lemma: lemmas[id], frequency: frequencies[id], tag: tags[id] };
  };
  const parts = splitCompound(form, undefined, { language, find }).flatMap((lemma) => {
    const id = ids.get(lemma);
    const word = id === undefined ? { lemma, id: NO_WORD, parts: [] } : wordWithId(id, vocabulary);
    return word.parts.length > 0 ? word.parts : [word];
  });
  return { lemma: form, id: NO_WORD, parts };
}

/** The phrase's tokens, with those joined that the corpus has as one word: *TCP/IP*. */
function joinSymbols(phrase: string, { ids }: Vocabulary, language: Language): string[] {
  const tokens = language.segment(phrase);
  if (!/[/&.+#]/.test(phrase)) return tokens.map(({ form }) => form);
  const forms: string[] = [];
  for (let start = 0; start < tokens.length; start++) {
    let form = tokens[start].form;
    for (
      let end = start + 1, run = form;
      end < tokens.length && !tokens[end].gap && run.length < LONGEST_JOINED;
      end++
    ) {
      run += tokens[end].form;
      if (ids.has(language.lower(run))) [form, start] = [run, end];
    }
    forms.push(form);
  }
  return forms;
}

/** The phrase's tokens, cut and hyphenated as the corpus has them. */
function formsOf(phrase: string, vocabulary: Vocabulary, language: Language): string[] {
  // Most entries of a dictionary are one plain word, and a large one has millions.
  if (/^[a-zß-öø-ÿ]+$/i.test(phrase)) return [phrase];
  const { runs } = language;
  if (runs?.bare.test(phrase)) return runs.cutter(vocabulary.cutCosts)(phrase);
  const forms: string[] = [];
  const isPlain = /^[a-zß-öø-ÿ]+(?: [a-zß-öø-ÿ]+)*$/i.test(phrase);
  for (const form of isPlain ? phrase.split(" ") : joinSymbols(phrase, vocabulary, language)) {
    const lower = language.lower(form);
    const previous = language.lower(forms.at(-1) ?? "");
    const hyphenated = previous && !language.articles.has(previous) ? `${previous}-${lower}` : "";
    if (runs?.isRun(form)) {
      forms.push(...runs.cutter(vocabulary.cutCosts)(form));
    } else if (form.includes("-") && idOf(lower, vocabulary, language) === undefined) {
      forms.push(...form.split("-"));
    } else if (hyphenated && !language.functionWords.has(lower) && vocabulary.ids.has(hyphenated)) {
      forms[forms.length - 1] = hyphenated;
    } else {
      forms.push(form);
    }
  }
  return forms;
}

/**
 * Whether a token that is no content word still tells one term from another: *type 2*, *hepatitis A*, *back up*,
 * *no load*. A short preposition in front marks an infinitive, and one in the middle only links.
 */
function isTelling(form: string, at: number, length: number, language: Language): boolean {
  if (!/[\p{L}\p{N}]/u.test(form)) return false;
  if (length === 1 || (at > 0 && /^\p{Lu}$/u.test(form))) return true;
  const word = language.lower(form);
  if (isOpposing(word, language) || (at === length - 1 && /^[a-z]$/.test(word))) return true;
  if (form !== word && word.length === 1 && !language.functionWords.has(word)) return true;
  const tag = closedTag(word, language);
  if (tag === TAG.NUM || tag === TAG.SYM) return !language.links.has(word);
  return tag === TAG.ADP && !language.links.has(word) && (at === length - 1 || (at === 0 && word.length > 2));
}

/**
 * Finds the content words of any phrase in a vocabulary, as the corpus's own occurrences of the phrase have them. An
 * unknown hyphenated word is looked up as several words. A function word is kept if it is all that was asked, or
 * if it tells terms apart. Capitals tell an acronym or a name from a common word.
 */
export function lookUpWords(phrase: string, vocabulary: Vocabulary): PhraseWord[] {
  const language = loadLanguage(vocabulary.language);
  const forms = formsOf(phrase, vocabulary, language);
  const words: PhraseWord[] = [];
  let followsWord = false;
  for (let at = 0; at < forms.length; at++) {
    const form = forms[at];
    const lower = language.lower(form);
    const named = form === lower ? undefined : nameOf(form, vocabulary);
    if (named !== undefined) {
      words.push(wordWithId(named, vocabulary));
      followsWord = true;
      continue;
    }
    const isFunctionWord =
      closedTag(lower, language) === undefined
        ? vocabulary.cutCosts.has(lower) && !vocabulary.ids.has(lower)
        : !(language.guessed && isContent(vocabulary.tags[vocabulary.ids.get(lower) ?? NO_WORD]));
    if (!isFunctionWord || isTelling(form, at, forms.length, language)) {
      const other = vocabulary.modifiers.get(lower);
      const isLast = at === forms.length - 1;
      const isOther = language.capitalNouns
        ? form === lower && (!isLast || vocabulary.lemmas[other ?? NO_WORD] === form)
        : followsWord || (!isLast && language.preposed?.test(lower) && !language.functionWords.has(forms[at + 1]));
      const id = (isOther ? other : undefined) ?? idOf(lower, vocabulary, language);
      words.push(id === undefined ? unknownWord(lower, vocabulary, language) : wordWithId(id, vocabulary));
    }
    followsWord =
      !isFunctionWord || (Boolean(language.negations?.test(lower)) && closedTag(lower, language) === TAG.PART);
  }
  return words;
}
