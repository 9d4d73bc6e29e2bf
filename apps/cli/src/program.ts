import { createRequire } from "node:module";
import { Command } from "commander";
import { addAlign } from "./commands/align.js";
import { addAnalogy } from "./commands/analogy.js";
import { addCache } from "./commands/cache.js";
import { addCheck } from "./commands/check.js";
import { addCluster } from "./commands/cluster.js";
import { addEvaluate } from "./commands/evaluate.js";
import { addExport } from "./commands/export.js";
import { addExtract } from "./commands/extract.js";
import { addHistory } from "./commands/history.js";
import { addImport } from "./commands/import.js";
import { addMap } from "./commands/map.js";
import { addQuery } from "./commands/query.js";
import { addServe } from "./commands/serve.js";
import { addSynonyms } from "./commands/synonyms.js";
import { addTrain } from "./commands/train.js";
import { addVectors } from "./commands/vectors.js";
import { addVerify } from "./commands/verify.js";
import { addWorker } from "./commands/worker.js";
import { printError } from "./messages.js";

const EXAMPLES = `
Examples:
  phrasalign align docs/en docs/fr --out glossary.csv --model wind.db
  phrasalign query wind.db "wind vane" "hub height"
  phrasalign export wind.db --top 1 --out glossary.tbx
  phrasalign evaluate gold.tsv glossary.csv --target-lang fr`;

/** Commands import the packages inside their actions, so that help and mistakes in usage come back at once. */
export function createProgram(): Command {
  const { version } = createRequire(import.meta.url)("../package.json") as { version: string };
  const program = new Command("phrasalign")
    .description("Finds a bilingual glossary in documents on one subject that are not translations of each other.")
    .version(version, "-V, --version", "print the version")
    .helpOption("-h, --help", "print this help")
    .helpCommand("help [command]", "print a command's help")
    .addHelpText("after", EXAMPLES)
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({ outputError: (text) => printError(text.trim().replace(/^error: /, "")) });
  for (const add of [addAlign, addServe, addQuery, addExport, addImport, addHistory]) add(program);
  for (const add of [addExtract, addCheck, addEvaluate]) add(program);
  for (const add of [addCluster, addTrain, addVectors, addMap, addSynonyms, addAnalogy]) add(program);
  for (const add of [addVerify, addWorker, addCache]) add(program);
  return program;
}
