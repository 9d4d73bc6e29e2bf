// What the reviewer is told of an action that the server did not take, and what they may choose.
import { type CallError, call, type Glossary } from "../api/call.js";
import { counted, quoted } from "../wording.js";
import { isolated } from "../writing-direction.js";
import { type Action, type NamedChange, termOf } from "./action.js";

export interface Choice {
  readonly label: string;
  /** What is done in place of the refused action, if anything. */
  readonly action?: Action;
}

export interface Refusal {
  readonly action: Action;
  readonly message: string;
  readonly choices: readonly Choice[];
}

const VERBS = { accepted: "Accepted", rejected: "Rejected", reopened: "Reopened" };
const COMMANDS = { accepted: "Accept", rejected: "Reject", reopened: "Reopen" };

/** For changes of one term to one status. */
export function deciding(changes: readonly NamedChange[], remark = ""): Action {
  const [{ source, target, status }] = changes;
  const what = changes.length === 1 ? isolated(target) : counted(changes.length, "translation");
  return { summary: `${VERBS[status ?? "reopened"]} ${isolated(source)} → ${what}${remark}`, changes };
}

export function plainRefusal(action: Action, { message }: CallError): Refusal {
  const choices = [{ label: "Dismiss" }];
  if (!action.drop?.dropped) return { action, message: `Not saved: ${action.summary}. ${message}`, choices };
  const remedy = "Take it out of its concept first, or delete the concept.";
  return { action, message: `${quoted(action.drop.term)} is in the termbase, so it stays a term. ${remedy}`, choices };
}

async function decisionConflict(glossary: Glossary, action: Action, source: string): Promise<Refusal | undefined> {
  const { decisions, status } = await call("getTerm", { glossary, query: { term: source, top: 1 } });
  const open = (action.changes ?? []).flatMap((change) => {
    const now = decisions.find(({ target }) => target === change.target)?.status ?? null;
    return now === change.status ? [] : [{ change: { ...change, was: now }, clashes: now !== change.was }];
  });
  if (open.length === 0) return undefined;
  const mine = deciding(open.map(({ change }) => change));
  const command = COMMANDS[open[0].change.status ?? "reopened"];
  if (status === "dropped" && !open.some(({ clashes }) => clashes)) {
    const restoring = { ...mine, drop: { term: source, dropped: false } };
    const choices = [{ label: "Leave it so" }, { label: `Restore it and ${command.toLowerCase()}`, action: restoring }];
    return { action, message: `${quoted(source)} is marked as not a term.`, choices };
  }
  const clashing = open.some(({ clashes }) => clashes) ? open.filter(({ clashes }) => clashes) : open;
  const rest = open.filter((one) => !clashing.includes(one)).map(({ change }) => change);
  const told = clashing.map(({ change }) => `${quoted(source, change.target)} was ${change.was ?? "reopened"}`);
  return {
    action,
    message: `${told.join(", and ")} in another tab or by somebody else. Your ${action.undoes ? "undo" : "decision"} is not saved.`,
    choices: [
      { label: "Keep theirs", action: rest.length > 0 ? deciding(rest) : undefined },
      { label: `${command} it anyway`, action: mine },
    ],
  };
}

/** A term's accepted translations go with it, also those in other languages, so they are named first. */
async function dropConflict(glossary: Glossary, action: Action, term: string): Promise<Refusal> {
  const [seen] = (await call("listConcepts", { glossary, query: { term } })).concepts;
  const others = seen?.concept.terms.filter(({ text }) => text !== term).map(({ text }) => quoted(text)) ?? [];
  const anyway = { summary: action.summary, drop: { term, dropped: true, was: seen?.revision ?? null } };
  return {
    action,
    message: `${quoted(term)} has accepted translations, which would go with it: ${others.join(", ")}.`,
    choices: [{ label: "Keep the term" }, { label: "Drop it anyway", action: anyway }],
  };
}

/** For the undo of a drop, or of a restoring, that somebody else had made first. */
function sharedDrop(action: Action, drop: NonNullable<Action["drop"]>): Refusal {
  const theirs = drop.dropped ? "restored" : "marked as not a term";
  return {
    action,
    message: `${quoted(drop.term)} was ${theirs} in another tab or by somebody else too. Your undo is not saved.`,
    choices: [{ label: "Keep theirs" }, { label: "Undo it anyway", action: { summary: action.summary, drop } }],
  };
}

/** Nothing, if it turns out that all is as the action wanted. */
export async function findConflict(
  glossary: Glossary,
  action: Action,
  error?: CallError,
): Promise<Refusal | undefined> {
  const term = termOf(action);
  if (term && action.changes) return decisionConflict(glossary, action, term);
  if (term && action.drop?.dropped && !action.undoes) return dropConflict(glossary, action, term);
  if (action.drop && !error) return sharedDrop(action, action.drop);
  const [cause] = (error?.message ?? "").split(", so nothing was changed");
  const rest = { summary: `${action.summary}, but for what changed since`, undoes: action.undoes, partly: true };
  return {
    action,
    message: `${cause}, so nothing was undone. To undo all of it, first undo the later step in the history.`,
    choices: [{ label: "Leave it" }, { label: "Undo the rest", action: rest }],
  };
}
