import type { Entry as RankedEntry } from "@phrasalign/aligner";
import { examplesOf, pairName, type Review, synonymsOf, termVectors } from "@phrasalign/aligner/review";
import { LRUCache } from "lru-cache";
import type * as Api from "../schemas/index.js";
import { ServerError } from "../server-error.js";
import { answerCalls } from "../threads/answer-calls.js";
import { inSlices } from "../threads/in-slices.js";
import { type Json, json } from "../threads/json.js";
import { OpenPair } from "./open-pair.js";
import type { TermList } from "./term-list.js";
import { statusOf } from "./term-status.js";
import { type TermbaseCalls, termbaseCalls } from "./termbase-calls.js";

export type ModelSummary = Omit<Api.ModelInfo, "id" | "name">;

/** Beside the latest. Each takes as much memory as a model of one pair. */
const OTHER_OPEN_PAIRS = 3;

let path: string;
let latest: OpenPair;
const others = new LRUCache<string, OpenPair>({ max: OTHER_OPEN_PAIRS, dispose: (pair) => pair.close() });

/** A pair, once it has taken up what other processes wrote. Every call starts here. */
function catchUp(pair?: string): OpenPair {
  const other = pair === undefined ? undefined : others.get(pair);
  if (other) {
    other.review.refresh();
    return other;
  }
  if (latest.review.refresh() === "model") void server.onSummary.asEvent(summary());
  if (pair === undefined || pair === latest.name) return latest;
  const opened = new OpenPair(path, pair);
  others.set(pair, opened);
  return opened;
}

function summary(): ModelSummary {
  const { languages, glossary, model, pairs } = latest.review;
  return {
    sourceLanguage: languages.source,
    targetLanguage: languages.target,
    terms: glossary.length,
    similarities: !model.scorer.isCalibrated,
    pairs: pairs.length > 1 ? pairs.map((pair) => ({ name: pairName(pair), ...pair })) : undefined,
  };
}

function decide({ pair, by, changes, languages }: Api.Changes): Json<Api.Decided> {
  const { review, name } = catchUp(pair);
  if (languages !== undefined && languages !== name) {
    throw new ServerError("MODEL_CHANGED", `The model is now ${name}, not ${languages}. Open it again.`);
  }
  return json(review.decideStep(changes, { by }));
}

async function prepared(pair: string | undefined, terms: readonly string[]): Promise<OpenPair> {
  const open = catchUp(pair);
  await open.review.prepare(terms);
  return open;
}

const reviewOf = (pair?: string): Review => catchUp(pair).review;

const ownCalls = {
  open(file: string): void {
    path = file;
    latest = new OpenPair(path);
    void server.onSummary.asEvent(summary());
  },

  close(): void {
    others.clear();
    latest.close();
  },

  catchUp(): void {
    catchUp();
  },

  decide,

  async translate(query: Api.TranslateQuery): Promise<{ answer: Json<Api.Entry>; cached: boolean }> {
    const { pair, term, ...options } = query;
    const { review, answers } = await prepared(pair, [term]);
    const key = JSON.stringify(query);
    const kept = answers.get(key);
    const answer = kept ?? json<Api.Entry>(review.translate([term], options)[0]);
    if (!kept) answers.set(key, answer);
    return { answer, cached: kept !== undefined };
  },

  async translateBatch({ pair, terms, ...options }: Api.Batch): Promise<Json<Api.Entries>> {
    const { review } = await prepared(pair, terms);
    const entries: Json<RankedEntry>[] = [];
    await inSlices(terms, (term) => void entries.push(json(review.translate([term], options)[0])));
    return `{"entries":[${entries.join()}]}` as Json<Api.Entries>;
  },

  examples({ pair, term, side, size }: Required<Api.ExamplesQuery>): Json<Api.Examples> {
    return json({ examples: examplesOf(reviewOf(pair).model, side, term, size) });
  },

  synonyms({ pair, term, side, top }: Required<Api.SynonymsQuery>): Json<Api.Synonyms> {
    return json({ synonyms: synonymsOf(reviewOf(pair).model, side, term, top) });
  },

  async vectors({ pair, terms, side }: Required<Api.VectorsRequest>): Promise<Json<Api.Vectors>> {
    const { review } = await prepared(pair, side === "source" ? terms : []);
    const rows: Json<number[] | null>[] = [];
    await inSlices(terms, (term) => {
      const [vector] = termVectors(review.model, side, [term]);
      rows.push(json(vector ? [...vector] : null));
    });
    return `{"vectors":[${rows.join()}]}` as Json<Api.Vectors>;
  },

  async listTerms(query: Api.TermsQuery): Promise<Json<Api.TermPage>> {
    return json(await catchUp(query.pair).list.page(query));
  },

  async getTerm({ pair, term, top }: Api.TermQuery): Promise<Json<Api.TermDetail>> {
    const { review } = await prepared(pair, [term]);
    const [entry] = review.translate([term], { top, explain: true });
    const status = statusOf(review, term, () => entry.translations.length > 0);
    return json({ ...entry, status, decisions: review.decisionsOn(term) });
  },

  listDecisions({ pair }: Api.PairQuery): Json<Api.Decisions> {
    return json({ decisions: reviewOf(pair).decisions() });
  },

  async acceptAbove({ pair, by, expected, ...filter }: Api.AcceptAbove): Promise<Json<Api.Decided>> {
    let list: TermList;
    do {
      list = catchUp(pair).list;
      await list.settle();
    } while (list !== catchUp(pair).list || !list.settled);
    const changes = list.firstChoices(filter).map((choice) => ({ ...choice, status: "accepted" as const, was: null }));
    if (expected !== undefined && expected !== changes.length) {
      const message = `${changes.length} terms now pass, not ${expected}, so nothing was accepted. Look again, then decide.`;
      throw new ServerError("CONFLICT", message);
    }
    return decide({ pair, by, changes });
  },
};

const calls: typeof ownCalls & TermbaseCalls = { ...ownCalls, ...termbaseCalls(reviewOf) };

export type ModelCalls = typeof calls;

const server = answerCalls<{ onSummary(summary: ModelSummary): void }>(calls);
