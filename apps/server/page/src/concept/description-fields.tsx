import type { JSX } from "preact";
import { call, type Glossary } from "../api/call.js";
import { useServerQuery } from "../api/query-client.js";
import { writtenIn } from "../writing-direction.js";
import type { Concept } from "./draft.js";

interface Props {
  glossary: Glossary;
  term: string;
  language: string;
  draft: Concept;
  onChange: (draft: Concept) => void;
}

/** A concept's definition, with the documents' defining sentences on offer, its subject and its notes. */
export function DescriptionFields({ glossary, term, language, draft, onChange }: Props): JSX.Element {
  const { data } = useServerQuery({
    queryKey: ["definitions", glossary, term],
    queryFn: ({ signal }) => call("definitions", { glossary, query: { term }, signal }),
  });
  const offered = draft.definition
    ? []
    : (data?.examples.map(({ before, match, after }) => before + match + after) ?? []);
  // There is always an empty box for one more note.
  const notes = draft.notes?.at(-1) === "" ? draft.notes : [...(draft.notes ?? []), ""];
  return (
    <>
      <label class="field">
        Definition
        <textarea
          dir="auto"
          value={draft.definition ?? ""}
          onInput={({ currentTarget }) => onChange({ ...draft, definition: currentTarget.value })}
        />
      </label>
      {offered.length > 0 && (
        <ul class="offers" aria-label="Sentences of the documents that may define it">
          {offered.map((sentence) => (
            <li key={sentence} class="offer">
              <q {...writtenIn(language, sentence)}>{sentence}</q>
              <button type="button" class="button" onClick={() => onChange({ ...draft, definition: sentence })}>
                Use as definition
              </button>
            </li>
          ))}
        </ul>
      )}
      <div class="subject-and-notes">
        <label class="field">
          Subject
          <input
            dir="auto"
            value={draft.subject ?? ""}
            onInput={({ currentTarget }) => onChange({ ...draft, subject: currentTarget.value })}
          />
        </label>
        <fieldset class="field">
          <legend>Notes</legend>
          {notes.map((note, place) => (
            <textarea
              key={place}
              aria-label={`Note ${place + 1}`}
              placeholder="Add a note"
              rows={1}
              dir="auto"
              value={note}
              onInput={({ currentTarget }) => onChange({ ...draft, notes: notes.with(place, currentTarget.value) })}
            />
          ))}
        </fieldset>
      </div>
    </>
  );
}
