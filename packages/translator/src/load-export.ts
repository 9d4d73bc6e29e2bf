import { baseLanguage } from "@phrasalign/corpus";
import {
  type BilingualGlossary,
  type Concept,
  type ConceptTerm,
  describedTerm,
  type FormatName,
  type Selection,
  selectTranslations,
  type Termbase,
  type Usage,
} from "@phrasalign/glossary";
import { openModel, pairName } from "@phrasalign/store";
import { ConceptView, Ledger, termName, withProposals } from "@phrasalign/termbase";
import { type LoadOptions, languagesOf, readModel, type SavedModel } from "./model-file.js";
import { withDecisions } from "./reviewed-glossary.js";
import { decisionsOf, translate } from "./translate.js";

export interface ExportOptions extends Selection, Omit<LoadOptions, "lazyTexts"> {
  /** TBX gets the concepts, if there are any or the model has several pairs. */
  readonly format?: FormatName;
  /** Concepts in any format, and not the rows of one pair. */
  readonly concepts?: boolean;
  /** Concepts in these languages alone. */
  readonly languages?: readonly string[];
  /** Only the terms that the latest alignment of their pair added. */
  readonly onlyNew?: boolean;
}

/** For `writeGlossary`, or for `writeTermbase`. */
export type Export =
  { readonly bilingual: BilingualGlossary } | { readonly termbase: Termbase; readonly languages?: readonly string[] };

export const holdsConcepts = (format: FormatName | undefined): boolean => format === "tbx2" || format === "tbx3";

function newTermsOf({ model, entries }: SavedModel): string[] {
  return (entries().report?.new ?? []).map((term) => decisionsOf(model).rules.spellingOf(term));
}

function bilingualOf(saved: SavedModel, options: ExportOptions, unlisted: boolean): BilingualGlossary {
  const { sourceLanguage, targetLanguage, glossary: ranked, options: ranking } = saved.entries();
  const fresh = new Set(options.onlyNew ? newTermsOf(saved) : []);
  const reviewed = withDecisions(saved.model, ranked, ranking, unlisted).filter(
    ({ source }) => !options.onlyNew || fresh.has(source),
  );
  // A term whose translations were all filtered out is not one that went unanswered.
  const unanswered = new Set(reviewed.flatMap(({ source, translations }) => (translations.length ? [] : source)));
  const glossary = selectTranslations(reviewed, options).filter(
    ({ source, translations }) => translations.length > 0 || unanswered.has(source),
  );
  return { sourceLanguage, targetLanguage, glossary };
}

/** What the documents tell of these concepts' terms, by `termName`. */
function usagesIn({ model }: SavedModel, concepts: readonly Concept[]): [string, Usage][] {
  const { source, target } = languagesOf(model);
  const terms = concepts.flatMap(({ terms }) =>
    terms.filter(({ language }) => baseLanguage(language) === baseLanguage(source)),
  );
  if (terms.length === 0) return [];
  const accepted = new Set(model.decisions?.flatMap(({ source, status }) => (status === "accepted" ? source : [])));
  const texts = terms.map(({ text }) => text).filter((text) => accepted.has(text));
  return translate(model, texts, { top: 1, examples: true }).flatMap((entry): [string, Usage][] => [
    [termName(source, entry.source), entry],
    ...entry.translations.map((found): [string, Usage] => [termName(target, found.target), found]),
  ]);
}

/**
 * What an export holds: one pair's rows, or the termbase. An imported concept goes out as it came, any other gets its
 * terms' classes and sentences from the documents, and unless `accepted` is set each open proposal follows as a draft.
 */
export function loadExport(path: string, options: ExportOptions = {}): Export {
  const { scorers, pair, format, accepted, onlyNew } = options;
  const file = openModel(path, () => false, pair);
  const ledger = new Ledger(file);
  const read = (name?: string): SavedModel => readModel(path, { scorers, pair: name, lazyTexts: true }, ledger);
  const whole = new ConceptView(ledger).termbase();
  const isMoreThanRows = whole.concepts.length > 0 || (pair === undefined && file.pairs.length > 1);
  if (!options.concepts && !options.languages && !(holdsConcepts(format) && isMoreThanRows)) {
    return { bilingual: bilingualOf(read(pair), options, true) };
  }
  const languages = options.languages ?? (pair === undefined ? undefined : [file.pair.source, file.pair.target]);
  const own = whole.concepts.filter(({ id }) => !ledger.all("concept").get(id)?.imported);
  const [usages, glossaries, fresh] = [new Map<string, Usage>(), [] as BilingualGlossary[], new Set<string>()];
  for (const pair of options.pair === undefined ? file.pairs : [file.pair]) {
    const isAsked = languages?.some((tag) => baseLanguage(tag) === baseLanguage(pair.target)) ?? true;
    if (!isAsked || (accepted && own.length === 0 && !onlyNew)) continue;
    const saved = read(pairName(pair));
    for (const [name, usage] of usagesIn(saved, own)) if (usage.frequency > 0) usages.set(name, usage);
    if (onlyNew) for (const term of newTermsOf(saved)) fresh.add(termName(pair.source, term));
    if (!accepted) glossaries.push(bilingualOf(saved, options, false));
  }
  const describe = (term: ConceptTerm): ConceptTerm => {
    const usage = usages.get(termName(term.language, term.text));
    return usage ? describedTerm(term, usage) : term;
  };
  const described = new Map(own.map((concept) => [concept, { ...concept, terms: concept.terms.map(describe) }]));
  const concepts = whole.concepts
    .filter(({ terms }) => !onlyNew || terms.some(({ language, text }) => fresh.has(termName(language, text))))
    .map((concept) => described.get(concept) ?? concept);
  return { termbase: withProposals({ language: file.pair.source, ...whole, concepts }, glossaries), languages };
}
