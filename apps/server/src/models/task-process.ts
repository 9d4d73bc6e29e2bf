import { loadModel } from "@phrasalign/aligner/query";
import { clusterTerms, type ExportOptions, importFile, loadExport } from "@phrasalign/aligner/review";
import { type FormatName, formatFile, formatTermbaseFile } from "@phrasalign/glossary";
import type { Imported, MapQuery, TermMap } from "../schemas/index.js";
import { answerCalls } from "../threads/answer-calls.js";
import { type Json, json } from "../threads/json.js";

const calls = {
  map(path: string, query: MapQuery): Json<TermMap> {
    return json(clusterTerms(loadModel(path, { pair: query.pair }), query));
  },

  async importTermbase(path: string, file: string, by?: string): Promise<Json<Imported>> {
    return json(await importFile(path, file, { by }));
  },

  async exportGlossary(path: string, format: FormatName, options: ExportOptions): Promise<Uint8Array> {
    const found = loadExport(path, { ...options, format });
    const content = await ("bilingual" in found
      ? formatFile(found.bilingual, format)
      : formatTermbaseFile(found.termbase, { format, languages: found.languages }));
    return typeof content === "string" ? new TextEncoder().encode(content) : content;
  },
};

export type TaskCalls = typeof calls;

answerCalls(calls);
