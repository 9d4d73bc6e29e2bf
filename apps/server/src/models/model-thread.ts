import type { Entry as RankedEntry } from "@phrasalign/aligner";
import { examplesOf, openReview, type Review, synonymsOf, termVectors } from "@phrasalign/aligner/review";
import { LRUCache } from "lru-cache";
import type * as Api from "../schemas/index.js";
import { ServerError } from "../server-error.js";
import { answerCalls } from "../threads/answer-calls.js";
import { inSlices } from "../threads/in-slices.js";
import { type Json, json } from "../threads/json.js";
import { statusOf, TermList } from "./term-list.js";

export type ModelSummary = Omit<Api.ModelInfo, "id" | "name">;

/** Bounds the cached answers of one model to 32 MiB, at two bytes a character. */
const CACHED_CHARACTERS = 2 ** 24;
/** A few are enough, since the first look-ups build what all the others use. */
const WARM_UP_TERMS = 10;

let review: Review;
let list: TermList;
/** Answers to single look-ups. Any decision may change any of them. */
const answers = new LRUCache<string, Json<Api.Entry>>({
  maxSize: CACHED_CHARACTERS,
  sizeCalculation: (answer, key) => answer.length + key.length,
});

/** Takes up a model or decisions that another process wrote. Every call starts here. */
function catchUp(): void {
  const changed = review.refresh();
  if (changed === undefined) return;
  answers.clear();
  list.close();
  list = new TermList(review);
  if (changed === "model") void server.onSummary.asEvent(summary());
}

function summary(): ModelSummary {
  const { source, target, scorer } = review.model;
  return {
    sourceLanguage: source.language,
    targetLanguage: target.language,
    terms: review.glossary.length,
    similarities: !scorer.isCalibrated,
  };
}

function decide({ changes, languages }: Api.Changes): Json<Api.Decided> {
  catchUp();
  const now = `${review.model.source.language}-${review.model.target.language}`;
  if (languages !== undefined && languages !== now) {
    throw new ServerError("MODEL_CHANGED", `The model is now ${now}, not ${languages}. Open it again.`);
  }
  const undo = review.decide(changes);
  answers.clear();
  list.update(changes);
  return json({ undo });
}

async function prepare(terms: readonly string[]): Promise<void> {
  catchUp();
  await review.prepare(terms);
}

/** Builds the indexes and reads the parts that the first look-ups, of known and of unseen terms, would wait for. */
function warmUp(): void {
  const terms = review.glossary.slice(0, WARM_UP_TERMS).map(({ source }) => source);
  const unseen = review.model.scorer.prepare ? [] : terms.map((term) => `${term} ${term}x`);
  review.translate([...terms, ...unseen], { examples: true });
}

const calls = {
  open(path: string): void {
    review = openReview(path);
    warmUp();
    list = new TermList(review);
    void server.onSummary.asEvent(summary());
  },

  close(): void {
    list.close();
    review.close();
  },

  catchUp,
  decide,

  async translate(query: Api.TranslateQuery): Promise<{ answer: Json<Api.Entry>; cached: boolean }> {
    const { term, ...options } = query;
    await prepare([term]);
    const key = JSON.stringify(query);
    const kept = answers.get(key);
    const answer = kept ?? json<Api.Entry>(review.translate([term], options)[0]);
    if (!kept) answers.set(key, answer);
    return { answer, cached: kept !== undefined };
  },

  async translateBatch({ terms, ...options }: Api.Batch): Promise<Json<Api.Entries>> {
    await prepare(terms);
    const entries: Json<RankedEntry>[] = [];
    await inSlices(terms, (term) => void entries.push(json(review.translate([term], options)[0])));
    return `{"entries":[${entries.join()}]}` as Json<Api.Entries>;
  },

  examples({ term, side, size }: Required<Api.ExamplesQuery>): Json<Api.Examples> {
    catchUp();
    return json({ examples: examplesOf(review.model, side, term, size) });
  },

  async synonyms({ term, side, top }: Required<Api.SynonymsQuery>): Promise<Json<Api.Synonyms>> {
    await prepare(side === "source" ? [term] : []);
    return json({ synonyms: synonymsOf(review.model, side, term, top) });
  },

  async vectors({ terms, side }: Required<Api.VectorsRequest>): Promise<Json<Api.Vectors>> {
    await prepare(side === "source" ? terms : []);
    const rows: Json<number[] | null>[] = [];
    await inSlices(terms, (term) => {
      const [vector] = termVectors(review.model, side, [term]);
      rows.push(json(vector ? [...vector] : null));
    });
    return `{"vectors":[${rows.join()}]}` as Json<Api.Vectors>;
  },

  async listTerms(query: Api.TermsQuery): Promise<Json<Api.TermPage>> {
    catchUp();
    return json(await list.page(query));
  },

  async getTerm({ term, top }: Api.TermQuery): Promise<Json<Api.TermDetail>> {
    await prepare([term]);
    const decisions = review.decisionsOn(term);
    return json({ ...review.translate([term], { top, explain: true })[0], status: statusOf(decisions), decisions });
  },

  listDecisions(): Json<Api.Decisions> {
    catchUp();
    return json({ decisions: review.decisions() });
  },

  async acceptAbove(filter: Api.AcceptAbove): Promise<Json<Api.Decided>> {
    let asked: TermList;
    do {
      catchUp();
      asked = list;
      await asked.settle();
      catchUp();
    } while (asked !== list || !list.settled);
    return decide({ changes: list.firstChoices(filter).map((pair) => ({ ...pair, status: "accepted" })) });
  },
};

export type ModelCalls = typeof calls;

const server = answerCalls<{ onSummary(summary: ModelSummary): void }>(calls);
