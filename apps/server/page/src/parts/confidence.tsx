import type { JSX } from "preact";
import { percent } from "../wording.js";

/** Decoration: the text beside it must say as much. */
export function Track({ share }: { share: number }): JSX.Element {
  return (
    <span class="track">
      <span style={{ width: percent(share) }} />
    </span>
  );
}

export function Confidence({ score }: { score: number }): JSX.Element {
  return (
    <span class="confidence">
      <Track share={score} />
      <span class="figure">{score < 0.01 ? "<1%" : percent(score)}</span>
    </span>
  );
}
