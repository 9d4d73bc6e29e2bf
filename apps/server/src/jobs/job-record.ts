import type { LanguagePair } from "@phrasalign/store";
import type { ModelSummary } from "../models/model-thread.js";
import type { Job, JobMessage, JobSettings } from "../schemas/index.js";
import { FIRST_TARGET } from "../schemas/slots.js";

/** The latest run of one target language that succeeded. */
export interface PairRun {
  /** Of the files and settings that it was given. */
  readonly digest: string;
  readonly messages: readonly JobMessage[];
}

/** A job is a glossary's project: its files and settings, which may change, and the model that its runs save into. */
export interface JobRecord {
  readonly job: Job;
  /** Until someone names it, it is called after its files. */
  isNamed: boolean;
  /** How often its run was started and then neither ended nor was stopped on purpose. */
  starts: number;
  /** When its run was asked for. */
  queuedAt: string;
  /** Whether that run takes every target language, and not only those that have changed. */
  wantsAll?: boolean;
  summary?: ModelSummary;
  /** By the target's id. */
  readonly runs: Record<number, PairRun>;
  /** The pairs of target languages that were removed or changed, which the next run takes out of the model. */
  formerPairs: LanguagePair[];
  /** The steps of the model's history that imported its termbase. */
  importSteps: number[];
}

/** As version 0.1 wrote it: one upload, which ran once. */
export interface SingleRunRecord extends Pick<JobRecord, "starts" | "summary"> {
  readonly job: Omit<Job, "targets" | "outdated">;
  readonly upload: { readonly settings: Omit<JobSettings, "name"> };
}

export const isOpen = ({ state }: Job): boolean => state === "waiting" || state === "running";

export function newRecord(id: string, { name, targetLanguage, ...settings }: JobSettings): JobRecord {
  const createdAt = new Date().toISOString();
  const job: Job = {
    id,
    name: name?.trim() ?? "",
    state: "draft",
    createdAt,
    ...settings,
    targets: [{ id: FIRST_TARGET, language: targetLanguage }],
    outdated: false,
    documents: { source: 0, target: 0, memory: 0 },
    tasks: [],
    messages: [],
  };
  return { job, isNamed: job.name !== "", starts: 0, queuedAt: createdAt, runs: {}, formerPairs: [], importSteps: [] };
}
