import type { Command } from "commander";
import { CliError } from "../cli-error.js";
import { counted, printNote, printWarning } from "../messages.js";
import { nonEmpty } from "../option-values.js";

/** The exit status when there are findings. 1 is an error, and shells and other programs use 2 for wrong usage. */
const HAS_FINDINGS = 3;

const EXAMPLES = `
Examples:
  A delivered bilingual file, against the client's termbase:
    phrasalign verify client.tbx --memory delivery.xlf

  Translated documents, against what was approved in a model:
    phrasalign verify wind.db docs/en docs/fr --out findings.xlsx

The exit status is ${HAS_FINDINGS} if there are findings.`;

interface VerifyFlags {
  memory?: string[];
  sourceLang?: string;
  targetLang?: string;
  forbiddenAnywhere?: boolean;
  out?: string;
  format?: string;
}

const another = (path: string, earlier: string[] = []): string[] => [...earlier, nonEmpty(path)];

export function addVerify(program: Command): void {
  program
    .command("verify")
    .summary("check a translation against approved terms")
    .description("Lists the segments of a translation that lack an approved term or use a forbidden one.")
    .argument("<termbase>", "a model, or a glossary file", nonEmpty)
    .argument("[source]", "a folder of documents, or one file", nonEmpty)
    .argument("[target]", "their translations", nonEmpty)
    .option("--memory <file>", "TMX, XLIFF, PO or a table, in place of documents; may be repeated", another)
    .option("--source-lang <code>", "language of the source (default: detected)", nonEmpty)
    .option("--target-lang <code>", "language of the translation (default: detected)", nonEmpty)
    .option("--forbidden-anywhere", "report a forbidden term whatever the source says")
    .option("--out <file>", "write here, in the format of the extension (default: standard output)", nonEmpty)
    .option("--format <name>", "tsv, csv, xlsx, json (default: a table on a terminal, else tsv)", nonEmpty)
    .addHelpText("after", EXAMPLES)
    .action(runVerify);
}

async function runVerify(
  termbase: string,
  source: string | undefined,
  target: string | undefined,
  flags: VerifyFlags,
): Promise<void> {
  const { memory, sourceLang, targetLang, forbiddenAnywhere } = flags;
  const delivery = memory ? !source && { memory } : source && target && { source, target };
  if (!delivery)
    throw new CliError("OPTIONS_CONFLICT", "name the translation either as SOURCE TARGET or with --memory FILE.");
  const [{ verify }, { checkOutputs }, { chooseReport }] = await Promise.all([
    import("@phrasalign/aligner/verify"),
    import("../check-outputs.js"),
    import("../report-findings.js"),
  ]);
  const out = flags.out === "-" ? undefined : flags.out;
  const report = chooseReport(out, flags.format);
  checkOutputs({ "--out": out }, { "the termbase": termbase, "the source": source, "the translation": target });
  for (const file of memory ?? []) checkOutputs({ "--out": out }, { "the memory": file });

  const verification = await verify({
    termbase,
    ...delivery,
    sourceLang,
    targetLang,
    forbiddenAnywhere,
    onWarning: printWarning,
  });
  const { sourceLanguage, targetLanguage, segments, untranslated, terms, findings } = verification;
  // Set first, since the reader of the output may leave early.
  if (findings.length > 0) process.exitCode = HAS_FINDINGS;
  await report(verification);
  if (untranslated > 0) printWarning(`not checked: ${counted(untranslated, "segment")} with no finished translation.`);
  if (terms === 0) printWarning("the source has none of the approved terms. Check the termbase and the languages.");
  printNote(
    `Checked ${counted(terms, "term")} in ${counted(segments, "segment")} (${sourceLanguage} → ${targetLanguage}): ${counted(findings.length, "finding")}.`,
  );
}
