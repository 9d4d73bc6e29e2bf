import { useMutation } from "@tanstack/preact-query";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ListedTerm, MapPoint } from "../../../src/schemas/index.js";
import { LIMITS } from "../../../src/schemas/limits.js";
import { call } from "../api/call.js";
import { useServerQuery } from "../api/query-client.js";
import { Problem } from "../parts/problem.js";
import { addressOf } from "../route.js";
import type { ViewProps } from "../view-props.js";
import { languageName } from "../wording.js";
import { writtenIn } from "../writing-direction.js";
import { Plot, topicStyle } from "./plot.js";

export function MapView({ glossary, review, info }: ViewProps): JSX.Element {
  const {
    data: map,
    error,
    refetch,
  } = useServerQuery({
    queryKey: ["map", glossary],
    queryFn: ({ signal }) => call("map", { glossary, signal }),
  });
  const [topic, setTopic] = useState<number>();
  const languages = { source: info.sourceLanguage, target: info.targetLanguage };

  /** Some of the methods that score by similarity translate one way only, so their glossary is searched. */
  async function listedSourceOf(search: string): Promise<string | undefined> {
    const { terms } = await call("listTerms", { glossary, query: { search, order: "score", limit: LIMITS.pageTerms } });
    const at = (place: number): ListedTerm | undefined =>
      terms.find((one) => one.translations[place]?.target === search);
    return (at(0) ?? at(1) ?? at(2))?.source;
  }

  /** Reviews go by source term, so a target term opens the source term that it most likely translates. */
  async function sourceOf({ term, side }: MapPoint): Promise<string> {
    if (side === "source") return term;
    const source = info.similarities
      ? await listedSourceOf(term)
      : (await call("translate", { glossary, query: { term, reverse: true, top: 1 } })).translations[0]?.target;
    if (source !== undefined) return source;
    throw new Error(`No ${languageName(languages.source)} term was found for “${term}”.`);
  }

  const { mutate: open, error: problem } = useMutation({
    mutationFn: sourceOf,
    onSuccess(source, point) {
      review.lookUp(source, point.side === "target" ? point.term : undefined);
      location.hash = addressOf(info.id);
    },
  });

  if (!map?.points.length) {
    return (
      <main class="blank">
        <h2>{error ? "The map cannot be drawn" : map ? "There are too few terms for a map" : "Drawing the map…"}</h2>
        {error && <Problem message={error} onRetry={refetch} />}
      </main>
    );
  }
  return (
    <main class="map">
      <section class="topics">
        <header>
          <h2 class="eyebrow">Topics</h2>
          <p class="muted">Related terms lie close together. Choose a topic to zoom in, and a term to review it.</p>
          <p class="legend">
            <span class="side">{languageName(languages.source)}</span>
            <span class="side target">{languageName(languages.target)}</span>
          </p>
        </header>
        {problem && <Problem message={problem.message} />}
        <ul>
          {map.topics.map(({ label }, place) => {
            const points = map.points.filter((point) => point.topic === place);
            if (points.length === 0) return null;
            return (
              <li key={place} style={topicStyle(place)}>
                <button
                  type="button"
                  class="topic"
                  aria-expanded={topic === place}
                  onClick={() => setTopic(topic === place ? undefined : place)}
                >
                  <span lang={languages.source} dir="auto">
                    {label}
                  </span>
                  <span class="muted">{points.length}</span>
                </button>
                {topic === place && (
                  <div class="members">
                    {(["source", "target"] as const).map((side) => (
                      <ul key={side} lang={languages[side]} aria-label={languageName(languages[side])}>
                        {points
                          .filter((point) => point.side === side)
                          .map((point) => (
                            <li key={point.term}>
                              <button
                                type="button"
                                class={side}
                                {...writtenIn(languages[side], point.term)}
                                onClick={() => open(point)}
                              >
                                {point.term}
                              </button>
                            </li>
                          ))}
                      </ul>
                    ))}
                  </div>
                )}
              </li>
            );
          })}
        </ul>
      </section>
      <Plot points={map.points} topic={topic} languages={languages} onOpen={open} />
    </main>
  );
}
