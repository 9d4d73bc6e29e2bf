import type { JSX } from "preact";
import type { ModelInfo } from "../../../src/schemas/index.js";
import { languageName } from "../wording.js";
import { writtenIn } from "../writing-direction.js";
import type { Concept, ConceptTerm } from "./draft.js";
import { languagesOf } from "./languages.js";

/** A term without a status is approved, and comes after the preferred one. */
const ORDER = ["preferred", undefined, "admitted", "forbidden"];

/** TBX writes its values as one word, such as `fullForm`. */
const spelledOut = (value: string): string =>
  value.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

function Term({ term }: { term: ConceptTerm }): JSX.Element {
  const { language, text, status, gender, type, doNotTranslate, notes = [] } = term;
  const remarks = [status, gender, type, doNotTranslate && "do not translate"].flatMap((one) => one || []);
  return (
    <li class={status}>
      <bdi {...writtenIn(language, text)}>{text}</bdi>{" "}
      <span class="muted">{[...remarks.map(spelledOut), ...notes].join(" · ")}</span>
    </li>
  );
}

interface Props {
  concept: Concept;
  info: ModelInfo;
}

/** A concept to read, with its languages side by side. */
export function ConceptCard({ concept, info }: Props): JSX.Element {
  const { subject, definition, notes = [], terms, sections = [] } = concept;
  const tags = terms.map(({ language }) => language);
  return (
    <div class="card concept">
      {(definition || subject || notes.length > 0) && (
        <header>
          {definition && (
            <p class="definition" dir="auto">
              {definition}
            </p>
          )}
          {subject && (
            <p class="muted">
              Subject: <bdi>{subject}</bdi>
            </p>
          )}
          {notes.map((note, place) => (
            <p key={place} class="muted">
              Note: <bdi>{note}</bdi>
            </p>
          ))}
        </header>
      )}
      <dl>
        {languagesOf(info, tags).map((language) => {
          const own = terms
            .filter((term) => term.language === language)
            .sort((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status));
          const section = sections.find((one) => one.language === language);
          return (
            <div key={language}>
              <dt class="eyebrow">{languageName(language)}</dt>
              <dd>
                {own.length === 0 && <span class="muted">No term yet</span>}
                <ul>
                  {own.map((term, place) => (
                    <Term key={place} term={term} />
                  ))}
                </ul>
                {[section?.definition ?? [], section?.notes ?? []].flat().map((text, place) => (
                  <p key={place} class="muted" {...writtenIn(language, text)}>
                    {text}
                  </p>
                ))}
              </dd>
            </div>
          );
        })}
      </dl>
    </div>
  );
}
