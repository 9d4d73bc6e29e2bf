import type { Pair } from "@phrasalign/glossary";
import type { Occurrence } from "./match/term-index.js";
import { covers, type Span, Words } from "./match/words.js";
import type { Rendering, Rule, TermRules } from "./term-rules.js";

export interface Problem {
  readonly problem: "missing" | "forbidden";
  /** The id of the concept. */
  readonly concept: string;
  /** The source term, as the termbase has it. Absent where a term is forbidden whatever the source says. */
  readonly term?: string;
  /** The approved translations, best first. */
  readonly expected: string[];
  /** The forbidden term, as the translation has it. */
  readonly found?: string;
  /** Where the source has the term, and the translation the forbidden one: start and end, in UTF-16 units. */
  readonly sourceRange?: number[];
  readonly targetRange?: number[];
}

/** A segment's problems, and how many terms of its source were checked. */
export function checkSegment(rules: TermRules, segment: Pair): { problems: Problem[]; terms: number } {
  const source = new Words(segment.source, rules.source);
  const occurrences = rules.sources.find(source);
  if (occurrences.length === 0 && rules.banned.isEmpty) return { problems: [], terms: 0 };
  const target = new Words(segment.target, rules.target);
  const present = new Set(occurrences.map(({ value }) => value));
  const approved = new Map([...present].map((rule) => [rule, rules.renderings(rule.approved, target)]));
  const allApproved = [...approved.values()].flat();

  const problems = new Map<string, Problem>();
  const forbidding = new Set<Rule>();
  const forbid = (rule: Rule, use: Rendering, excuses: readonly Rendering[]): void => {
    if (excuses.some((excuse) => explains(excuse, use, target))) return;
    forbidding.add(rule);
    const [key, found] = [`forbidden ${use.term.text}`, target.textOf(use)];
    const cause = occurrences.find(({ value }) => value === rule);
    const ranges = { ...(cause && { sourceRange: source.rangeOf(cause) }), targetRange: target.rangeOf(use) };
    if (!problems.has(key)) problems.set(key, { ...problemOf("forbidden", [rule]), found, ...ranges });
  };
  for (const rule of present) {
    // With no approved translation in sight, a doubtful form is the forbidden term too.
    const isLacking = rule.approved.length > 0 && approved.get(rule)?.length === 0;
    const uses = isLacking ? rules.renderings(rule.forbidden, target) : rules.forbiddenIn(rule.forbidden, target);
    for (const use of uses) forbid(rule, use, allApproved);
  }
  for (const { value, first, last } of rules.banned.find(target)) {
    forbid(value.rule, { first, last, term: value.term }, [...allApproved, ...rules.allApproved(target)]);
  }

  const checked = new Set<string>();
  const demanding = occurrences.filter(({ value }) => value.approved.length > 0);
  for (const occurrence of demanding) {
    const around = demanding.filter((other) => covers(other, occurrence) && other.letters >= occurrence.letters);
    // A longer term has its own translation, which need not hold that of its part.
    if (around.some((other) => !isSamePlace(other, occurrence))) continue;
    // The same words may belong to several concepts, and any of them may be meant.
    const meanings = [...new Set(around.map(({ value }) => value))];
    const problem = problemOf("missing", meanings, source.textOf(occurrence));
    const key = `missing ${problem.expected.join()}`;
    checked.add(key);
    if (meanings.some((rule) => approved.get(rule)?.length || forbidding.has(rule))) continue;
    if (meanings.some((rule) => rules.hasOtherAspect(rule.approved, target))) continue;
    // Of a term that comes twice, one use at least should be the term itself.
    const isOnce = !demanding.some(({ value, first }) => value === occurrence.value && first !== occurrence.first);
    if (isOnce && meanings.some((rule) => rules.hasDerived(rule.approved, target))) continue;
    if (problems.has(key) || isPartOfKeptName(occurrence, source, target)) continue;
    problems.set(key, { ...problem, sourceRange: source.rangeOf(occurrence) });
  }
  return { problems: [...problems.values()], terms: checked.size };
}

const isSamePlace = (a: Occurrence<Rule>, b: Occurrence<Rule>): boolean =>
  a.first === b.first && a.last === b.last && a.letters === b.letters;

/** Names the rule whose term is spelt as the source has it, or else the first. */
function problemOf(problem: Problem["problem"], meanings: readonly Rule[], written = ""): Problem {
  const named = meanings.find(({ term }) => term?.text.toLowerCase() === written.toLowerCase()) ?? meanings[0];
  const expected = [...new Set([named, ...meanings].flatMap(({ approved }) => approved.map(({ text }) => text)))];
  return { problem, concept: named.concept, ...(named.term && { term: named.term.text }), expected };
}

/** Whether an approved term accounts for words that look like a forbidden one. Of *E-Mail* and *Email*, the closer wins. */
function explains(approved: Rendering, forbidden: Rendering, text: Words): boolean {
  if (!covers(approved, forbidden)) return false;
  if (!covers(forbidden, approved)) return true;
  const written = text.textOf(forbidden);
  const differInCase = approved.term.text.toLowerCase() === forbidden.term.text.toLowerCase();
  const closeness = ({ term }: Rendering): number => {
    const [own, used] = [term.text, written].map((each) => (differInCase ? each : each.toLowerCase()));
    let shared = own.length;
    while (shared > 0 && !used.includes(own.slice(0, shared))) shared--;
    return shared - (own.length - shared);
  };
  return closeness(approved) >= closeness(forbidden);
}

/** Whether the term and a word beside it are a name with capitals, which the translation keeps as it is. */
function isPartOfKeptName({ first, last }: Span, source: Words, target: Words): boolean {
  if (source.text === target.text || !/^\p{Lu}/u.test(source.all[first].text)) return false;
  return [first - 1, last + 1].some((at) => {
    const beside = source.all[at];
    if (!beside || !/^\p{Lu}/u.test(beside.text) || source.all[Math.max(at, first)].followsMark) return false;
    return target.text.includes(source.textOf({ first: Math.min(first, at), last: Math.max(last, at) }));
  });
}
