import type { WordVectors } from "@phrasalign/distributional";
import type { Command } from "commander";
import { CliError } from "../cli-error.js";
import { nonEmpty, wholeNumber } from "../option-values.js";

const DEFAULT_ANSWERS = 10;

const EXAMPLES = `
Examples:
  Sun is to solar as wind is to what?
    phrasalign analogy en.vec sun solar wind`;

export function addAnalogy(program: Command): void {
  program
    .command("analogy")
    .summary("answer an analogy from a vector file")
    .description("A is to B as C is to what? Lists the words nearest to B - A + C.")
    .argument("<vectors>", "word2vec, GloVe or fastText vectors", nonEmpty)
    .argument("<a>", "a word, or a phrase in quotes", nonEmpty)
    .argument("<b>", "the same", nonEmpty)
    .argument("<c>", "the same", nonEmpty)
    .option("--top <n>", `answers to list (default: ${DEFAULT_ANSWERS})`, wholeNumber(1))
    .option("--limit <n>", "read only this many words of the file", wholeNumber(1))
    .addHelpText("after", EXAMPLES)
    .action(runAnalogy);
}

async function runAnalogy(
  path: string,
  a: string,
  b: string,
  c: string,
  flags: { top?: number; limit?: number },
): Promise<void> {
  const [{ cosines, solveAnalogies }, { lookUpVectors }, { readSomeVectors }, { printable }] = await Promise.all([
    import("@phrasalign/evaluator"),
    import("@phrasalign/distributional"),
    import("../read-vectors.js"),
    import("../terminal-text.js"),
  ]);
  const withoutVector = (phrases: readonly string[], vectors: WordVectors): string[] => {
    const selves = phrases.map((source) => ({ source, target: source }));
    return cosines(selves, vectors).flatMap((cosine, at) => (cosine === undefined ? phrases[at] : []));
  };
  const file = await readSomeVectors(path, flags.limit);
  // A fastText model composes the words that it lacks from their n-grams. They belong to the question, not the answers.
  const composed = file.subwords ? withoutVector([a, b, c].join(" ").trim().split(/\s+/), file) : [];
  const words = [...file.words, ...composed];
  const vectors = composed.length > 0 ? { words, vectors: lookUpVectors(file, words) } : file;
  const [unknown] = withoutVector([a, b, c], vectors);
  if (unknown) throw new CliError("INPUT_INVALID", `${path}: no vector for "${unknown}". Spell it as the file does.`);

  const { top = DEFAULT_ANSWERS } = flags;
  const [nearest] = solveAnalogies([{ a, b, c }], vectors, top + composed.length);
  const answers = nearest.filter(({ target }) => !composed.includes(target)).slice(0, top);
  process.stdout.write(answers.map(({ target, score }) => `${printable(target)}\t${score.toFixed(4)}\n`).join(""));
}
