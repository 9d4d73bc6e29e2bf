import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Job, JobTarget } from "../schemas/index.js";
import { KINDS, type Kind, slotOf } from "../schemas/slots.js";
import type { JobFolder } from "./job-folder.js";
import type { JobOptions } from "./job-process.js";
import type { JobRecord } from "./job-record.js";

/** Names all that the run of one target language is given. */
export function digestOf({ sourceLanguage, limit }: Job, { id, language }: JobTarget, folder: JobFolder): string {
  const given = [sourceLanguage, language, limit, KINDS.map((kind) => folder.sorted(slotOf(kind, id)))];
  return createHash("sha256").update(JSON.stringify(given)).digest("base64");
}

/** Those that have not been run with the files and settings as they are now. */
export const outdatedTargets = ({ job, runs }: JobRecord, folder: JobFolder): JobTarget[] =>
  job.targets.filter((target) => runs[target.id]?.digest !== digestOf(job, target, folder));

export const isOutdated = (record: JobRecord, folder: JobFolder): boolean =>
  record.formerPairs.length > 0 || outdatedTargets(record, folder).length > 0;

export function optionsOf(job: Job, target: JobTarget, folder: JobFolder): JobOptions {
  const placeOf = (kind: Kind): string => join(folder.path, slotOf(kind, target.id));
  const filesOf = (kind: Kind): string[] =>
    folder.files(slotOf(kind, target.id)).map(({ path }) => join(placeOf(kind), path));
  const hasDocuments = folder.has(slotOf("target", target.id));
  // A memory could be read in either direction. It follows the languages before it.
  const [first] = job.targets;
  const followed = hasDocuments || target === first ? undefined : first.pair?.source;
  return {
    sourceLanguage: job.sourceLanguage ?? followed,
    targetLanguage: target.language,
    limit: job.limit,
    ...(hasDocuments && { source: placeOf("source"), target: placeOf("target") }),
    memories: filesOf("memory"),
    dictionary: filesOf("dictionary")[0],
    termbase: filesOf("termbase")[0],
    terms: filesOf("terms")[0],
  };
}
