import { join } from "node:path";
import { planSides } from "@phrasalign/aligner/training";
import { termKey } from "@phrasalign/corpus";
import { resolvePrior } from "@phrasalign/fused";
import { planUnranked, type RankerSet, type Unranked } from "@phrasalign/fused/training";
import { isNoun, TAG } from "@phrasalign/languages";
import type { Run } from "@phrasalign/methods";
import type { Plan, Sides } from "@phrasalign/model";
import { createRandom } from "@phrasalign/numeric";
import { divideByTopic } from "./by-topic.js";
import { generalDictionary, labelsOf, type Worths } from "./labels.js";
import { divide, readSegments, type Segment, writeCorpus, writeMemory } from "./parallel-text.js";
import { BY_TOPIC, nameOf, type Setting } from "./settings.js";

/** A setting, read and labelled. */
export interface Corpora {
  readonly setting: Setting;
  readonly plan: Plan;
  readonly sides: Sides;
  readonly usual: Worths;
  readonly listed: Worths;
  /** The terms that the term ranker learns from. */
  readonly terms: readonly string[];
}

export const PRIORS: Record<RankerSet, string> = { none: "none", small: "small", labse: "sentence-transformers/LaBSE" };

/** For each setting. Users ask for more phrases than words, and for few words that are no nouns. */
const ASKED = { phrases: 400, nouns: 250, others: 40 };
/** The paragraphs that stay together in a memory. */
const MEMORY_RUN = 10;
/** Users mostly ask for what their dictionary lacks. */
const UNLISTED = 0.75;

/** Labelled terms from all along the ranking, the more from its top. Names are left out: they only teach copying. */
function termsOf({ source }: Sides, usual: Worths): string[] {
  const [key, random] = [termKey(source.language), createRandom(1)];
  const labelled = source.candidates.filter(
    ({ text, tag }) => tag !== TAG.PROPN && usual.has(key(text)) && !/.\p{Lu}/u.test(text),
  );
  const kindOf = ({ words, tag }: (typeof labelled)[number]): string =>
    words.length > 1 ? "phrases" : isNoun(tag) ? "nouns" : "others";
  return Object.entries(ASKED).flatMap(([kind, count]) =>
    labelled
      .filter((candidate) => kindOf(candidate) === kind)
      .map(({ text, frequency }) => ({ text, draw: random() / Math.min(frequency, 8) }))
      .sort((a, b) => a.draw - b.draw)
      .slice(0, count)
      .map(({ text }) => text),
  );
}

/** Each subject is divided by itself, so that both parts have all of them. */
function partsOf(segments: readonly Segment[], { subjects, to, share, run }: Setting): Segment[][] {
  if (run !== BY_TOPIC) return divide(segments, share, run);
  const divided = subjects.map((subject) =>
    divideByTopic(
      segments.filter((segment) => segment.subject === subject),
      share,
      to === "en" ? "target" : "source",
    ),
  );
  return [0, 1].map((at) => divided.flatMap((parts) => parts[at]));
}

export async function corporaOf(setting: Setting, folder: string, run: Run): Promise<Corpora> {
  const { subjects, from, to } = setting;
  const segments = subjects.flatMap((subject) => readSegments(subject, from, to)).slice(0, setting.paragraphs);
  const [translated, rest] = setting.memory ? divide(segments, setting.memory, MEMORY_RUN) : [[], segments];
  const memories = translated.length
    ? [writeMemory(join(folder, `${nameOf(setting)}.tsv`), translated, from, to)]
    : undefined;
  const parts = partsOf(rest, setting);
  const [source, target] = (["source", "target"] as const).map((side, at) =>
    setting.share
      ? writeCorpus(
          join(folder, nameOf(setting), side),
          parts[at].map((segment) => segment[side]),
        )
      : undefined,
  );
  const [plan, { usual, listed }] = await Promise.all([
    planSides({ source, target, memories, sourceLanguage: from, targetLanguage: to }, run),
    labelsOf(setting, folder, run),
  ]);
  const sides = { source: await plan.sides[0].side.get(), target: await plan.sides[1].side.get() };
  return { setting, plan, sides, usual, listed, terms: termsOf(sides, usual) };
}

/** The stages before any ranker, for one of the ways in which users run the product. */
export async function planTrack(
  { setting, plan, terms }: Corpora,
  { set, withDictionary }: { readonly set: RankerSet; readonly withDictionary: boolean },
  { runner, emit }: Run,
): Promise<{ unranked: Unranked; pretrained: Awaited<ReturnType<typeof resolvePrior>> }> {
  const random = createRandom(2);
  const hidden = new Set(terms.filter(() => random() < UNLISTED).map((term) => term.toLowerCase()));
  const entries = withDictionary ? await generalDictionary(setting) : [];
  const dictionary = entries.filter(({ source }) => !hidden.has(source.toLowerCase()));
  const pretrained = await resolvePrior(PRIORS[set], emit);
  return { unranked: planUnranked({ sides: plan.sides, dictionary }, { seed: 1, pretrained }, runner), pretrained };
}
