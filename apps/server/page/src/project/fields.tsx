import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { figure, languageName } from "../wording.js";

const CODES =
  "ar bg ca cs da de el en es et fa fi fr he hi hr hu id it ja ko lt lv nl no pl pt ro ru sk sl sv th tr uk vi zh";
/** Those that termbases often keep apart. */
const LOCALES =
  "de-AT de-CH de-DE en-GB en-US es-419 es-ES es-MX fr-CA fr-FR nl-BE nl-NL pt-BR pt-PT sr-Cyrl sr-Latn zh-CN zh-HK zh-TW";

/** The first is the server's default. */
const TERM_COUNTS = [1000, 5000, 20_000, 50_000];

interface Props<Value> {
  value?: Value;
  disabled?: boolean;
  /** Resolves once `value` is what the server holds. */
  onChange: (value: Value) => Promise<void>;
}

interface SavedText {
  value: string;
  onInput(event: JSX.TargetedEvent<HTMLInputElement | HTMLSelectElement>): void;
  onChange(event: JSX.TargetedEvent<HTMLInputElement | HTMLSelectElement>): void;
}

/** A field shows what was entered until that is saved or refused, and else what the server holds. */
function useSaved(saved: string, save: (text: string) => Promise<void>): SavedText {
  const [entered, enter] = useState<string>();
  return {
    value: entered ?? saved,
    onInput: ({ currentTarget }) => enter(currentTarget.value),
    async onChange({ currentTarget: { value } }) {
      enter(value);
      await save(value);
      enter((latest) => (latest === value ? undefined : latest));
    },
  };
}

export function NameField({ value = "", onChange }: Props<string>): JSX.Element {
  // The server names a glossary after its files as they arrive. That name must not land under a cursor that is about to type.
  const [atFocus, hold] = useState<string>();
  const field = useSaved(atFocus ?? value, async (name) => {
    hold(undefined);
    if (name.trim()) await onChange(name);
  });
  return (
    <label class="field name">
      Name
      <input
        {...field}
        onFocus={({ currentTarget }) => hold(currentTarget.value)}
        onBlur={() => hold(undefined)}
        maxLength={100}
        placeholder="Optional"
        autocomplete="off"
        dir="auto"
      />
    </label>
  );
}

/** `null` has the language detected. */
export function LanguageField({
  label,
  value,
  disabled,
  onChange,
}: Props<string | null> & { label: string }): JSX.Element {
  const field = useSaved(value ?? "", (code) => onChange(code || null));
  const languages = [...new Set([...`${CODES} ${LOCALES}`.split(" "), ...(value ? [value] : [])])]
    .map((code) => ({ code, name: languageName(code.replaceAll("_", "-")) }))
    .sort((a, b) => a.name.localeCompare(b.name));
  return (
    <label class="field">
      {label}
      <select {...field} disabled={disabled}>
        <option value="">Detect</option>
        {languages.map(({ code, name }) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function LimitField({ value = TERM_COUNTS[0], disabled, onChange }: Props<number>): JSX.Element {
  const field = useSaved(String(value), (limit) => onChange(Number(limit)));
  return (
    <label class="field">
      Terms to find
      <select {...field} disabled={disabled}>
        {[...new Set([...TERM_COUNTS, value])]
          .sort((a, b) => a - b)
          .map((limit) => (
            <option key={limit} value={limit}>
              {figure(limit)}
            </option>
          ))}
      </select>
    </label>
  );
}
