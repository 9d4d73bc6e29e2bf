import type { Pair } from "@phrasalign/glossary";
import { AlignerError } from "@phrasalign/model";
import type { DecisionRow, LanguagePair } from "@phrasalign/store";
import { type Change, decisionsFor, isVisible, tidy } from "./decision.js";
import { decided, type Edit, type Ledger, termName, withdrawn } from "./ledger.js";
import { approverOf, forbidderOf, rowsOn, statusOf } from "./pair-view.js";
import { conflict, counted, invalid, type Plan } from "./plan.js";

const STATUSES: readonly unknown[] = ["accepted", "rejected", null];
const OPPOSITE = { accepted: "rejected", rejected: "accepted" };
const VERBS = { accepted: "Accepted", rejected: "Rejected", undecided: "Reopened" };

/** Throws `OPTION_INVALID`. */
export function tidyChange({ source, target, status, was }: Change): Change {
  if (!STATUSES.includes(status) || !STATUSES.includes(was ?? null)) {
    throw invalid('A decision has an unknown status. Give "accepted", "rejected" or null.');
  }
  if (!isVisible(source) || !isVisible(target)) {
    throw invalid("A decision has an empty side. Give both a term and its translation.");
  }
  return { source: tidy(source), target: tidy(target), status, was };
}

const keyOf = ({ source, target }: Pair): string => `${source}\n${target}`;

/** Each status that a pair once had and then lost, followed by the pair's key. */
function formerStatuses(ledger: Ledger, languages: LanguagePair): Set<string> {
  const replaced = [...ledger.all("edits").values()]
    .flat()
    .flatMap(([kind, , before]) => (kind === "decision" && before ? [before as DecisionRow] : []));
  return new Set(decisionsFor(replaced, languages).map((decision) => `${decision.status} ${keyOf(decision)}`));
}

const unnamed = ({ source, target }: Pair, now: string): AlignerError =>
  new AlignerError(
    "CONFLICT",
    `${source} → ${target} is ${now}, so nothing was changed. To replace that decision, give "was": "${now}".`,
  );

/** For each pair, its last status and the one that it has now. A change that is already made is no conflict. */
function netChanges(ledger: Ledger, languages: LanguagePair, changes: readonly Change[]): Required<Change>[] {
  const net = new Map<string, Required<Change>>();
  let former: Set<string> | undefined;
  const last = new Map(changes.map((change) => [keyOf(change), change.status]));
  for (const change of changes) {
    const { source, target, status, was } = change;
    const earlier = net.get(keyOf(change));
    const stored = earlier ? earlier.was : statusOf(ledger, languages, change);
    const now = earlier ? earlier.status : stored;
    if (was !== undefined && was !== now && stored !== last.get(keyOf(change))) {
      throw conflict(`${source} → ${target} has meanwhile been ${now ?? "reopened"}`);
    }
    if (was === undefined && !earlier && now && now !== last.get(keyOf(change))) {
      if (last.get(keyOf(change))) throw unnamed(change, now);
      // Whoever withdraws a decision has seen one. Unless the pair has been decided both ways, it is this one.
      former ??= formerStatuses(ledger, languages);
      if (former.has(`${OPPOSITE[now]} ${keyOf(change)}`)) throw unnamed(change, now);
    }
    net.set(keyOf(change), { source, target, status, was: stored });
  }
  return [...net.values()];
}

function editsFor(ledger: Ledger, languages: LanguagePair, change: Required<Change>): Edit[] {
  const { source, target, status, was } = change;
  if (ledger.all("dropped").has(termName(languages.source, source)) && status === "accepted") {
    throw conflict(`"${source}" is marked as not a term`);
  }
  const forbidder = status === "accepted" && forbidderOf(ledger, languages, change);
  if (forbidder) throw invalid(`"${target}" is forbidden in concept ${forbidder.id}. Change its status there.`);
  const approver = approverOf(ledger, languages, change);
  if (approver && status === null && was === "accepted") {
    throw invalid(`${source} → ${target} is approved in concept ${approver.id}. Reject it, or edit the concept.`);
  }
  const earlier = rowsOn(ledger, languages, change).map(withdrawn);
  if (!status || (approver && status === "accepted")) return earlier;
  return [
    ...earlier,
    decided({ sourceLanguage: languages.source, targetLanguage: languages.target, source, target, status }),
  ];
}

/** `changes` are tidy. `undo` reverses them, unless somebody changes those pairs meanwhile. */
export function planDecisions(
  ledger: Ledger,
  languages: LanguagePair,
  changes: readonly Change[],
): Plan & { undo: Change[] } {
  const respelled = changes.map((change) => ({
    ...change,
    source: ledger.all("spelling").get(termName(languages.source, change.source))?.spelling ?? change.source,
  }));
  const net = netChanges(ledger, languages, respelled);
  const made = net.filter(({ status, was }) => status !== was);
  const verbs = [...new Set(made.map(({ status }) => VERBS[status ?? "undecided"]))];
  const what = made.length === 1 ? `${made[0].source} → ${made[0].target}` : counted(made.length, "pair");
  return {
    action: "decide",
    summary: `${verbs.length === 1 ? verbs[0] : "Decided"} ${what}`,
    edits: made.flatMap((change) => editsFor(ledger, languages, change)),
    undo: net.map(({ source, target, status, was }) => ({
      source,
      target,
      status: was,
      was: status ?? (approverOf(ledger, languages, { source, target }) ? "accepted" : null),
    })),
  };
}
