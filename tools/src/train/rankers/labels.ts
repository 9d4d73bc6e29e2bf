import { join } from "node:path";
import { planSides } from "@phrasalign/aligner/training";
import { termKey } from "@phrasalign/corpus";
import { type Pair, readPairs } from "@phrasalign/glossary";
import type { Run } from "@phrasalign/methods";
import { findCandidate, type Sides } from "@phrasalign/model";
import type { SegmentEvidence } from "@phrasalign/parallel";
import { defineStep, Result } from "@phrasalign/pipeline";
import { dataPath } from "../../data-folder.js";
import { readCatalogue, readSegments, writeMemory } from "./parallel-text.js";
import type { Setting } from "./settings.js";
import { usualTranslations } from "./usual-translations.js";

/** A term's key → its translations' keys → what each is worth as an answer, which is 1 for the usual one. */
export type Worths = Map<string, Map<string, number>>;

/** What a fair translation is worth that is not the usual one: in the text, at least, and in a list alone. */
const FAIR = { text: 0.35, list: 0.2 };

const WITH_DICTIONARY = ["fr", "es", "de", "zh"];
const dictionaries = new Map<string, Promise<Pair[]>>();

/** The general dictionary between English and a language, in either direction. Other pairs have none. */
export async function generalDictionary({ from, to }: Setting): Promise<Pair[]> {
  const other = from === "en" ? to : to === "en" ? from : "";
  if (!WITH_DICTIONARY.includes(other)) return [];
  const pairs = dictionaries.get(other) ?? readPairs(dataPath("dictionaries", `en-${other}.tsv`));
  dictionaries.set(other, pairs);
  return from === "en" ? pairs : (await pairs).map(({ source, target }) => ({ source: target, target: source }));
}

function worthsOf(
  pairs: Iterable<Pair & { worth: number }>,
  { from, to }: Setting,
  worths: Worths = new Map(),
): Worths {
  const [ours, theirs] = [termKey(from), termKey(to)];
  for (const { source, target, worth } of pairs) {
    const [key, answer] = [ours(source), theirs(target)];
    const known = worths.get(key) ?? new Map<string, number>();
    worths.set(key, known.set(answer, Math.max(worth, known.get(answer) ?? 0)));
  }
  return worths;
}

/** One subject's translations, from its whole parallel text and from the strings of its program that the text uses. */
async function translationsOf(
  subject: string,
  { from, to }: Setting,
  folder: string,
  run: Run,
): Promise<(Pair & { worth: number })[]> {
  const [segments, catalogue] = [readSegments(subject, from, to), readCatalogue(subject, from, to)];
  const memory = writeMemory(join(folder, `${subject}.${from}-${to}.tsv`), segments, from, to);
  const { sides, segments: evidence } = await planSides(
    { memories: [memory], sourceLanguage: from, targetLanguage: to },
    run,
  );
  type Input = Sides & { catalogue: Pair[]; evidence: SegmentEvidence };
  const input = Result.of<Input>({
    source: sides[0].side,
    target: sides[1].side,
    catalogue,
    evidence: evidence as Result<SegmentEvidence>,
  });
  const label = async (whole: Input): Promise<(Pair & { worth: number })[]> => {
    const usual = usualTranslations(whole.evidence, whole);
    const inText = [...usual].flatMap(([term, targets]) =>
      Array.from(targets, ([text, share]) => ({ source: term, target: text, worth: Math.max(share, FAIR.text) })),
    );
    const inCatalogue = catalogue.flatMap((pair) => {
      const [term, translation] = [findCandidate(pair.source, whole.source), findCandidate(pair.target, whole.target)];
      if (term === undefined || translation === undefined || pair.source === pair.target) return [];
      const [ours, theirs] = [whole.source.candidates[term], whole.target.candidates[translation]];
      if (usual.has(ours.text)) return { source: ours.text, target: theirs.text, worth: FAIR.list };
      // A string that the text uses far less than its term is for one sense of it.
      return 4 * theirs.frequency >= ours.frequency ? { source: ours.text, target: theirs.text, worth: 1 } : [];
    });
    return [...inText, ...inCatalogue];
  };
  return run.runner.planHere(defineStep(import.meta.url, "labels"), input, "", label).get();
}

/** `usual` has the terms whose usual translation is known, with every fair one. `listed` has all of the dictionary. */
export async function labelsOf(setting: Setting, folder: string, run: Run): Promise<{ usual: Worths; listed: Worths }> {
  const usual: Worths = new Map();
  for (const subject of setting.subjects) worthsOf(await translationsOf(subject, setting, folder, run), setting, usual);
  const listed = await listedWorths(setting);
  for (const [term, known] of usual)
    for (const [target, worth] of listed.get(term) ?? []) if (!known.has(target)) known.set(target, worth);
  return { usual, listed };
}

const listedByPair = new Map<string, Worths>();

async function listedWorths(setting: Setting): Promise<Worths> {
  const pair = `${setting.from}-${setting.to}`;
  const known =
    listedByPair.get(pair) ??
    worthsOf(
      (await generalDictionary(setting)).map((entry) => ({ ...entry, worth: FAIR.list })),
      setting,
    );
  listedByPair.set(pair, known);
  return known;
}
