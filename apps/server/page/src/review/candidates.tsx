import type { JSX } from "preact";
import { Confidence } from "../parts/confidence.js";
import { Icon } from "../parts/icon.js";
import { writtenIn } from "../writing-direction.js";
import type { OpenTerm } from "./open-term.js";
import type { Review } from "./review.js";

interface Props {
  review: Review;
  open: OpenTerm;
  language: string;
}

const VERDICTS = [
  ["accepted", "Accept"],
  ["rejected", "Reject"],
] as const;

export function Candidates({ review, open, language }: Props): JSX.Element {
  const { candidates } = open.state;
  if (candidates.length === 0) return <p class="blank">No translation was found. You can type one.</p>;
  return (
    <ol aria-label="Translations">
      {candidates.map(({ target, score, verdict }, place) => (
        <li
          key={`${open.term.source}\n${target}`}
          class={`${verdict ?? ""} ${target === open.picked ? "selected" : ""}`}
        >
          <button
            type="button"
            class="pick"
            aria-current={target === open.picked}
            onClick={() => review.decisions.choose(open, target)}
          >
            <kbd>{place + 1}</kbd>
            <span class="wording" {...writtenIn(language, target)}>
              {target}
            </span>
            {score !== undefined && <Confidence score={score} />}
          </button>
          {VERDICTS.map(([status, label]) => (
            <button
              key={status}
              type="button"
              class={`button quiet square verdict ${status}`}
              aria-label={`${label} ${target}`}
              aria-pressed={verdict === status}
              title={verdict === status ? "Take this decision back" : label}
              // The second click of a double click would take the decision back.
              onClick={({ detail }) =>
                detail > 1 || review.decisions.choose(open, target, verdict === status ? null : status)
              }
            >
              <Icon name={status} />
            </button>
          ))}
        </li>
      ))}
    </ol>
  );
}
