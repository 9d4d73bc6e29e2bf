// Each feature, as the library, the command line and the server offer it. Run as a script, it times the library's.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Review } from "@phrasalign/aligner/review";

export interface Input {
  readonly source: string;
  readonly target: string;
  readonly dictionary: string;
  readonly cache: string;
  readonly model: string;
  /** The best terms, and the model's address on the server. Both are empty until there is a model. */
  terms: string[];
  route: string;
}

/** Sends a request, as a POST if it has a body, and gives the answer. */
export type Call = (path: string, body?: object) => Promise<unknown>;

interface Feature {
  /** Prepares, and gives the call to time. */
  library(input: Input): Promise<() => unknown>;
  command?(input: Input): string[];
  http?(call: Call, input: Input): Promise<unknown>;
}

interface Job {
  readonly id: string;
  readonly state: string;
  readonly model?: string;
  readonly error?: { readonly message: string };
}

const aligner = () => import("@phrasalign/aligner");
const corpusPrep = () => import("@phrasalign/corpus-prep");
const glossary = () => import("@phrasalign/glossary");
const review = () => import("@phrasalign/aligner/review");

const alignArguments = ({ source, target, dictionary, cache, model }: Input) => [
  "align",
  source,
  target,
  "--dictionary",
  dictionary,
  "--prior",
  "none",
  "--cache",
  cache,
  "--model",
  model,
];

async function alignInLibrary({ source, target, dictionary, cache, model }: Input) {
  const [{ align }, { readPairs }] = await Promise.all([aligner(), glossary()]);
  return async () => align({ source, target, dictionary: await readPairs(dictionary), prior: "none", cache, model });
}

async function alignOverHttp(call: Call, input: Input) {
  const { listDocuments } = await corpusPrep();
  const form = new FormData();
  for (const field of ["source", "target", "dictionary"] as const) {
    const paths =
      field === "dictionary" ? [input.dictionary] : (await listDocuments(input[field])).map(({ path }) => path);
    for (const path of paths) form.append(field, new Blob([readFileSync(path)]), basename(path));
  }
  let job = (await call("/api/jobs", form)) as Job;
  for (; ["waiting", "running"].includes(job.state); await sleep(50)) job = (await call(`/api/jobs/${job.id}`)) as Job;
  if (job.state !== "done") throw new Error(job.error?.message);
  input.route = `/api/models/${job.model}`;
}

/** A call on an open model. The time includes the indexes that the call is the first to need. */
const onModel =
  (use: (open: Review, input: Input, library: Awaited<ReturnType<typeof review>>) => unknown) =>
  async (input: Input) => {
    const library = await review();
    const open = library.openReview(input.model);
    return () => use(open, input, library);
  };

const align = { library: alignInLibrary, command: alignArguments, http: alignOverHttp };

/** They run in this order, and each interface has its own cache and model. */
export const FEATURES: Record<string, Feature> = {
  "align, cold": align,
  "align, cached": align,
  "one term, first": {
    library: async ({ model, terms }) => {
      const { loadModel, translate } = await import("@phrasalign/aligner/query");
      return () => translate(loadModel(model, { lazyTexts: true }), terms.slice(0, 1));
    },
    command: ({ model, terms }) => ["query", model, terms[0]],
    http: (call, { route, terms }) => call(`${route}/translate`, { terms: terms.slice(0, 1) }),
  },
  "500 terms": {
    library: onModel((open, { terms }) => open.translate(terms)),
    command: ({ model, terms }) => ["query", model, "--", ...terms],
    http: (call, { route, terms }) => call(`${route}/translate`, { terms }),
  },
  "reverse, first": {
    library: onModel((open) => open.translate(["travail"], { reverse: true })),
    command: ({ model }) => ["query", model, "travail", "--reverse"],
    http: (call, { route }) => call(`${route}/translate`, { terms: ["travail"], reverse: true }),
  },
  "export as TBX": {
    library: async ({ model }) => {
      const [{ loadGlossary }, { formatGlossary }] = await Promise.all([aligner(), glossary()]);
      return () => formatGlossary(loadGlossary(model), "tbx2");
    },
    command: ({ model }) => ["export", model, "--format", "tbx"],
    http: (call, { route }) => call(`${route}/export?format=tbx`),
  },
  topics: {
    library: onModel((open, _, { clusterTerms }) => clusterTerms(open.model)),
    command: ({ model }) => ["cluster", model],
    http: (call, { route }) => call(`${route}/map`),
  },
  synonyms: {
    library: onModel((open, { terms }, { synonymsOf }) => synonymsOf(open.model, "source", terms[0], 10)),
    http: (call, { route, terms }) => call(`${route}/synonyms?${new URLSearchParams({ term: terms[0] })}`),
  },
  extract: {
    library: async ({ source, cache }) => {
      const { extract } = await aligner();
      return () => extract({ corpus: source, prior: "none", cache });
    },
    command: ({ source, cache }) => ["extract", source, "--prior", "none", "--cache", cache],
  },
  "word vectors": {
    library: async ({ source, cache }) => {
      const { trainCorpusVectors } = await aligner();
      return () => trainCorpusVectors({ corpus: source, cache });
    },
    command: ({ source, cache, model }) => ["vectors", source, "--cache", cache, "--out", `${model}.bin`],
  },
};

if (process.argv[1] === import.meta.filename) {
  const run = await FEATURES[process.argv[2]].library(JSON.parse(process.argv[3]));
  const began = performance.now();
  await run();
  console.log((performance.now() - began) / 1000);
}
