import type { Languages, Pair, Termbase } from "@phrasalign/glossary";
import { checkSegment, type Problem } from "./check-segment.js";
import { TermRules } from "./term-rules.js";

/** A text and its translation, with whatever is known of their place. */
export interface DeliveredSegment extends Pair {
  readonly file?: string;
  readonly line?: number;
  readonly id?: string;
}

export interface Finding extends Problem, DeliveredSegment {
  /** The segment's number in its file, from 1. */
  readonly segment: number;
}

export interface Verification {
  readonly sourceLanguage: string;
  readonly targetLanguage: string;
  /** How many segments were checked. */
  readonly segments: number;
  /** How many others have no finished translation. */
  readonly untranslated: number;
  /** How many terms were checked, each once for a segment. */
  readonly terms: number;
  /** In the order of the segments. */
  readonly findings: Finding[];
}

/** A language may be left out where the termbase leaves no doubt. */
export interface VerifyOptions extends Languages {
  /** Reports a forbidden term also where the source has no term of its concept. */
  readonly forbiddenAnywhere?: boolean;
  /** What errors call the termbase. */
  readonly name?: string;
}

/**
 * Lists each segment whose source has a term and whose translation lacks every approved translation of it, or uses a
 * forbidden one. Throws a `GlossaryError` if the termbase lacks one of the languages.
 */
export async function verifySegments(
  termbase: Termbase,
  segments: Iterable<DeliveredSegment> | AsyncIterable<DeliveredSegment>,
  { source, target, forbiddenAnywhere = false, name = "The termbase" }: VerifyOptions = {},
): Promise<Verification> {
  const rules = await TermRules.of(termbase, { source, target }, name, forbiddenAnywhere);
  const counts = { segments: 0, untranslated: 0, terms: 0 };
  const findings: Finding[] = [];
  let [file, number]: [string | undefined, number] = [undefined, 0];
  for await (const segment of segments) {
    [file, number] = [segment.file, segment.file === file ? number + 1 : 1];
    if (!segment.target.trim()) {
      if (segment.source.trim()) counts.untranslated++;
      continue;
    }
    const { problems, terms } = checkSegment(rules, segment);
    counts.segments++;
    counts.terms += terms;
    // Ranges count in composed text.
    const texts = { source: segment.source.normalize("NFC"), target: segment.target.normalize("NFC") };
    for (const problem of problems) findings.push({ ...problem, ...segment, ...texts, segment: number });
  }
  return { sourceLanguage: rules.languages.source, targetLanguage: rules.languages.target, ...counts, findings };
}
