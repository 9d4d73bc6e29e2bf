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

/** High, since nobody looks at the pairs that are accepted here. A share of the highest score in the list. */
const FIRST_MIN_SCORE = 0.9;
/** How often the count is asked for while the server still ranks terms again. */
const UNSETTLED_MS = 500;

/** Acts on the list as it is filtered, and on just as many terms as its button says. */
export function AcceptDialog({ review, info, onClose }: Props): JSX.Element {
  const { glossary } = review;
  const { status: _, order: __, ...shown } = review.browsing.filter;
  const { minScore: least, maxScore: most = 1 } = shown;
  const [minScore, setMinScore] = useState(least ?? FIRST_MIN_SCORE * most);
  const filter = { ...shown, search: shown.search || undefined, minScore };
  const { data, error, refetch } = useServerQuery({
    queryKey: ["acceptable", glossary, filter],
    queryFn: async ({ signal }) => {
      await review.saved();
      return call("listTerms", { glossary, query: { ...filter, status: "pending", limit: 0 }, signal });
    },
    refetchInterval: ({ state }) => state.data?.settled === false && UNSETTLED_MS,
  });
  const expected = data?.settled ? data.total : undefined;

  async function accept(_: FormData, cancelled: AbortSignal): Promise<void> {
    const { step } = await call("acceptAbove", { glossary, body: { ...filter, expected } }).catch((error) => {
      refetch();
      review.freshness.refresh();
      throw error;
    });
    // A request cannot be called back, so Cancel undoes what it did.
    if (cancelled.aborted && step) review.decisions.undoStep(step);
    else review.made(step);
  }

  return (
    <Dialog
      title="Accept all above a confidence"
      action={expected === undefined ? "Counting…" : `Accept ${counted(expected, "term")}`}
      disabled={!expected}
      canStop
      onSubmit={accept}
      onClose={onClose}
    >
      <p class="muted">
        Each term that reaches this confidence gets its first translation. Only unreviewed terms that pass your search
        and filters are touched. One Undo takes them all back.
        {info.similarities && <strong> This glossary's scores are similarities: a high one may well be wrong.</strong>}
      </p>
      <label class="field">
        At least {percent(minScore)} confidence{most < 1 && `, and at most ${percent(most)}`}
        <input
          type="range"
          min={Math.round(100 * (least ?? most / 2))}
          max={Math.min(99, Math.round(100 * most))}
          value={Math.round(100 * minScore)}
          onInput={({ currentTarget }) => setMinScore(currentTarget.valueAsNumber / 100)}
        />
      </label>
      {error && <Problem message={error} onRetry={refetch} />}
    </Dialog>
  );
}
