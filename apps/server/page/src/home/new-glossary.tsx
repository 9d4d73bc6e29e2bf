import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../src/schemas/limits.js";
import { call, messageOf } from "../api/call.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/problem.js";
import { figure, languageName } from "../wording.js";
import { DropZone } from "./drop-zone.js";
import type { Picked } from "./dropped-files.js";

type Files = Record<"source" | "target" | "dictionary" | "terms", readonly Picked[]>;

const NO_FILES: Files = { source: [], target: [], dictionary: [], terms: [] };

const CODES =
  "ar bg ca cs da de el en es et fa fi fr he hi hr hu id it ja ko lt lv nl no pl pt ro ru sk sl sv th tr uk vi zh";
/** Those that termbases often keep apart. */
const LOCALES =
  "de-AT de-CH de-DE en-GB en-US es-419 es-ES es-MX fr-CA fr-FR nl-BE nl-NL pt-BR pt-PT sr-Cyrl sr-Latn zh-CN zh-HK zh-TW";

const LANGUAGES = `${CODES} ${LOCALES}`
  .split(" ")
  .map((code) => ({ code, name: languageName(code) }))
  .sort((a, b) => a.name.localeCompare(b.name));

/** The limits are checked here too, since a browser may not read the answer to an upload that is cut short. */
function whyNot(files: Files): string | undefined {
  const all = Object.values(files).flat();
  const empty = (["source", "target"] as const).find((side) => files[side].length === 0);
  if (empty) return `Add some ${empty} documents first.`;
  if (all.length > LIMITS.uploadFiles) return `There are more than ${figure(LIMITS.uploadFiles)} files. Choose fewer.`;
  if (all.reduce((total, { file }) => total + file.size, 0) <= LIMITS.uploadBytes) return undefined;
  return `The files come to more than ${LIMITS.uploadBytes / 2 ** 30} GB. Choose fewer.`;
}

function LanguageField({ label, name }: { label: string; name: string }): JSX.Element {
  return (
    <label class="field">
      {label}
      <select name={name}>
        <option value="">Detect</option>
        {LANGUAGES.map(({ code, name }) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function NewGlossary({ onStarted }: { onStarted: () => void }): JSX.Element {
  const [files, setFiles] = useState(NO_FILES);
  const [upload, setUpload] = useState<AbortController>();
  const [problem, setProblem] = useState<string>();
  const holding = (field: keyof Files) => ({
    files: files[field],
    onChange(picked: readonly Picked[]): void {
      setFiles((last) => ({ ...last, [field]: picked }));
      setProblem(undefined);
    },
  });

  async function submit(event: JSX.TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const [form, refusal, stop] = [event.currentTarget, whyNot(files), new AbortController()];
    setProblem(refusal);
    if (refusal || upload) return;
    const body = new FormData(form);
    for (const [field, picked] of Object.entries(files)) {
      for (const { file, path } of picked) body.append(field, file, path);
    }
    setUpload(stop);
    try {
      await call("createJob", { body, signal: stop.signal });
      setFiles(NO_FILES);
      form.reset();
      onStarted();
    } catch (error) {
      if (!stop.signal.aborted) setProblem(messageOf(error));
    }
    setUpload(undefined);
  }

  const drop = "Drop PDF, Office, HTML, text or ZIP files, or a folder";
  return (
    <form class="card new-glossary" onSubmit={submit}>
      <DropZone title="Source documents" hint={drop} side="source" {...holding("source")} />
      <DropZone title="Target documents" hint={drop} side="target" {...holding("target")} />
      <DropZone title="Dictionary" hint="Optional: Excel, CSV, TBX or TMX" {...holding("dictionary")} />
      <DropZone title="Terms to translate" hint="Optional: one term a line" {...holding("terms")} />
      {problem && <Problem message={problem} />}
      <footer>
        <label class="field wide">
          Name
          <input name="name" maxLength={100} placeholder="Optional" autocomplete="off" dir="auto" />
        </label>
        <LanguageField label="From" name="sourceLanguage" />
        <LanguageField label="Into" name="targetLanguage" />
        <label class="field">
          Terms to find
          <select name="limit" disabled={files.terms.length > 0}>
            {[1000, 5000, 20_000, 50_000].map((limit) => (
              <option key={limit} value={limit}>
                Up to {figure(limit)}
              </option>
            ))}
          </select>
        </label>
        {upload ? (
          <button key="stop" type="button" class="button" onClick={() => upload.abort()}>
            <Icon name="working" /> Stop sending
          </button>
        ) : (
          <button key="start" type="submit" class="button primary">
            Find the glossary
          </button>
        )}
      </footer>
    </form>
  );
}
