import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ExportQuery, ModelInfo } from "../../../src/schemas/index.js";
import { call, send } from "../api/call.js";
import { useServerQuery } from "../api/query-client.js";
import { languagesOf } from "../concept/languages.js";
import { Dialog } from "../parts/dialog.js";
import { Problem } from "../parts/problem.js";
import { saveFile } from "../parts/save-file.js";
import { counted, direction, languageName } from "../wording.js";
import type { Review } from "./review.js";

interface Props {
  review: Review;
  info: ModelInfo;
  onClose: () => void;
}

/** In the order of the menu. A format that is missing here comes last, under the server's name for it. */
const FORMATS = new Map([
  ["tbx2", "TBX 2, for most termbases"],
  ["tbx3", "TBX 3, for newer termbases"],
  ["xlsx", "Excel workbook"],
  ["csv", "CSV, for spreadsheets"],
  ["tmx", "TMX, for translation memories"],
  ["xliff", "XLIFF, for translation editors"],
  ["deepl", "DeepL glossary"],
  ["tsv", "Tab-separated text"],
  ["jsonl", "JSON Lines, for programs"],
  ["moses", "Moses phrase table"],
]);

/** The formats that always hold concepts, and those that hold either concepts or one pair's rows. */
const OF_CONCEPTS = ["tbx2", "tbx3"];
const OF_EITHER = ["xlsx", "csv", "tmx", "tsv", "jsonl"];

const SCOPES = {
  accepted: { include: "accepted" },
  best: { include: "unrejected", top: 1 },
  all: { include: "unrejected" },
} satisfies Record<string, Omit<ExportQuery, "format">>;

export function ExportDialog({ review, info, onClose }: Props): JSX.Element {
  const { glossary } = review;
  const [chosen, choose] = useState<keyof typeof SCOPES>();
  const [format, setFormat] = useState("tbx2");
  const [wantsConcepts, setWantsConcepts] = useState(false);
  const [leftOut, setLeftOut] = useState<readonly string[]>([]);
  const { data, error, refetch } = useServerQuery({
    queryKey: ["export choices", glossary],
    queryFn: async ({ signal }) => {
      await review.saved();
      const [{ counts, new: newTerms }, termbase, { formats }] = await Promise.all([
        call("listTerms", { glossary, query: { limit: 0 }, signal }),
        call("listConcepts", { glossary, query: { limit: 0 }, signal }),
        call("about", { signal }),
      ]);
      return { counts, newTerms, termbase, extensions: new Map(formats.map((one) => [one.name, one.extension])) };
    },
  });
  const ofConcepts = OF_CONCEPTS.includes(format) || (wantsConcepts && OF_EITHER.includes(format));
  const approved = ofConcepts ? data?.termbase.total : data?.counts.accepted;
  const scope = chosen ?? (approved === 0 ? "best" : "accepted");
  // A language in which nothing is accepted yet has only proposals to give.
  const offered = languagesOf(info, data?.termbase.languages ?? []).filter(
    (language) => scope !== "accepted" || data?.termbase.languages.includes(language),
  );
  const languages = offered.filter((language) => !leftOut.includes(language));

  async function download(form: FormData, signal: AbortSignal): Promise<void> {
    const query = {
      format,
      ...SCOPES[scope],
      new: form.has("new") || undefined,
      concepts: (ofConcepts && !OF_CONCEPTS.includes(format)) || undefined,
      languages: ofConcepts && languages.length < offered.length ? languages.join() : undefined,
    };
    // A call that names the pair gets that pair's languages alone.
    const response = await send("exportGlossary", {
      ...(ofConcepts ? { params: glossary } : { glossary }),
      query,
      signal,
    });
    saveFile(await response.blob(), info.name + data?.extensions.get(format));
  }

  const option = (key: keyof typeof SCOPES, label: string, note: string): JSX.Element => (
    <label>
      <input type="radio" name="scope" checked={scope === key} onChange={() => choose(key)} />
      <span>
        {label} <span class="muted">· {note}</span>
      </span>
    </label>
  );
  const formats = [...new Set([...FORMATS.keys(), ...(data?.extensions.keys() ?? [])])];
  return (
    <Dialog
      title="Export the glossary"
      action="Download"
      disabled={!data || (ofConcepts && offered.length > 0 && languages.length === 0)}
      canStop
      onSubmit={download}
      onClose={onClose}
    >
      <label class="field">
        Format
        <select value={format} onChange={({ currentTarget }) => setFormat(currentTarget.value)}>
          {formats.map((format) => (
            <option key={format} value={format}>
              {FORMATS.get(format) ?? format}
            </option>
          ))}
        </select>
      </label>
      {OF_EITHER.includes(format) && (
        <fieldset>
          <legend>Entries</legend>
          {[false, true].map((isConcepts) => (
            <label key={String(isConcepts)}>
              <input
                type="radio"
                name="entries"
                checked={wantsConcepts === isConcepts}
                onChange={() => setWantsConcepts(isConcepts)}
              />
              <span>
                {isConcepts ? "One for each concept" : "One for each translation"}{" "}
                <span class="muted">· {isConcepts ? "with synonyms and definitions" : direction(info)}</span>
              </span>
            </label>
          ))}
        </fieldset>
      )}
      {ofConcepts && offered.length > 0 && (
        <fieldset class="in-a-row">
          <legend>Languages</legend>
          {offered.map((language) => (
            <label key={language}>
              <input
                type="checkbox"
                checked={languages.includes(language)}
                onChange={({ currentTarget: { checked } }) =>
                  setLeftOut(checked ? leftOut.filter((other) => other !== language) : [...leftOut, language])
                }
              />
              {languageName(language)}
            </label>
          ))}
        </fieldset>
      )}
      <fieldset>
        <legend>Translations</legend>
        {option(
          "accepted",
          "Only those you accepted",
          approved === undefined ? "counting…" : counted(approved, ofConcepts ? "concept" : "term"),
        )}
        {option("best", "One for each term", "reviewed or not")}
        {option("all", "All that you did not reject", "up to a few for each term")}
        {data && data.newTerms > 0 && (
          <label>
            <input type="checkbox" name="new" /> Only the {counted(data.newTerms, "new term")} of the last run
          </label>
        )}
      </fieldset>
      {error && <Problem message={error} onRetry={refetch} />}
    </Dialog>
  );
}
