import type { JSX } from "preact";
import type { ModelInfo, RevisedConcept } from "../../../src/schemas/index.js";
import { call } from "../api/call.js";
import { useServerQuery } from "../api/query-client.js";
import { Dialog } from "../parts/dialog.js";
import { Problem } from "../parts/problem.js";
import { quoted } from "../wording.js";
import { ConceptCard } from "./concept-card.js";
import { ConceptEditor } from "./concept-editor.js";
import type { ConceptRequest } from "./concept-section.js";
import { emptyConcept, withSuggested, withTerm } from "./draft.js";
import type { Reviewing } from "./reviewing.js";

interface Props {
  review: Reviewing;
  info: ModelInfo;
  request: ConceptRequest;
  onClose: () => void;
}

/** Fetches the concept as it is now, then edits it. Two concepts that both exist are merged instead. */
export function ConceptDialog({ review, info, request: { id, merge }, onClose }: Props): JSX.Element {
  const { glossary } = review;
  const { data, error, refetch } = useServerQuery({
    queryKey: ["concept to edit", glossary],
    queryFn: async ({ signal }) => {
      // Keys that were pressed before may still be on their way to another term.
      await review.saved();
      const term = review.open?.term.source ?? "";
      const conceptOf = async (term: string): Promise<RevisedConcept[]> =>
        (await call("listConcepts", { glossary, query: { term, id }, signal })).concepts.slice(0, 1);
      const terms = merge?.reason === "acronym" ? merge.terms : [...new Set([term, ...(merge?.terms ?? [])])];
      return { term, found: (await Promise.all(terms.map(conceptOf))).flat() };
    },
    staleTime: "static",
  });
  if (!data) {
    return (
      <Dialog title="Opening the concept…" wide onClose={onClose}>
        {error && <Problem message={error} onRetry={refetch} />}
      </Dialog>
    );
  }
  const { term, found } = data;
  if (new Set(found.map(({ concept }) => concept.id)).size < 2) {
    const [seen] = found;
    const base = seen?.concept ?? emptyConcept();
    const own = seen ? base : withTerm(base, { language: info.sourceLanguage, text: term });
    const start = merge ? withSuggested(base, merge, info) : own;
    return <ConceptEditor review={review} info={info} term={term} seen={seen} start={start} onClose={onClose} />;
  }

  async function mergeBoth(): Promise<void> {
    const concepts = found.map(({ concept, revision }) => ({ id: concept.id, was: revision }));
    const { step } = await call("mergeConcepts", { glossary, body: { concepts } }).catch((error) => {
      refetch();
      throw error;
    });
    review.made(step);
  }

  return (
    <Dialog title="Merge two concepts" action="Merge" wide onSubmit={mergeBoth} onClose={onClose}>
      <p class="muted">
        The concept of {quoted(found[0].concept.terms[0].text)} keeps its preferred terms. The other's become admitted,
        and a second definition becomes a note.
      </p>
      {found.map(({ concept }) => (
        <ConceptCard key={concept.id} concept={concept} info={info} />
      ))}
    </Dialog>
  );
}
