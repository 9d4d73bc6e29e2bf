import { type Command, Option } from "commander";
import { printError, printNote } from "../messages.js";
import { nonEmpty, wholeNumber } from "../option-values.js";
import { addQueueOptions, type QueueFlags } from "../queue-options.js";

const EXAMPLES = `
Examples:
  Upload documents and review their glossary in the browser:
    phrasalign serve

  Review or query a model that you saved:
    phrasalign serve wind.db

  Let other machines in:
    PHRASALIGN_TOKEN=$(openssl rand -hex 16) phrasalign serve --host 0.0.0.0`;

interface ServeFlags extends QueueFlags {
  port: number;
  host?: string;
  token?: string;
  allowHost?: string[];
  openModels?: number;
  data?: string;
  cache?: string | false;
  prior?: string;
  threads?: number;
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, nonEmpty(value)];

export function addServe(program: Command): void {
  const command = program
    .command("serve")
    .summary("start the review page and the HTTP API")
    .description("Serves a page to upload documents and review glossaries, and an HTTP API.")
    .argument("[model...]", "files saved by `phrasalign align --model`", collect)
    .optionsGroup("Server:")
    .option("--port <n>", "port to listen on; 0 for any free one", wholeNumber(0, 65_535), 4810)
    .option("--host <address>", "address to listen on; others need a token (default: 127.0.0.1)", nonEmpty)
    .addOption(new Option("--token <secret>", "what callers must show").env("PHRASALIGN_TOKEN").argParser(nonEmpty))
    .option("--allow-host <name>", "a further name of this server; may be repeated", collect)
    .option("--open-models <n>", "models to keep in memory (default: 4)", wholeNumber(1, 1000))
    .optionsGroup("Uploads:")
    .option("--data <folder>", "where uploads and their models are kept (default: your user data folder)", nonEmpty)
    .option("--cache <folder>", "where finished stages are kept (default: your user cache folder)", nonEmpty)
    .option("--no-cache", "neither read nor write the cache")
    .option(
      "--prior <model|folder|none>",
      "pretrained multilingual model, such as small (default: LaBSE, downloaded once)",
      nonEmpty,
    )
    .option("--threads <n>", "threads for a job (default: by the cores)", wholeNumber(1, 256));
  addQueueOptions(command).addHelpText("after", EXAMPLES).action(runServe);
}

async function runServe(models: string[], { allowHost, data, cache, ...flags }: ServeFlags): Promise<void> {
  const [{ startServer }, { default: envPaths }] = await Promise.all([
    import("@phrasalign/server"),
    import("env-paths"),
  ]);
  const folders = envPaths("phrasalign", { suffix: "" });
  const folder = data ?? folders.data;
  const server = await startServer({
    ...flags,
    models,
    allowHosts: allowHost,
    data: folder,
    cache: cache === false ? undefined : (cache ?? folders.cache),
    onError: (error) => printError((error as Error).message),
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, server.close);
  printNote(`Uploads are kept in ${folder}. Ctrl-C stops the server. Open this address:`);
  process.stdout.write(`${server.pageUrl}\n`);
}
