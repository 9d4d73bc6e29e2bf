import { dirname, isAbsolute, sep } from "node:path";
import type { AlignSettings } from "../options.js";
import type { Failure, JobMessage } from "../schemas/index.js";
import { type Kind, readSlot } from "../schemas/slots.js";

const ASK = "Whoever runs phrasalign finds the cause in its log.";
const NOT_DOWNLOADED = "The language model could not be downloaded";
const TRY_LATER = `Check the internet connection, and run it again. ${ASK}`;

const FOLDERS: Partial<Record<Kind, string>> = { source: "Source documents", target: "Target documents" };

/** By code, the failures that only the server's operator can mend. */
const FAILURES: readonly [RegExp, string][] = [
  [/^PRIOR_UNAVAILABLE$/, `${NOT_DOWNLOADED}. ${TRY_LATER}`],
  [/^PRIOR_/, `The language model on the server cannot be used. ${ASK}`],
  [/^CORPORA_TOO_LARGE$/, "There is too much text for one glossary. Remove some documents, and run it again."],
  [/^QUEUE_/, `The computers that do the work do not answer. ${ASK}`],
  [
    /^(ENOSPC|EDQUOT|CACHE_|FOLDER_|MODEL_UNWRITABLE)/,
    `The server could not save its work. Its disk may be full. ${ASK}`,
  ],
  [/^(INTERNAL|MODEL_|PART_|E[A-Z]+$)/, `Something went wrong on the server. Your files are kept. ${ASK}`],
];

/** The library's notes and warnings that name its models or machines. */
const EVENTS: readonly [RegExp, string][] = [
  [/^.* is downloaded once: ([\d.]+ [MG]B)\..*/, "The language model is downloaded once, for all glossaries: $1."],
  [
    /^This run uses no pretrained model.*/,
    `${NOT_DOWNLOADED}, so these translations are much less accurate. ${TRY_LATER}`,
  ],
  [/^This run uses .* which is on disk.*/, `${NOT_DOWNLOADED}. A smaller, less accurate one was used. ${TRY_LATER}`],
  [/^Waiting for (a worker|the queue) .*/, "Waiting for a computer to take the work."],
];

/** What a job's other fields say already: its languages, and what a run has changed. */
const REDUNDANT = /^(The (source|target) corpus is in|The memory's (source|target) is in|Terms since the last)/;
/** A sentence that gives a command to type. */
const COMMAND = / [^.]*"phrasalign [^.]*\./g;

/** Whether a note is of no use once its run is over. */
export const isPassing = ({ type, message }: JobMessage): boolean =>
  type === "note" && /^(The language model is downloaded|Waiting for)/.test(message);

export const plainTask = (task: string): string =>
  task.startsWith("Downloading ") ? "Downloading the language model" : task.replace(/\bcorpus\b/, "documents");

/** A relative path, such as "cache", may also be a word or a user's file. */
const namesPlace = (message: string, place: string): boolean =>
  isAbsolute(place) ? message.includes(place) : [":", sep].some((mark) => message.startsWith(place + mark));

/** Rewords what the library says for someone who knows only the files that they sent. The operator gets the original. */
export class PlainWords {
  /** Paths and addresses that mean nothing to them. */
  private readonly places: string[];

  constructor(
    private readonly folder: string,
    { cache, queue, shared }: AlignSettings,
    private readonly onError: (error: unknown) => void,
  ) {
    this.places = [dirname(folder), cache, queue, shared].filter((place) => place !== undefined);
  }

  failure({ code, message }: Failure): Failure & Pick<JobMessage, "slot"> {
    const named = this.named(message);
    const plain = FAILURES.find(([codes]) => codes.test(code))?.[1] ?? this.withoutPlaces(named.message);
    return plain === named.message ? { code, ...named } : { code, message: this.instead(message, plain) };
  }

  /** One message, or none. */
  messages({ type, message }: JobMessage): JobMessage[] {
    if (REDUNDANT.test(message)) return [];
    const named = this.named(message);
    const known = EVENTS.find(([pattern]) => pattern.test(message));
    const plain = known ? message.replace(...known) : this.withoutPlaces(named.message);
    if (plain === named.message) return [{ type, ...named }];
    return [{ type, message: type === "warning" ? this.instead(message, plain) : plain }];
  }

  private instead(original: string, plain: string): string {
    this.onError(original);
    return plain;
  }

  private withoutPlaces(message: string): string {
    if (message.includes("the earlier model was damaged")) {
      return `The glossary's file was damaged. The decisions that could be read were carried over. ${ASK}`;
    }
    return this.places.some((place) => namesPlace(message, place))
      ? `The server has a problem with its storage. ${ASK}`
      : message;
  }

  /** Calls files what their sender calls them. `slot` holds the first that is named. */
  private named(message: string): Pick<JobMessage, "message" | "slot"> {
    const [before, ...places] = message.replace(COMMAND, "").split(this.folder + sep);
    const slots = places.map((place) => /^[a-z]+(-\d+)?/.exec(place)?.[0] ?? "");
    const texts = places.map((place, at) => {
      const [kind, rest] = [readSlot(slots[at])?.kind, place.slice(slots[at].length)];
      if (!kind) return this.folder + sep + place;
      return rest.startsWith(sep) ? rest.slice(sep.length) : (FOLDERS[kind] ?? kind) + rest;
    });
    const text = before.replace(/\bcorpora\b/g, "sets of documents") + texts.join("");
    return { message: text, slot: slots.find(readSlot) };
  }
}
