import type { Decision, Pair } from "@phrasalign/glossary";
import type { Forbidden, SideRules } from "@phrasalign/model";
import type { LanguagePair } from "@phrasalign/store";
import { decisionsFor } from "./decision.js";
import { type DecisionIndex, EVERY_TERM } from "./decision-index.js";
import { decisionNamed, type Edit, type Ledger } from "./ledger.js";
import { approverOf, decisionsBetween, marksIn, rulesBetween, statusOf } from "./pair-view.js";
import { TermRules } from "./term-rules.js";

function bySource(decisions: readonly Decision[]): Map<string, Decision[]> {
  const lists = new Map<string, Decision[]>();
  for (const one of decisions) if (!lists.get(one.source)?.push(one)) lists.set(one.source, [one]);
  return lists;
}

/** A term's decisions are replaced together, since their order says which translation is preferred. */
function replaceDecisions(index: DecisionIndex, decisions: readonly Decision[], sources?: ReadonlySet<string>): Pair[] {
  const [before, now] = [
    bySource(index.all().filter(({ source }) => !sources || sources.has(source))),
    bySource(decisions),
  ];
  const changed = [...new Set([...before.keys(), ...now.keys()])].flatMap((source) => {
    const [old, fresh] = [before.get(source) ?? [], now.get(source) ?? []];
    const isSame = ({ target, status }: Decision, at: number): boolean =>
      target === fresh[at].target && status === fresh[at].status;
    if (old.length === fresh.length && old.every(isSame)) return [];
    for (const pair of old) index.set({ ...pair, status: null });
    for (const decision of fresh) index.set(decision);
    return [...old, ...fresh];
  });
  index.orderAs(decisions);
  return changed;
}

const wholesale = ({ forbidden, spellings }: SideRules): string => JSON.stringify([forbidden, [...spellings]]);

/**
 * Brings an index up to a ledger, after these edits or after any. Gives the pairs that changed, with an empty target for
 * a term that was dropped or restored; undefined if a spelling or a forbidden term changed, which may bear on any term.
 */
export function followLedger(
  index: DecisionIndex,
  ledger: Ledger,
  languages: LanguagePair,
  forbidden: readonly Forbidden[],
  edits?: readonly Edit[],
): Pair[] | undefined {
  const named = edits?.flatMap(({ kind, name }) => (kind === "decision" ? [decisionNamed(name)] : [])) ?? [];
  const decided = decisionsFor(
    named.map((row) => ({ ...row, status: "accepted" })),
    languages,
  );
  const keepsRules = edits?.every(({ kind }) => kind !== "concept" && kind !== "spelling");
  const isLocal = keepsRules && !decided.some((pair) => approverOf(ledger, languages, pair));
  const sources = keepsRules ? new Set(decided.map(({ source }) => source)) : undefined;
  const examples = index.examples();
  if (isLocal) for (const pair of decided) index.set({ ...pair, status: statusOf(ledger, languages, pair) });
  const changed = isLocal ? decided : replaceDecisions(index, decisionsBetween(ledger, languages, sources), sources);
  const pairs = index.examples() === examples ? changed : [...changed, EVERY_TERM];

  const before = index.rules.all;
  if (!keepsRules) {
    const now = rulesBetween(ledger, languages, forbidden);
    if (wholesale(now.source) + wholesale(now.target) !== wholesale(before.source) + wholesale(before.target)) {
      index.rules = new TermRules(index.model, now);
      return undefined;
    }
  }
  if (edits?.every(({ kind }) => kind !== "dropped")) return pairs;
  const marks = marksIn(ledger, languages.source);
  index.rules.mark(marks);
  const [old, fresh] = [new Set(before.source.dropped), new Set(marks.dropped)];
  const terms = [...old, ...fresh].filter((term) => old.has(term) !== fresh.has(term));
  return [...pairs, ...terms.map((source) => ({ source, target: "" }))];
}
