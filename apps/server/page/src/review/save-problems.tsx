import type { JSX } from "preact";
import { Problem } from "../parts/problem.js";
import { counted } from "../wording.js";
import type { Outbox } from "./outbox.js";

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
            .slice(0, 3)
            .map(({ change, reason }) => `“${change.source} → ${change.target}” was not saved. ${reason}`)
            .concat(refused.length > 3 ? [`The same goes for ${counted(refused.length - 3, "other")}.`] : [])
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
