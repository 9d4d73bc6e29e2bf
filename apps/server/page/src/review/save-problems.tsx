import type { JSX } from "preact";
import { Problem } from "../parts/problem.js";
import { counted } from "../wording.js";
import { isolated } from "../writing-direction.js";
import type { Outbox } from "./outbox.js";

/** Refusals that are spelled out. More would push the review off the screen. */
const LISTED = 3;

export function SaveProblems({ outbox }: { outbox: Outbox }): JSX.Element {
  const { failure, unsaved, refused } = outbox;
  const waiting = (
    <>
      <strong>{counted(unsaved, "decision")} not saved yet.</strong> {failure} Keep this page open: it goes on trying.
    </>
  );
  return (
    <>
      {failure && <Problem message={waiting} onRetry={() => outbox.flush()} />}
      {refused.length > 0 && (
        <Problem
          message={refused
            .slice(0, LISTED)
            .map(
              ({ change, reason }) =>
                `“${isolated(change.source)} → ${isolated(change.target)}” was not saved. ${reason}`,
            )
            .concat(refused.length > LISTED ? [`The same goes for ${counted(refused.length - LISTED, "other")}.`] : [])
            .join(" ")}
        >
          <button type="button" class="button" onClick={() => outbox.dismissRefusals()}>
            Dismiss
          </button>
        </Problem>
      )}
    </>
  );
}
