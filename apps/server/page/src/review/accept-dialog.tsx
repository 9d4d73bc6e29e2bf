import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ModelInfo } from "../../../src/schemas/index.js";
import { call } from "../api/call.js";
import { useServerQuery } from "../api/query-client.js";
import { Dialog } from "../parts/dialog.js";
import { Problem } from "../parts/problem.js";
import { counted, percent } from "../wording.js";
import type { Review } from "./review.js";

interface Props {
  review: Review;
  info: ModelInfo;
  onClose: () => void;
}

/** High, since nobody looks at the pairs that are accepted here. */
const FIRST_MIN_SCORE = 0.9;

export function AcceptDialog({ review, info, onClose }: Props): JSX.Element {
  const [minScore, setMinScore] = useState(FIRST_MIN_SCORE);
  const { search } = review.filter;
  const { data, error, refetch } = useServerQuery({
    queryKey: ["acceptable", review.glossary, search, minScore],
    queryFn: async ({ signal }) => {
      await review.saved();
      const query = { search, minScore, status: "pending", limit: 0 } as const;
      return call("listTerms", { glossary: review.glossary, query, signal });
    },
  });
  return (
    <Dialog
      title="Accept all above a confidence"
      action={data ? `Accept ${counted(data.total, "term")}` : "Accept"}
      disabled={!data?.total}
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
      {error && <Problem message={error} onRetry={refetch} />}
    </Dialog>
  );
}
