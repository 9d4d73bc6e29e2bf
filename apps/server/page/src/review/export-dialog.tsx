import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ExportQuery } from "../../../src/schemas/index.js";
import { call, send } from "../api/call.js";
import { useServerQuery } from "../api/query-client.js";
import { Dialog } from "../parts/dialog.js";
import { Problem } from "../parts/problem.js";
import { saveFile } from "../parts/save-file.js";
import { counted } from "../wording.js";
import type { Review } from "./review.js";

interface Props {
  review: Review;
  /** Of the file, before its extension. */
  name: string;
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

const SCOPES = {
  accepted: { include: "accepted" },
  best: { include: "unrejected", top: 1 },
  all: { include: "unrejected" },
} satisfies Record<string, Omit<ExportQuery, "format">>;

export function ExportDialog({ review, name, onClose }: Props): JSX.Element {
  const { glossary } = review;
  const [chosen, choose] = useState<keyof typeof SCOPES>();
  const { data, error, refetch } = useServerQuery({
    queryKey: ["export choices", glossary],
    queryFn: async ({ signal }) => {
      await review.saved();
      const { counts } = await call("listTerms", { glossary, query: { limit: 0 }, signal });
      const extensions = new Map((await call("about", { signal })).formats.map((one) => [one.name, one.extension]));
      return { counts, extensions };
    },
  });
  const scope = chosen ?? (data?.counts.accepted === 0 ? "best" : "accepted");

  async function download(form: FormData): Promise<void> {
    const format = String(form.get("format"));
    // TBX holds the whole termbase, in every language.
    const pair = format.startsWith("tbx") ? undefined : glossary.pair;
    const response = await send("exportGlossary", { glossary, query: { format, pair, ...SCOPES[scope] } });
    saveFile(await response.blob(), name + data?.extensions.get(format));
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
    <Dialog title="Export the glossary" action="Download" disabled={!data} onSubmit={download} onClose={onClose}>
      <label class="field">
        Format
        <select name="format">
          {formats.map((format) => (
            <option key={format} value={format}>
              {FORMATS.get(format) ?? format}
            </option>
          ))}
        </select>
      </label>
      <fieldset>
        <legend>Translations</legend>
        {option("accepted", "Only those you accepted", data ? counted(data.counts.accepted, "term") : "counting…")}
        {option("best", "One for each term", "reviewed or not")}
        {option("all", "All that you did not reject", "up to a few for each term")}
      </fieldset>
      {error && <Problem message={error} onRetry={refetch} />}
    </Dialog>
  );
}
