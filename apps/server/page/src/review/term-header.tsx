import type { JSX } from "preact";
import { Icon } from "../parts/icon.js";
import { quoted } from "../wording.js";
import { writtenIn } from "../writing-direction.js";
import type { OpenTerm } from "./open-term.js";
import type { Review } from "./review.js";

interface Props {
  review: Review;
  open: OpenTerm;
  language: string;
  onRespell: () => void;
}

const PARTS_OF_SPEECH: Record<string, string | undefined> = {
  NOUN: "Noun",
  PROPN: "Name",
  VERB: "Verb",
  ADJ: "Adjective",
  ADV: "Adverb",
};

export function TermHeader({ review, open, language, onRespell }: Props): JSX.Element {
  const { source, partOfSpeech = "" } = open.term;
  const variants = open.term.variants?.filter((variant) => variant !== source) ?? [];
  const { status, candidates } = open.state;
  const isDropped = status === "dropped";
  const move = (step: 1 | -1): JSX.Element => (
    <button
      type="button"
      class="button square"
      aria-label={step === 1 ? "Next term" : "Previous term"}
      onClick={() => review.browsing.move(step)}
    >
      <Icon name={step === 1 ? "down" : "up"} />
    </button>
  );
  return (
    <header class={isDropped ? "dropped" : undefined}>
      <div class="title">
        <h2 {...writtenIn(language, source)}>{source}</h2>
        <p class="muted clipped">
          {isDropped ? "Not a term: it is left out of exports" : (PARTS_OF_SPEECH[partOfSpeech] ?? "Term")}
          {variants.length > 0 && (
            <>
              {" · also written "}
              <bdi {...writtenIn(language, variants.join())}>{variants.join(", ")}</bdi>
            </>
          )}
        </p>
      </div>
      <div class="actions">
        <button type="button" class="button" disabled={isDropped} onClick={onRespell}>
          Respell
        </button>
        {/* The next term's button comes under the pointer, where the second click of a double click would drop it too. */}
        <button type="button" class="button" onClick={({ detail }) => detail > 1 || review.decisions.drop(open)}>
          {isDropped ? "Restore" : "Not a term"}
        </button>
      </div>
      <div class="actions moves">
        {move(-1)}
        {move(1)}
      </div>
      {open.isUnlisted && !isDropped && candidates.every(({ verdict }) => !verdict) && (
        <p class="offer">
          <span>{quoted(source)} is not in the glossary. To add it, accept or type a translation.</span>
        </p>
      )}
    </header>
  );
}
