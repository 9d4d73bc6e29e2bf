import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import type { Corpus } from "@phrasalign/corpus-prep";
import type { SpelledText } from "@phrasalign/distributional";
import { contentKey } from "@phrasalign/store";
import { AlignerError } from "../errors.js";
import type { Emit } from "../options.js";
import { BY_DOCUMENT, type OpenCorpus, reportOmissions } from "./open-corpus.js";
import { Result } from "./result.js";
import type { StageRunner } from "./stage-runner.js";
import { STAGES, type StageOutput } from "./stages.js";

/** A corpus as tagged text, as candidate terms, and as the content words that contexts are counted on. */
export interface Reading {
  readonly corpus: Result<Corpus>;
  readonly terms: Result<StageOutput<"terms">>;
  readonly text: Result<SpelledText>;
}

/** A file's path, keyed by its content. Throws `FILE_UNREADABLE`. */
export async function keyedFile(path: string): Promise<Result<string>> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash).catch(({ code }: NodeJS.ErrnoException) => {
    throw new AlignerError("FILE_UNREADABLE", `${path}: cannot be read (${code}). Check the path.`);
  });
  return new Result(hash.digest("hex"), async () => path);
}

/** What was left out of the corpus is reported when `terms` or `text` is first asked for. */
export function planReading(
  open: OpenCorpus,
  { maxWords, tagger }: { readonly maxWords: number; readonly tagger?: Result<string> },
  runner: StageRunner,
  emit: Emit,
): Reading {
  const { role, documents, language } = open;
  const tokens = new Result(contentKey(STAGES.documents.version, documents.key), async () =>
    runner.spread("documents", { language }, await documents.get(), `Reading the ${role} documents`, BY_DOCUMENT),
  );
  const corpus = runner.plan("corpus", { documents, language, tokens, tagger }, `Tagging the ${role} corpus`);
  const found = runner.plan("terms", { corpus, maxWords }, `Finding ${role} terms`);
  const terms = new Result(found.key, async () => {
    reportOmissions(open, await found.get(), emit);
    return found.get();
  });
  const words = runner.plan("text", { corpus }, "");
  return { corpus, terms, text: new Result(words.key, () => terms.get().then(() => words.get())) };
}
