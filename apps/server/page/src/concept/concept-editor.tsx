import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ModelInfo, RevisedConcept } from "../../../src/schemas/index.js";
import { call, isConflict } from "../api/call.js";
import { Dialog } from "../parts/dialog.js";
import { Problem } from "../parts/problem.js";
import { useEvent } from "../parts/use-event.js";
import { quoted } from "../wording.js";
import { ConceptCard } from "./concept-card.js";
import { DescriptionFields } from "./description-fields.js";
import { type Concept, finished } from "./draft.js";
import { languagesOf } from "./languages.js";
import type { Reviewing } from "./reviewing.js";
import { TermFields } from "./term-fields.js";

interface Props {
  review: Reviewing;
  info: ModelInfo;
  /** The source term from which the concept was opened. */
  term: string;
  /** The state that saving replaces. A new concept has none. */
  seen?: RevisedConcept;
  start: Concept;
  onClose: () => void;
}

const bringIntoView = (element: Element | null): void => element?.scrollIntoView();

export function ConceptEditor({ review, info, term, onClose, ...first }: Props): JSX.Element {
  const { glossary } = review;
  const [start] = useState(first.start);
  const [draft, setDraft] = useState(start);
  const [seen, setSeen] = useState(first.seen);
  // After a conflict `seen` is the other reviewer's version, and saving waits for a choice.
  const [conflict, setConflict] = useState<"open" | "replace">();
  const [languages, setLanguages] = useState(() =>
    languagesOf(
      info,
      start.terms.map(({ language }) => language),
    ),
  );
  const hasDraft = draft !== start;
  const isDeleting = seen !== undefined && draft.terms.length === 0;
  useEvent(window, "beforeunload", (event) => hasDraft && event.preventDefault());

  /** Whether the concept is now another than the one that was seen. If so, that one is shown. */
  async function isOvertaken(): Promise<boolean> {
    const query = seen ? { id: seen.concept.id } : { term };
    const now: RevisedConcept | undefined = (await call("listConcepts", { glossary, query })).concepts[0];
    if (now?.revision === seen?.revision) return false;
    setSeen(now);
    setConflict("open");
    return true;
  }

  async function save(): Promise<"stay" | undefined> {
    const { id } = seen?.concept ?? draft;
    const concept = finished({ ...draft, id });
    // A new concept has a new id, so the server cannot tell that somebody has begun one for the same term.
    if (!seen && (await isOvertaken())) return "stay";
    try {
      const changes = [{ id, was: seen?.revision ?? null, concept }];
      review.made((await call("editConcepts", { glossary, body: { changes } })).step);
    } catch (error) {
      if (isConflict(error) && (await isOvertaken())) return "stay";
      throw error;
    }
  }

  function startFrom(theirs: Concept): void {
    setDraft(theirs);
    setLanguages(
      languagesOf(
        info,
        theirs.terms.map(({ language }) => language),
      ),
    );
    setConflict(undefined);
  }

  return (
    <Dialog
      title={`The concept of ${quoted(term)}`}
      action={isDeleting ? "Delete the concept" : "Save"}
      disabled={conflict === "open"}
      hasDraft={hasDraft}
      wide
      onSubmit={save}
      onClose={onClose}
    >
      <DescriptionFields
        glossary={glossary}
        term={term}
        language={info.sourceLanguage}
        draft={draft}
        onChange={setDraft}
      />
      {languages.map((language, place) => (
        <TermFields key={language} language={language} isSource={place === 0} draft={draft} onChange={setDraft} />
      ))}
      {seen && !isDeleting && (
        <button type="button" class="button quiet adding removing" onClick={() => setDraft({ ...draft, terms: [] })}>
          Remove all terms
        </button>
      )}
      {conflict && (
        <div class="overtaken" ref={bringIntoView}>
          <Problem
            message={`This concept was ${seen ? "changed" : "deleted"} in another tab or by somebody else, so yours is not saved.`}
          >
            {seen && (
              <button type="button" class="button" onClick={() => startFrom(seen.concept)}>
                Start from theirs
              </button>
            )}
          </Problem>
          <label class="tick">
            <input
              type="checkbox"
              checked={conflict === "replace"}
              onChange={({ currentTarget }) => setConflict(currentTarget.checked ? "replace" : "open")}
            />
            Replace theirs with mine
          </label>
          {seen && <ConceptCard concept={seen.concept} info={info} />}
        </div>
      )}
    </Dialog>
  );
}
