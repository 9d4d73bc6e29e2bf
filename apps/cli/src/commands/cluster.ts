import type { Command } from "commander";
import { nonEmpty, wholeNumber } from "../option-values.js";
import { addPairOption } from "../output-options.js";

const EXAMPLES = `
Examples:
  phrasalign cluster wind.db --topics 20
  phrasalign cluster wind.db --size 2000 > topics.tsv`;

/** How many of a topic's terms in each language a terminal shows. */
const SHOWN = 6;

export function addCluster(program: Command): void {
  const command = program
    .command("cluster")
    .summary("group a saved model's terms by topic")
    .description("Groups both languages' best terms by topic. Into a file or a pipe, it lists each term as TSV.")
    .argument("<model>", "a file saved by `phrasalign align --model`", nonEmpty)
    .option("--topics <n>", "at most this many topics (default: 12)", wholeNumber(1))
    .option("--size <n>", "terms of each language (default: 500)", wholeNumber(1))
    .option("--seed <n>", "another seed gives other groups (default: 1)", wholeNumber(0));
  addPairOption(command).addHelpText("after", EXAMPLES).action(runCluster);
}

async function runCluster(
  path: string,
  flags: { topics?: number; size?: number; seed?: number; pair?: string },
): Promise<void> {
  const [{ loadModel }, { clusterTerms }, { tsvOf }, { printable, styled }] = await Promise.all([
    import("@phrasalign/aligner/query"),
    import("@phrasalign/aligner/review"),
    import("@phrasalign/glossary"),
    import("../terminal-text.js"),
  ]);
  const model = loadModel(path, { lazyTexts: true, pair: flags.pair });
  const { topics, points } = clusterTerms(model, flags);
  if (!process.stdout.isTTY) {
    const rows = points
      .toSorted((a, b) => a.topic - b.topic)
      .map(({ topic, term, side, frequency, x, y }) => [
        `${topic + 1}`,
        topics[topic].label,
        model[side].language,
        term,
        `${frequency}`,
        // From 0 to 1, since a cell that starts with a minus sign would be guarded as a formula.
        ...[x, y].map((place) => ((place + 1) / 2).toFixed(4)),
      ]);
    process.stdout.write(tsvOf([["topic", "label", "language", "term", "frequency", "x", "y"], ...rows]));
    return;
  }
  for (const [topic, { label }] of topics.entries()) {
    const members = points.filter((point) => point.topic === topic);
    console.log(styled("bold", `${printable(label)} (${members.length})`, process.stdout));
    for (const side of ["source", "target"] as const) {
      const terms = members.filter((point) => point.side === side).map(({ term }) => term);
      console.log(`  ${model[side].language}  ${printable(terms.slice(0, SHOWN).join(", "))}`);
    }
  }
}
