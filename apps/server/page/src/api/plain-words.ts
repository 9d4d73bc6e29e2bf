import type { Failure } from "../../../src/schemas/index.js";

const ASK = "Tell whoever runs phrasalign for you.";
const DAMAGED = `This glossary's file is damaged. ${ASK}`;

/** The failures whose own messages speak of ids, files or options that only the server's operator knows. */
const BY_CODE: Record<string, string | undefined> = {
  MODEL_UNKNOWN: "This glossary is not on the server. It may have been deleted.",
  JOB_UNKNOWN: "This glossary is not on the server. It may have been deleted.",
  PAIR_MISSING: "This glossary no longer has these languages. Open it again.",
  MODEL_CHANGED: "This glossary now has other languages. Open it again.",
  MODEL_MISSING: `This glossary's file was moved or deleted. ${ASK}`,
  MODEL_UNREADABLE: `The server may not read this glossary's file. ${ASK}`,
  MODEL_UNWRITABLE: `The server cannot write to this glossary's file. Its disk may be full. ${ASK}`,
  MODEL_DAMAGED: DAMAGED,
  MODEL_FOREIGN: DAMAGED,
  PART_MISSING: DAMAGED,
  MODEL_TOO_NEW: `A newer version of phrasalign made this glossary. ${ASK}`,
  PRIOR_NEEDED: `The language model that this glossary was made with is gone or has changed. ${ASK}`,
  NO_VECTORS: "This glossary was made by a method that cannot tell how near two terms are.",
  HOST_FOREIGN: "The server does not answer to this address. Use the one that you were given.",
  ROUTE_UNKNOWN: "The server is another version than this page. Reload the page.",
  CUT_SHORT: "The server's work was cut short. Try again.",
  INTERNAL: `Something went wrong on the server. Try again. If it happens again: ${ASK}`,
};

/** A sentence of advice for programmers: an API path, an option or the command line. */
const FOR_PROGRAMMERS = /(?<=\. )(?:(?!\. ).)*(?:\s\/(?:api|openapi)\b|\s--[a-z]|command line)(?:(?!\. ).)*(?:\. |$)/g;
/** The ids that the termbase makes up. A client's own ids mean something to the user. */
const MADE_UP_ID = /\b([Cc])oncept c[0-9a-f]{12}\b/g;

/** The server's failure as a terminologist should read it. */
export function plainWords({ code, message }: Failure): string {
  const plain = message
    .replace(FOR_PROGRAMMERS, "")
    .replace(MADE_UP_ID, (_, initial) => (initial === "C" ? "The concept" : "its concept"));
  return BY_CODE[code] ?? plain.trim();
}
