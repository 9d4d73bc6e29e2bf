import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ModelInfo } from "../../../src/schemas/index.js";
import { call } from "../api/call.js";
import { useAnswer } from "../api/use-answer.js";
import { Dialog } from "../parts/dialog.js";
import { Problem } from "../parts/problem.js";
import { counted, percent } from "../wording.js";
import type { Review } from "./review.js";

interface Props {
  review: Review;
  info: ModelInfo;
  onClose: () => void;
}

export function AcceptDialog({ review, info, onClose }: Props): JSX.Element {
  const [minScore, setMinScore] = useState(0.9);
  const { search } = review.filter;
  const { value, error, renew } = useAnswer(
    async (signal) => {
      await review.saved();
      const query = { search, minScore, status: "pending", limit: 0 } as const;
      return call("listTerms", { params: { model: review.model }, query, signal });
    },
    [minScore],
  );
  return (
    <Dialog
      title="Accept all above a confidence"
      action={value ? `Accept ${counted(value.total, "term")}` : "Accept"}
      disabled={!value?.total}
      onSubmit={() => review.acceptAbove(minScore)}
      onClose={onClose}
    >
      <p class="muted">
        Each term that you have not reviewed{search && ` and that matches “${search}”`} gets its best translation, if
        that is likely enough. One Undo takes them all back.
        {info.similarities && <strong> This model's scores are similarities: a high one may well be wrong.</strong>}
      </p>
      <label class="field">
        At least {percent(minScore)} confidence
        <input
          type="range"
          min={50}
          max={99}
          value={Math.round(100 * minScore)}
          onInput={({ currentTarget }) => setMinScore(currentTarget.valueAsNumber / 100)}
        />
      </label>
      {error && <Problem message={error} onRetry={renew} />}
    </Dialog>
  );
}
