import { loadModel } from "@phrasalign/aligner/query";
import { clusterTerms, reviewedGlossary } from "@phrasalign/aligner/review";
import { type FormatName, formatFile, type Selection, selectTranslations } from "@phrasalign/glossary";
import type { MapQuery, TermMap } from "../schemas/index.js";
import { answerCalls } from "../threads/answer-calls.js";
import { type Json, json } from "../threads/json.js";

const calls = {
  map(path: string, query: MapQuery): Json<TermMap> {
    return json(clusterTerms(loadModel(path), query));
  },

  async exportGlossary(path: string, format: FormatName, selection: Selection): Promise<Uint8Array> {
    const reviewed = await reviewedGlossary(path);
    const content = await formatFile(
      { ...reviewed, glossary: selectTranslations(reviewed.glossary, selection) },
      format,
    );
    return typeof content === "string" ? new TextEncoder().encode(content) : content;
  },
};

export type TaskCalls = typeof calls;

answerCalls(calls);
