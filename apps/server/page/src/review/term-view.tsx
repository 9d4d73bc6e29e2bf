import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { ListedTerm, ModelInfo } from "../../../src/schemas/index.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/problem.js";
import { useRedraw } from "../parts/use-redraw.js";
import { writtenIn } from "../writing-direction.js";
import { Candidates } from "./candidates.js";
import { OwnTranslation } from "./own-translation.js";
import { Reasons } from "./reasons.js";
import type { Review } from "./review.js";
import { Sentences } from "./sentences.js";

interface Props {
  review: Review;
  info: ModelInfo;
  field: RefObject<HTMLInputElement>;
  onDone: () => void;
}

const PARTS_OF_SPEECH: Record<string, string | undefined> = {
  NOUN: "Noun",
  PROPN: "Name",
  VERB: "Verb",
  ADJ: "Adjective",
  ADV: "Adverb",
};

function Heading({ term, language }: { term: ListedTerm; language: string }): JSX.Element {
  const { source, partOfSpeech = "" } = term;
  const variants = term.variants?.filter((variant) => variant !== source) ?? [];
  return (
    <div>
      <h2 {...writtenIn(language, source)}>{source}</h2>
      <p class="muted clipped">
        {PARTS_OF_SPEECH[partOfSpeech] ?? "Term"}
        {variants.length > 0 && (
          <>
            {" · also written "}
            <bdi {...writtenIn(language, variants.join())}>{variants.join(", ")}</bdi>
          </>
        )}
      </p>
    </div>
  );
}

export function TermView({ review, info, field, onDone }: Props): JSX.Element {
  const { open, list, glossary } = review;
  const [pane, redraw] = [useRef<HTMLElement>(null), useRedraw()];
  const complete = (): void => void open?.complete().then(redraw);
  // A save that goes through shows that the server is back, if the term could not be fetched.
  useEffect(complete, [open, review.outbox.settled]);
  useLayoutEffect(() => pane.current?.scrollTo(0, 0), [open]);
  const candidate = open?.candidate;

  // The text box is there even with no term, so that what is typed ahead of a slow search is never read as commands.
  return (
    <section ref={pane} class={open ? "term" : "term vacant"} aria-label="Term">
      <button type="button" class="button quiet back" onClick={() => review.showTerm(false)}>
        <Icon name="left" /> All terms
      </button>
      {!open && list.counts && list.total === 0 && (
        <div class="blank">
          <h2>No term to show</h2>
          <p>Change the search or the filters, or look up any phrase.</p>
        </div>
      )}
      <article>
        {open && (
          <header>
            <Heading term={open.term} language={info.sourceLanguage} />
            <button type="button" class="button square" aria-label="Previous term" onClick={() => review.move(-1)}>
              <Icon name="up" />
            </button>
            <button type="button" class="button square" aria-label="Next term" onClick={() => review.move(1)}>
              <Icon name="down" />
            </button>
          </header>
        )}
        <div class="choices">
          <section>
            <h3 class="eyebrow">Translations{info.similarities && ", by similarity"}</h3>
            <div class="card candidates">
              {open && <Candidates review={review} open={open} language={info.targetLanguage} />}
              <OwnTranslation review={review} language={info.targetLanguage} field={field} onDone={onDone} />
            </div>
          </section>
          <section>
            {open?.error && <Problem message={open.error} onRetry={complete} />}
            {open?.isComplete && candidate && <Reasons candidate={candidate} info={info} />}
          </section>
        </div>
        {open && (
          <Sentences
            glossary={glossary}
            side="source"
            language={info.sourceLanguage}
            term={open.term.source}
            frequency={open.term.frequency}
          />
        )}
        {candidate && (
          <Sentences
            glossary={glossary}
            side="target"
            language={info.targetLanguage}
            term={candidate.target}
            frequency={candidate.frequency}
          />
        )}
      </article>
    </section>
  );
}
