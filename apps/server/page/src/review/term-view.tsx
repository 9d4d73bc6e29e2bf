import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { ModelInfo } from "../../../src/schemas/index.js";
import { type ConceptRequest, ConceptSection } from "../concept/concept-section.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/problem.js";
import { useRedraw } from "../parts/use-redraw.js";
import { Candidates } from "./candidates.js";
import { OwnTranslation } from "./own-translation.js";
import { Reasons } from "./reasons.js";
import type { Review } from "./review.js";
import { Segments } from "./segments.js";
import { Sentences } from "./sentences.js";
import { TermHeader } from "./term-header.js";

interface Props {
  review: Review;
  info: ModelInfo;
  field: RefObject<HTMLInputElement>;
  onDone: () => void;
  onRespell: () => void;
  onConcept: (request: ConceptRequest) => void;
}

export function TermView({ review, info, field, onDone, onRespell, onConcept }: Props): JSX.Element {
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
      <button type="button" class="button quiet back" onClick={() => review.browsing.showTerm(false)}>
        <Icon name="left" /> All terms
      </button>
      {!open && list.counts && list.total === 0 && (
        <div class="blank">
          <h2>No term to show</h2>
          <p>Change the search or the filters, or add a term.</p>
        </div>
      )}
      <article>
        {open && <TermHeader review={review} open={open} language={info.sourceLanguage} onRespell={onRespell} />}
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
        {open && open.state.status !== "dropped" && (
          <ConceptSection
            key={open.term.source}
            review={review}
            info={info}
            term={open.term.source}
            onEdit={onConcept}
          />
        )}
        {open?.term.segments && <Segments segments={open.term.segments} candidate={candidate} info={info} />}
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
