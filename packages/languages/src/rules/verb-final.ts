// What Japanese and Korean share: words that are cut from runs, Latin words among them, and the verb last.

import type { Language, ShowTerm } from "../seam/language.js";
import { type Corpus, JOINTS, TOUCHING, type Tokens } from "../text/corpus.js";
import type { Lemmatise, TaggedText } from "../text/tagged-text.js";
import { isNoun, TAG } from "../text/tags.js";
import { GAP, type Token } from "../text/token.js";
import { rewrite, type TokenisedText } from "../text/tokenised-text.js";
import { dictionaryForms } from "./dictionary-form.js";
import { closedTag } from "./form-tag.js";
import { applyGivenTags } from "./given-tags.js";
import { countReadings } from "./readings.js";

export interface TaggedPiece {
  readonly form: string;
  readonly tag: number;
}

export interface RunAnalysis {
  readonly piecesOf: (run: string) => readonly TaggedPiece[];
  readonly lemmatise: Lemmatise;
  readonly cutCosts: Map<string, number>;
}

/** A Latin word is borrowed if this share of its uses is beside the language's own script. Else it is English or code. */
const LEAST_AT_HOME = 0.5;

/** Cuts each token at the places that `boundary` matches. */
export function cutTokens(tokens: readonly Token[], boundary: RegExp): Token[] {
  const pieces: Token[] = [];
  for (const token of tokens) {
    if (!boundary.test(token.form)) pieces.push(token);
    else
      for (const [at, form] of token.form.split(boundary).entries())
        pieces.push({ form, gap: at ? GAP.none : token.gap });
  }
  return pieces;
}

/** The tag of each form that is no run. */
function tagOtherForms({ forms, formIds }: Tokens, isRun: readonly boolean[], language: Language): number[] {
  const [uses, atHome] = [new Uint32Array(forms.length), new Uint32Array(forms.length)];
  for (let token = 0; token < formIds.length; token++) {
    uses[formIds[token]]++;
    if (isRun[formIds[token - 1]] || isRun[formIds[token + 1]]) atHome[formIds[token]]++;
  }
  return forms.map(
    (form, id) => closedTag(form, language) ?? (atHome[id] >= LEAST_AT_HOME * uses[id] ? TAG.NOUN : TAG.X),
  );
}

/** Replaces each run of a text by its tagged pieces. */
export function tagRuns(runs: TokenisedText, analysis: RunAnalysis, language: Language): TaggedText {
  const { piecesOf, lemmatise, cutCosts } = analysis;
  const isRun = runs.forms.map((form) => !!language.runs?.isRun(form));
  const otherTags = tagOtherForms(runs, isRun, language);
  const cuts = runs.forms.map((form, id) => (isRun[id] ? piecesOf(form) : [{ form, tag: otherTags[id] }]));
  const byForm = new Map(runs.forms.map((form, id) => [form, cuts[id].map((piece) => piece.form)]));
  const text = rewrite(runs, { cut: { pieces: (form) => byForm.get(form) ?? [form], joint: TOUCHING } });
  const tags = new Uint8Array(text.formIds.length);
  let token = 0;
  for (const id of runs.formIds) for (const { tag } of cuts[id]) tags[token++] = tag;
  applyGivenTags(text, tags, language);
  return { text, tags, counts: countReadings(text, tags, language), lemmatise, cutCosts };
}

/** The shared dictionary forms, but for a phrase that ends in a verb or adjective, which is given as its lemma. */
export function verbFinalForms(corpus: Corpus, language: Language): ShowTerm {
  const show = dictionaryForms(corpus, language);
  const { tags, wordIds, spaced, vocabulary } = corpus;
  return (start, end) => {
    const last = end - 1;
    if (last === start || isNoun(tags[last])) return show(start, end);
    return { text: show(start, last).text + JOINTS[spaced[last]] + vocabulary.lemmas[wordIds[last]], isName: false };
  };
}
