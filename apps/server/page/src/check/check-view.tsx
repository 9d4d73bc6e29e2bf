import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call, send } from "../api/call.js";
import { useServerQuery } from "../api/query-client.js";
import { DropZone } from "../files/drop-zone.js";
import { droppedFiles, type Picked } from "../files/dropped-files.js";
import { Icon } from "../parts/icon.js";
import { Problem } from "../parts/problem.js";
import { saveFile } from "../parts/save-file.js";
import { addressOf } from "../route.js";
import type { ViewProps } from "../view-props.js";
import { counted } from "../wording.js";
import { copiesOf, type Delivery, formOf, isComplete, NO_DELIVERY } from "./delivery.js";
import { Findings } from "./findings.js";
import { Outcome } from "./outcome.js";

interface Check {
  readonly delivery: Delivery;
  readonly forbiddenAnywhere: boolean;
  /** Counts the changes, since files cannot be part of a query's key. */
  readonly version: number;
}

/** By model. The files outlive the view, so that one can mend a term and come back to findings that follow it. */
const checks = new Map<string, Check>();

/** Kinds of file that hold one language only. */
const DOCUMENT = /\.(pdf|docx?|pptx?|od[tp]|rtf|x?html?|epub|idml|md)$/i;

export function CheckView({ glossary, info, review }: ViewProps): JSX.Element {
  const latest = (): Check => checks.get(info.id) ?? { delivery: NO_DELIVERY, forbiddenAnywhere: false, version: 0 };
  const [{ delivery, forbiddenAnywhere, version }, show] = useState(latest);
  const [problem, setProblem] = useState<string>();
  function change(part: Partial<Check>): void {
    checks.set(info.id, { ...latest(), ...part, version: latest().version + 1 });
    setProblem(undefined);
    show(latest());
  }

  const { data: concepts } = useServerQuery({
    queryKey: ["concept count", glossary],
    queryFn: async ({ signal }) => {
      await review.saved();
      return (await call("listConcepts", { glossary, query: { limit: 1 }, signal })).total;
    },
  });
  const isReady = isComplete(delivery) && concepts !== 0;
  const { data, error, refetch } = useServerQuery({
    queryKey: ["verify", glossary, version],
    enabled: isReady,
    queryFn: async ({ signal }) => {
      await review.saved();
      return call("verify", { glossary, body: formOf(delivery, forbiddenAnywhere), signal });
    },
  });

  /** Bilingual files take the place of documents, and the reverse. */
  async function hold(field: keyof Delivery, picked: readonly Picked[]): Promise<void> {
    const document = field === "memory" && picked.find(({ path }) => DOCUMENT.test(path));
    if (document) {
      return setProblem(
        `${document.path} is no bilingual file. Give it under “Source documents” or “Translated documents”.`,
      );
    }
    const files = await copiesOf(picked).catch(() => setProblem("Those files could not be read. Choose them again."));
    if (files)
      change({ delivery: { ...(field === "memory" ? NO_DELIVERY : latest().delivery), memory: [], [field]: files } });
  }
  const zone = (field: keyof Delivery) => ({
    files: delivery[field],
    onChange: (files: readonly Picked[]) => void hold(field, files),
  });

  async function dropBeside({ target, dataTransfer }: DragEvent): Promise<void> {
    if (!dataTransfer?.types.includes("Files") || (target as Element).closest(".slot")) return;
    const files = await droppedFiles(dataTransfer).catch(() => []);
    if (files.length > 0) await hold("memory", [...latest().delivery.memory, ...files]);
  }

  async function download(): Promise<void> {
    const body = formOf(delivery, forbiddenAnywhere);
    saveFile(
      await (await send("exportFindings", { glossary, query: { format: "xlsx" }, body })).blob(),
      `${info.name} findings.xlsx`,
    );
  }

  function open(term: string): void {
    review.browsing.lookUp(term);
    location.hash = addressOf(info.id);
  }

  if (concepts === 0) {
    return (
      <main class="blank">
        <h2>There is nothing to check against yet</h2>
        <p>A translation is checked against approved terms. Accept some translations first.</p>
        <a href={addressOf(info.id)}>Review the terms</a>
      </main>
    );
  }
  const documents = "Drop PDF, Office, HTML or text files";
  return (
    <main onDrop={dropBeside}>
      <div class="check">
        <header>
          <h2 class="title">Check a translation</h2>
          <p class="muted lead" hidden={isReady}>
            Finds the segments that lack an approved term or use a forbidden one, in any inflection.
            {concepts !== undefined && ` This termbase has ${counted(concepts, "concept")}.`} The files are not kept.
          </p>
        </header>
        <section class="card delivery" aria-label="The translation">
          {(!isReady || delivery.memory.length > 0) && (
            <DropZone
              title="Bilingual files"
              hint="Drop XLIFF, TMX, PO or a table of two columns"
              {...zone("memory")}
            />
          )}
          {!isReady && <p class="muted or">or</p>}
          {delivery.memory.length === 0 && (
            <>
              <DropZone title="Source documents" hint={documents} side="source" {...zone("source")} />
              <DropZone title="Translated documents" hint={documents} side="target" {...zone("target")} />
            </>
          )}
          <label>
            <input
              type="checkbox"
              checked={forbiddenAnywhere}
              onChange={({ currentTarget }) => change({ forbiddenAnywhere: currentTarget.checked })}
            />
            Report a forbidden term whatever the source says
          </label>
        </section>
        {problem && <Problem message={problem} />}
        {isReady && error && <Problem message={error} onRetry={refetch} />}
        <div role="status">
          {isReady && !data && !error && (
            <p class="muted checking">
              <Icon name="working" /> Checking…
            </p>
          )}
          {isReady && data && <Outcome verification={data} onDownload={download} />}
        </div>
        {isReady && data && data.findings.length > 0 && (
          <Findings
            key={version}
            verification={data}
            onOpen={isSameLanguage(data.sourceLanguage, info.sourceLanguage) ? open : undefined}
          />
        )}
      </div>
    </main>
  );
}

const isSameLanguage = (a: string, b: string): boolean => a.split("-")[0] === b.split("-")[0];
