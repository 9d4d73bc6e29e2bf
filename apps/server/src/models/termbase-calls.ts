import { definitionsOf, type Review, revised, suggestMerges } from "@phrasalign/aligner/review";
import type { Concept } from "@phrasalign/glossary";
import type * as Api from "../schemas/index.js";
import { type Json, json } from "../threads/json.js";
import { fold } from "./fold.js";

const searched = new WeakMap<Concept, string>();

function textOf(concept: Concept): string {
  const text = searched.get(concept) ?? [concept.id, ...concept.terms.map((term) => term.text)].map(fold).join("\n");
  searched.set(concept, text);
  return text;
}

function listConcepts({ termbase, languages }: Review, query: Api.ConceptsQuery): Json<Api.ConceptPage> {
  const { id, term, language = languages.source, search = "", offset = 0, limit } = query;
  const [view, wanted] = [termbase.concepts, fold(search)];
  const found = (term === undefined ? view.all() : view.withTerm(language, term)).filter(
    (concept) => (id === undefined || concept.id === id) && (!wanted || textOf(concept).includes(wanted)),
  );
  const tags = new Set<string>();
  for (const { terms } of found) for (const term of terms) tags.add(term.language);
  return json({
    total: found.length,
    languages: [...tags],
    concepts: found.slice(offset).slice(0, limit).map(revised),
  });
}

const nowOf = ({ termbase }: Review, named: readonly { id: string }[]): Api.RevisedConcept[] =>
  named.flatMap(({ id }) => termbase.concepts.get(id) ?? []).map(revised);

type Call<Request, Answer> = (request: Request) => Json<Answer>;

export interface TermbaseCalls {
  listConcepts: Call<Api.ConceptsQuery, Api.ConceptPage>;
  editConcepts: Call<Api.ConceptChanges, Api.ConceptsChanged>;
  mergeConcepts: Call<Api.Merge, Api.ConceptsChanged>;
  suggestMerges: Call<Api.MergesQuery, Api.Merges>;
  definitions: Call<Required<Api.DefinitionsQuery>, Api.Examples>;
  drop: Call<Api.Drops, Api.Done>;
  respell: Call<Api.Respelling, Api.Done>;
  history: Call<Api.HistoryQuery, Api.History>;
  undo: Call<Api.Undo, Api.Undone>;
  report: Call<Api.PairQuery, Api.Report>;
  countWork(): Api.ReviewWork;
}

/** `reviewOf` gives a pair's review, once it has caught up with the file. */
export function termbaseCalls(reviewOf: (pair?: string) => Review): TermbaseCalls {
  return {
    listConcepts: (query) => listConcepts(reviewOf(query.pair), query),
    editConcepts({ pair, by, changes }) {
      const review = reviewOf(pair);
      return json({ ...review.termbase.edit(changes, { by }), concepts: nowOf(review, changes) });
    },
    mergeConcepts({ pair, by, concepts }) {
      const review = reviewOf(pair);
      return json({ ...review.termbase.merge(concepts, { by }), concepts: nowOf(review, concepts) });
    },
    suggestMerges: ({ pair, term, limit }) => json({ merges: suggestMerges(reviewOf(pair), term).slice(0, limit) }),
    definitions: ({ pair, side, term, size }) =>
      json({ examples: definitionsOf(reviewOf(pair).model, side, term, size) }),
    drop: ({ pair, by, terms }) => json(reviewOf(pair).drop(terms, { by })),
    respell: ({ pair, by, term, spelling }) => json(reviewOf(pair).respell(term, spelling, { by })),
    history({ pair, offset = 0, limit }) {
      const steps = reviewOf(pair).termbase.history();
      return json({ total: steps.length, steps: steps.slice(offset).slice(0, limit) });
    },
    undo: ({ pair, step, ...options }) => json(reviewOf(pair).termbase.undo(step, options)),
    countWork() {
      const { ledger } = reviewOf().termbase;
      const decisions = ledger.all("decision").size + ledger.all("dropped").size + ledger.all("spelling").size;
      return { decisions, concepts: ledger.keptConcepts().length };
    },
    report: ({ pair }) => json(reviewOf(pair).report ?? { new: [], gone: [], changed: [] }),
  };
}
