// `@phrasalign/aligner/verify`: checks a delivered translation.
import { statSync } from "node:fs";
import {
  chooseSides,
  GlossaryError,
  type Languages,
  readDelivery,
  readTermbase,
  type Termbase,
} from "@phrasalign/glossary";
import { openModel, readFormatVersion } from "@phrasalign/store";
import { type DeliveredSegment, type Verification, verifySegments } from "@phrasalign/verifier";

export {
  type DeliveredSegment,
  type Finding,
  formatVerification,
  placeOf,
  REPORT_FORMATS,
  type ReportFormat,
  type Verification,
} from "@phrasalign/verifier";

export type VerifyOptions = {
  /** A model, or a glossary file. */
  readonly termbase: string;
  /** By default, as the translation names or shows them, or else the termbase's two. */
  readonly sourceLang?: string;
  readonly targetLang?: string;
  /** Reports a forbidden term also where the source has no term of its concept. */
  readonly forbiddenAnywhere?: boolean;
  /** Told of documents that are left out. */
  readonly onWarning?: (message: string) => void;
} & (
  | { /** Folders of documents, or files. */ readonly source: string; readonly target: string }
  | {
      /** Translation memories or bilingual files, of one language pair. */ readonly memory: string | readonly string[];
    }
  | { readonly segments: Iterable<DeliveredSegment> }
);

/** Lists the segments that lack an approved translation or use a forbidden one. Throws `EMPTY_INPUT` if there is nothing to check. */
export async function verify(options: VerifyOptions): Promise<Verification> {
  const { termbase: name, forbiddenAnywhere, onWarning = () => {} } = options;
  const given = { source: options.sourceLang, target: options.targetLang };
  const check = async (
    termbase: Termbase,
    segments: Iterable<DeliveredSegment>,
    languages: Languages,
    place: string,
  ): Promise<Verification> => {
    const verification = await verifySegments(termbase, segments, { ...languages, forbiddenAnywhere, name });
    if (verification.segments > 0) return verification;
    throw new GlossaryError(
      "EMPTY_INPUT",
      `${place}: no translated segments found, so nothing was checked. Give a finished translation.`,
    );
  };
  if ("segments" in options) return check(await termbaseAt(name, given), options.segments, given, "segments");
  if ("memory" in options) {
    const files = [options.memory].flat();
    let languages: Languages = given;
    const deliveries: Iterable<DeliveredSegment>[] = [];
    for (const file of files) {
      const memory = await readDelivery(file, languages);
      languages = {
        source: languages.source ?? memory.languages.source,
        target: languages.target ?? memory.languages.target,
      };
      deliveries.push(memory.segments);
    }
    function* segments(): Generator<DeliveredSegment> {
      for (const [at, file] of files.entries()) for (const segment of deliveries[at]) yield { file, ...segment };
    }
    return check(await termbaseAt(name, languages), segments(), languages, files.join(", "));
  }
  const { openDocumentPairs } = await import("./verify/open-document-pairs.js");
  const documents = await openDocumentPairs(options, given, onWarning);
  const { source, target } = documents.languages;
  // Every term would be its own translation, and an untranslated copy would pass.
  if (source && source === target && !(given.source && given.target)) {
    throw new GlossaryError(
      "AMBIGUOUS_LANGUAGES",
      `${options.target}: in ${source}, as the source is. Give the translation, or name both languages.`,
    );
  }
  const termbase = await termbaseAt(name, documents.languages);
  const { languages } = chooseSides(termbase, documents.languages, name);
  return check(termbase, await documents.segments(languages), languages, options.target);
}

async function termbaseAt(path: string, languages: Languages): Promise<Termbase> {
  const isModel = statSync(path, { throwIfNoEntry: false })?.isFile() && readFormatVersion(path) !== undefined;
  if (!isModel) return readTermbase(path, languages);
  const { ConceptView, Ledger } = await import("@phrasalign/termbase");
  const file = openModel(path, () => false);
  const termbase = new ConceptView(new Ledger(file)).termbase();
  if (termbase.concepts.length > 0) return { language: file.pair.source, ...termbase };
  throw new GlossaryError(
    "EMPTY_INPUT",
    `${path}: no term has been approved. Accept some translations in a review, or import a termbase.`,
  );
}
