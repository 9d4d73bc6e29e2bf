import { join, relative, sep } from "node:path";
import { listPairs, pairName } from "@phrasalign/aligner/query";
import { formatVerification, type ReportFormat, verify } from "@phrasalign/aligner/verify";
import type { DeliverySettings, Verification } from "../schemas/index.js";
import { failureOf, ServerError } from "../server-error.js";

/** An uploaded translation. Its files lie in `folder`, under `memory`, or under `source` and `target`. */
export interface Delivery extends DeliverySettings {
  readonly folder: string;
  readonly memories: readonly string[];
  /** The model's pair whose languages count if the files leave them in doubt. By default the latest. */
  readonly pair?: string;
}

const NAMES = { memory: "The bilingual files", source: "The source documents", target: "The translated documents" };

/** The sender knows files by their own names, and has no command line. */
function inSendersWords(message: string, model: string, folder: string): string {
  let text = message.replaceAll(model, "The termbase").replace(/ "phrasalign \w+" shows them\.$/, "");
  for (const [field, name] of Object.entries(NAMES)) {
    text = text.replaceAll(join(folder, field) + sep, "").replaceAll(join(folder, field), name);
  }
  return text;
}

function pairOf(model: string, name: string | undefined): { source: string; target: string } {
  const pair = listPairs(model).findLast((one) => name === undefined || pairName(one) === name);
  if (pair) return pair;
  throw new ServerError("REQUEST_INVALID", `The model has no pair ${name}. Name one that it lists.`);
}

async function check(model: string, delivery: Delivery): Promise<Verification> {
  const { folder, memories, forbiddenAnywhere, sourceLanguage, targetLanguage } = delivery;
  const pair = pairOf(model, delivery.pair);
  const documents = { source: join(folder, "source"), target: join(folder, "target") };
  const warnings = new Set<string>();
  const between = (sourceLang?: string, targetLang?: string): ReturnType<typeof verify> =>
    verify({
      termbase: model,
      ...(memories.length > 0 ? { memory: memories } : documents),
      sourceLang,
      targetLang,
      forbiddenAnywhere,
      onWarning: (message) => warnings.add(inSendersWords(message, model, folder)),
    });
  const verification = await between(sourceLanguage, targetLanguage).catch((thrown: unknown) => {
    if (failureOf(thrown).code !== "AMBIGUOUS_LANGUAGES") throw thrown;
    return between(sourceLanguage ?? pair.source, targetLanguage ?? pair.target);
  });
  const findings = verification.findings.map(({ file, ...finding }) => ({
    ...finding,
    file: file && memories.length > 0 ? relative(join(folder, "memory"), file) : file,
  }));
  return { ...verification, findings, warnings: [...warnings] };
}

/** The findings as JSON, or as a file. A fault in the delivery is `DELIVERY_UNUSABLE`, and names no path of the server. */
export async function verifyDelivery(
  model: string,
  delivery: Delivery,
  format?: ReportFormat,
): Promise<string | Uint8Array> {
  const verification = await check(model, delivery).catch((thrown: unknown) => {
    const isSenders = ["GlossaryError", "CorpusError"].includes((thrown as Error).name);
    if (!isSenders) throw thrown;
    throw new ServerError("DELIVERY_UNUSABLE", inSendersWords(failureOf(thrown).message, model, delivery.folder));
  });
  if (!format) return JSON.stringify(verification);
  const content = await formatVerification(verification, format);
  // Without a byte-order mark, Excel garbles accents.
  return format === "csv" ? `\ufeff${content}` : content;
}
