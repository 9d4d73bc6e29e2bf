// What the tests of the review's screens share: a model of the sample, served anew for each test.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { align } from "@phrasalign/aligner";
import { readPairs } from "@phrasalign/glossary";
import type { Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import type { Decision, ListedTerm } from "../src/schemas/index.js";
import { openPage, soon } from "./page-browser.js";
import { type Client, copyOf, newFolder, SAMPLE, serving } from "./serving.js";

/** Model-written. Three segments render *smoker* one way, and two another. */
const MEMORY = `en	fr
Light the smoker before you open the hive.	Allumez l'enfumoir avant d'ouvrir la ruche.
The smoker calms the bees.	L'enfumoir calme les abeilles.
Clean the smoker every week.	Nettoyez l'enfumoir chaque semaine.
The smoker is hot.	Le fumigateur est chaud.
Put the smoker near the hive.	Posez le fumigateur près de la ruche.
The hive is hot.	La ruche est chaude.
Clean the hive.	Nettoyez la ruche.
Put the frame near the queen.	Posez le cadre près de la reine.
Propolis is a resin that bees collect from the buds of trees.	La propolis est une résine que les abeilles récoltent sur les bourgeons.
`;

/** Shared by the test files, so that the sample is tagged and trained once. A stage's key covers its code. */
const SAMPLE_STAGES = fileURLToPath(new URL("../node_modules/.cache/sample-stages", import.meta.url));

export async function alignSample(model: string, [from, to] = ["en", "fr"], limit = 200): Promise<string> {
  const memory = join(newFolder(), "memory.tsv");
  writeFileSync(memory, MEMORY);
  const pairs = await readPairs(join(SAMPLE, "en-fr.tsv"));
  const dictionary = from === "en" ? pairs : pairs.map(({ source, target }) => ({ source: target, target: source }));
  const corpora = { source: join(SAMPLE, from), target: join(SAMPLE, to), sourceLanguage: from, targetLanguage: to };
  await align({
    ...corpora,
    memories: [memory],
    dictionary,
    prior: "none",
    cache: SAMPLE_STAGES,
    threads: 1,
    limit,
    model,
  });
  return model;
}

let aligned: Promise<string> | undefined;

export async function sampleModel(): Promise<string> {
  aligned ??= alignSample(join(newFolder(), "bees.db"));
  return copyOf(await aligned);
}

/** Waits until a term is the open one. */
export const opened = (page: Page, name: string): Promise<void> =>
  page.getByRole("heading", { name, exact: true, level: 2 }).waitFor();

export const best = ({ source, translations }: ListedTerm): Decision => ({
  source,
  target: translations[0].target,
  status: "accepted",
});

export const accepted = (source: string, target: string): Decision => ({ source, target, status: "accepted" });

interface Reviewing {
  server: Client;
  model: string;
  /** The top of the list, before any decision. */
  terms: ListedTerm[];
  /** A new tab, once it shows a term's translations. `place` continues the address. */
  open(place?: string, device?: "desk" | "phone"): Promise<Page>;
  decisions(): Promise<Decision[]>;
  expectDecisions(wanted: Decision[]): Promise<void>;
}

export async function reviewing(given?: string): Promise<Reviewing> {
  const model = given ?? (await sampleModel());
  const server = await serving({ models: [model] });
  onTestFinished(() => server.close());
  const decisions = async (): Promise<Decision[]> => (await server.call("listDecisions")).decisions;
  return {
    server,
    model,
    terms: (await server.call("listTerms")).terms,
    async open(place = "", device = "desk") {
      const page = await openPage(`${server.url}/#glossary=bees${place}`, device);
      await page.locator(".candidates li:nth-child(5)").waitFor({ state: "attached" });
      return page;
    },
    decisions,
    expectDecisions: (wanted) => soon(async () => expect(new Set(await decisions())).toEqual(new Set(wanted))),
  };
}
