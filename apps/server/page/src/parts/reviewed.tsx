import type { JSX } from "preact";
import type { Counts } from "../../../src/schemas/index.js";
import { figure } from "../wording.js";

export function Reviewed({ counts: { all, pending }, language }: { counts: Counts; language?: string }): JSX.Element {
  return (
    <div class="reviewed">
      <span>
        {figure(all - pending)} of {figure(all)} reviewed{language && ` in ${language}`}
      </span>
      <progress aria-label="Reviewed" value={all - pending} max={all || 1} />
    </div>
  );
}
