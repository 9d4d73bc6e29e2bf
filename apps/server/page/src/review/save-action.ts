import { CallError, call, type Glossary, isConflict } from "../api/call.js";
import type { Action } from "./action.js";
import { findConflict, plainRefusal, type Refusal } from "./refusals.js";

/** Invalid, and too large: sending the same again cannot change these. */
const REFUSING_STATUSES = [400, 413];

/** Gives whether the action is surely carried out. If not, somebody else was there first. */
async function send(glossary: Glossary, action: Action): Promise<boolean> {
  const { changes, drop, undoes, partly } = action;
  if (undoes?.step !== undefined) {
    action.step = (await call("undo", { glossary, body: { step: undoes.step, partly } })).step?.id;
    return action.step !== undefined || !changes;
  }
  // An action that made no step met the same decision by somebody else, which its undo must not withdraw unasked.
  if (undoes && !undoes.isRepeated && (changes || drop)) return false;
  if (drop) action.step = (await call("drop", { glossary, body: { terms: [drop] } })).step?.id;
  if (changes) action.step = (await call("decide", { glossary, body: { changes: [...changes] } })).step?.id;
  return true;
}

/** Gives the refusal, if the server will not take the action as it is. Throws if it is worth sending again. */
export async function saveAction(glossary: Glossary, action: Action): Promise<Refusal | undefined> {
  try {
    if (await send(glossary, action)) return undefined;
  } catch (error) {
    if (isConflict(error)) return findConflict(glossary, action, error as CallError);
    if (error instanceof CallError && REFUSING_STATUSES.includes(error.status)) return plainRefusal(action, error);
    throw error;
  }
  return findConflict(glossary, action);
}
