import type { JSX } from "preact";
import { Problem } from "../parts/problem.js";
import { counted } from "../wording.js";
import type { Review } from "./review.js";

export function SaveProblems({ review: { outbox, decisions } }: { review: Review }): JSX.Element {
  const { failure, unsaved, refusals } = outbox;
  // One at a time: more would push the review off the screen.
  const [refusal, ...later] = refusals;
  const waiting = (
    <>
      <strong>{counted(unsaved, "decision")} not saved yet.</strong> {failure} Keep this page open: it goes on trying.
    </>
  );
  return (
    <>
      {failure && <Problem message={waiting} onRetry={() => outbox.flush()} />}
      {refusal && (
        <Problem message={`${refusal.message}${later.length > 0 ? ` (${later.length} more after this)` : ""}`}>
          {refusal.choices.map((choice) => (
            <button
              key={choice.label}
              type="button"
              class="button"
              // The second click of a double click would answer the next question.
              onClick={({ detail }) => detail > 1 || decisions.resolve(refusal, choice)}
            >
              {choice.label}
            </button>
          ))}
        </Problem>
      )}
    </>
  );
}
