import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LIMITS } from "../../../src/schemas/limits.js";
import { Icon } from "../parts/icon.js";
import { languageName } from "../wording.js";
import { writtenIn } from "../writing-direction.js";
import { type Concept, type ConceptTerm, withChangedTerm, withTerm } from "./draft.js";
import { baseOf } from "./languages.js";

interface Props {
  language: string;
  isSource: boolean;
  draft: Concept;
  onChange: (draft: Concept) => void;
}

/** TBX-Basic's values. */
const STATUSES = ["preferred", "admitted", "forbidden"] as const;
const GENDERS = ["masculine", "feminine", "neuter", "other"];
/** Common languages whose nouns have no gender. Any other is offered one. */
const GENDERLESS = ["en", "zh", "ja", "ko", "fi", "et", "hu", "tr", "fa", "id", "ms", "th", "vi"];

interface ChoiceProps<Value> {
  label: string;
  none: string;
  value?: Value;
  values: readonly Value[];
  onChange: (value?: Value) => void;
}

/** A value that a client's file brought stays on offer. */
function Choice<Value extends string>({ label, none, value, values, onChange }: ChoiceProps<Value>): JSX.Element {
  const offered = [...new Set([undefined, ...values, value])];
  return (
    <select
      aria-label={label}
      value={value ?? ""}
      onChange={(event) => onChange(offered[event.currentTarget.selectedIndex])}
    >
      {offered.map((one) => (
        <option key={one} value={one ?? ""}>
          {one ? one[0].toUpperCase() + one.slice(1) : none}
        </option>
      ))}
    </select>
  );
}

/** A concept's terms in one language. */
export function TermFields({ language, isSource, draft, onChange }: Props): JSX.Element {
  const name = languageName(language);
  const own = draft.terms.filter((term) => term.language === language);
  const [group, wasAdded] = [useRef<HTMLFieldSetElement>(null), useRef(false)];
  useLayoutEffect(() => {
    if (wasAdded.current) [...(group.current?.querySelectorAll<HTMLElement>("input[lang]") ?? [])].at(-1)?.focus();
    wasAdded.current = false;
  });

  function row(term: ConceptTerm, place: number): JSX.Element {
    const change = (fields: Partial<ConceptTerm>): void => onChange(withChangedTerm(draft, term, fields));
    const called = term.text || "the new term";
    return (
      <div key={place} class="term-fields">
        <input
          aria-label={`${name} term ${place + 1}`}
          {...writtenIn(language)}
          autocomplete="off"
          autocapitalize="off"
          maxLength={LIMITS.termCharacters}
          value={term.text}
          onInput={({ currentTarget }) => change({ text: currentTarget.value })}
        />
        <div>
          <Choice
            label={`Status of ${called}`}
            none="Status…"
            value={term.status}
            values={STATUSES}
            onChange={(status) => change({ status })}
          />
          {(term.gender || !GENDERLESS.includes(baseOf(language))) && (
            <Choice
              label={`Gender of ${called}`}
              none="Gender…"
              value={term.gender}
              values={GENDERS}
              onChange={(gender) => change({ gender })}
            />
          )}
          {(isSource || term.doNotTranslate) && (
            <label class="tick">
              <input
                type="checkbox"
                aria-label={`Do not translate ${called}`}
                checked={term.doNotTranslate === true}
                onChange={({ currentTarget }) => change({ doNotTranslate: currentTarget.checked || undefined })}
              />
              Do not translate
            </label>
          )}
        </div>
        <button
          type="button"
          class="button quiet square"
          aria-label={`Remove ${called}`}
          title="Remove"
          // The next row's button comes under the pointer.
          onClick={({ detail }) =>
            detail > 1 || onChange({ ...draft, terms: draft.terms.filter((other) => other !== term) })
          }
        >
          <Icon name="rejected" />
        </button>
      </div>
    );
  }

  return (
    <fieldset ref={group} class="terms-of-language">
      <legend>{name}</legend>
      {own.map(row)}
      <button
        type="button"
        class="button quiet adding"
        aria-label={`${own.length > 0 ? "Add a synonym" : "Add a term"} in ${name}`}
        onClick={() => {
          wasAdded.current = true;
          onChange(withTerm(draft, { language, text: "" }));
        }}
      >
        <Icon name="plus" /> {own.length > 0 ? "Add a synonym" : "Add a term"}
      </button>
    </fieldset>
  );
}
