import { decisionNamed, digestOf, type Edit, type Ledger, type PastEdit, type Step } from "./ledger.js";
import { conflict, invalid, type Plan } from "./plan.js";

/** A large step is kept in records of so many edits, so that SQLite never compares rows of megabytes. */
const EDITS_IN_RECORD = 100;

export interface PastStep extends Step {
  /** Whether a later step, which still stands, undid it. */
  readonly undone: boolean;
}

const currentOf = (ledger: Ledger, kind: Edit["kind"], name: string): unknown => ledger.all(kind).get(name) ?? null;

/** A plan's edits with those that add it to the history; undefined if it changes nothing. */
export function recorded(ledger: Ledger, plan: Plan, by?: string): { step: Step; edits: Edit[] } | undefined {
  const last = new Map(plan.edits.map((edit) => [`${edit.kind} ${edit.name}`, edit]));
  const [edits, past]: [Edit[], PastEdit[]] = [[], []];
  for (const edit of last.values()) {
    const before = currentOf(ledger, edit.kind, edit.name);
    const after = digestOf(edit.value);
    if (before ? digestOf(before) === after : !edit.value) continue;
    edits.push(edit);
    past.push([edit.kind, edit.name, before, after]);
  }
  if (edits.length === 0) return undefined;
  // Damage may have left a gap in the history, or edits without their step.
  let id = ledger.all("step").size + 1;
  while (ledger.all("step").has(String(id)) || ledger.all("edits").has(`${id} 0`)) id++;
  const { action, summary, undoes } = plan;
  const step = { id, time: new Date().toISOString(), ...(by && { by }), action, summary, ...(undoes && { undoes }) };
  for (let start = 0; start < past.length; start += EDITS_IN_RECORD) {
    edits.push({ kind: "edits", name: `${id} ${start}`, value: past.slice(start, start + EDITS_IN_RECORD) });
  }
  return { step, edits: [...edits, { kind: "step", name: String(id), value: step }] };
}

/** Newest first. */
export function historyOf(ledger: Ledger): PastStep[] {
  const undone = new Set<number>();
  return [...ledger.all("step").values()].reverse().map((step) => {
    if (step.undoes && !undone.has(step.id)) undone.add(step.undoes);
    return { ...step, undone: undone.has(step.id) };
  });
}

function describe([kind, name]: PastEdit): string {
  if (kind === "concept") return `Concept ${name}`;
  if (kind !== "decision")
    return kind === "header" ? "The termbase's header" : `"${name.slice(name.indexOf(" ") + 1)}"`;
  const { source, target } = decisionNamed(name);
  return `${source} → ${target}`;
}

/** Puts back what a step replaced. What has changed again since refuses it all, or with `partly` is left and named. */
export function planUndo(ledger: Ledger, id: number, partly: boolean): Plan & { left: string[] } {
  const step = ledger.all("step").get(String(id));
  if (!step) throw invalid(`The history has no step ${id}. Name one that it lists.`);
  const past = [...ledger.all("edits")].flatMap(([name, edits]) => (name.startsWith(`${id} `) ? edits : []));
  const isChanged = ([kind, name, before, after]: PastEdit): boolean =>
    ![after, digestOf(before)].includes(digestOf(currentOf(ledger, kind, name)));
  const changed = new Set(past.filter(isChanged));
  const left = [...changed].map(describe);
  if (left.length > 0 && !partly) {
    throw conflict(`${left[0]}${left.length > 1 ? ` and ${left.length - 1} more` : ""} changed again after that step`);
  }
  const edits = past.filter((edit) => !changed.has(edit)).map(([kind, name, value]) => ({ kind, name, value }) as Edit);
  return { action: "undo", summary: `Undid: ${step.summary}`, undoes: id, edits, left };
}
