import { keepPreviousData } from "@tanstack/preact-query";
import { Fragment, type JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ModelInfo } from "../../../src/schemas/index.js";
import { call } from "../api/call.js";
import { useServerQuery } from "../api/query-client.js";
import { Problem } from "../parts/problem.js";
import { quoted } from "../wording.js";
import { ConceptCard } from "./concept-card.js";
import type { MergeSuggestion } from "./draft.js";
import type { Reviewing } from "./reviewing.js";

/** What to edit of the open term: by default its first concept, or a new one. */
export interface ConceptRequest {
  readonly id?: string;
  readonly merge?: MergeSuggestion;
}

interface Props {
  review: Reviewing;
  info: ModelInfo;
  term: string;
  onEdit: (request: ConceptRequest) => void;
}

/** A reviewer who runs through the list asks the server for no concept on the way. */
const DWELL_MS = 150;
/** More suggestions than these are mostly a common translation's noise. */
const MERGES = 3;

function reasonFor({ terms, reason, translation = "" }: MergeSuggestion, term: string): string {
  if (reason === "translation")
    return `${quoted(terms.find((other) => other !== term) ?? "")} has the same translation, ${quoted(translation)}.`;
  return `${quoted(terms[1])} is short for ${quoted(terms[0])}.`;
}

/** The concepts of the open term, and the terms that may belong to them. */
export function ConceptSection({ review, info, term, onEdit }: Props): JSX.Element {
  const { glossary, version } = review;
  const [hasDwelt, setDwelt] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDwelt(true), DWELL_MS);
    return () => clearTimeout(timer);
  }, []);
  const { data, error, refetch } = useServerQuery({
    queryKey: ["concepts", glossary, term, version],
    queryFn: async ({ signal }) => ({
      ...(await call("listConcepts", { glossary, query: { term }, signal })),
      ...(await call("suggestMerges", { glossary, query: { term, limit: MERGES }, signal })),
    }),
    enabled: hasDwelt,
    placeholderData: keepPreviousData,
  });
  const heading = (id?: string, remark?: string): JSX.Element => (
    <header>
      <h3 class="eyebrow">Concept {remark && <span>· {remark}</span>}</h3>
      <button type="button" class="button quiet adding" onClick={() => onEdit({ id })}>
        Edit concept
      </button>
    </header>
  );
  const [first, ...others] = data?.concepts.map(({ concept }) => concept) ?? [];
  return (
    <section class="concepts">
      {heading(first?.id, data && !first ? "none yet" : undefined)}
      {error && <Problem message={error} onRetry={refetch} />}
      {first && <ConceptCard concept={first} info={info} />}
      {others.map((concept) => (
        <Fragment key={concept.id}>
          {heading(concept.id, "another meaning")}
          <ConceptCard concept={concept} info={info} />
        </Fragment>
      ))}
      {data?.merges.map((merge) => (
        <p key={merge.terms.join("\n")} class="offer">
          <span>{reasonFor(merge, term)} One concept?</span>
          <button
            type="button"
            class="button"
            aria-label={`Merge with ${merge.terms.find((other) => other !== term)}`}
            onClick={() => onEdit({ merge })}
          >
            Merge…
          </button>
        </p>
      ))}
    </section>
  );
}
