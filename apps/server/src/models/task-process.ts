import { loadModel } from "@phrasalign/aligner/query";
import { clusterTerms, type ExportOptions, importFile, loadExport } from "@phrasalign/aligner/review";
import type { ReportFormat } from "@phrasalign/aligner/verify";
import { type FormatName, formatFile, formatTermbaseFile } from "@phrasalign/glossary";
import type { Imported, MapQuery, TermMap } from "../schemas/index.js";
import { answerCalls } from "../threads/answer-calls.js";
import { type Json, json } from "../threads/json.js";
import type { Delivery } from "./verify-delivery.js";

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

  /** With a format, the findings as a file. */
  async verify(path: string, delivery: Delivery, format?: ReportFormat): Promise<Uint8Array> {
    const { verifyDelivery } = await import("./verify-delivery.js");
    const content = await verifyDelivery(path, delivery, format);
    return typeof content === "string" ? new TextEncoder().encode(content) : content;
  },
};

export type TaskCalls = typeof calls;

answerCalls(calls);
