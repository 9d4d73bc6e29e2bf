import type { JSX } from "preact";
import type { MapPoint, Side, TermMap } from "../../../src/schemas/index.js";
import { languageName } from "../wording.js";
import { writtenIn } from "../writing-direction.js";
import { topicStyle } from "./plot.js";

interface Props {
  map: TermMap;
  topic?: number;
  languages: Record<Side, string>;
  onTopic: (topic?: number) => void;
  onOpen: (point: MapPoint) => void;
}

export function TopicList({ map, topic, languages, onTopic, onOpen }: Props): JSX.Element {
  // One language follows the other. Side by side, their rows would read as pairs.
  const members = (side: Side, points: readonly MapPoint[]): JSX.Element | null =>
    points.length === 0 ? null : (
      <>
        <h3 class={side === "target" ? "eyebrow side target" : "eyebrow side"}>{languageName(languages[side])}</h3>
        <ul lang={languages[side]}>
          {points.map((point) => (
            <li key={point.term}>
              <button
                type="button"
                class={side}
                {...writtenIn(languages[side], point.term)}
                onClick={() => onOpen(point)}
              >
                {point.term}
              </button>
            </li>
          ))}
        </ul>
      </>
    );
  return (
    <section class="topics">
      <header>
        <h2 class="eyebrow">Topics</h2>
        <p class="muted">Related terms lie close together. Choose a topic to zoom in, and a term to review it.</p>
        <p class="legend">
          <span class="side">{languageName(languages.source)}</span>
          <span class="side target">{languageName(languages.target)}</span>
        </p>
      </header>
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
                onClick={() => onTopic(topic === place ? undefined : place)}
              >
                <span lang={languages.source} dir="auto">
                  {label}
                </span>
                <span class="muted">{points.length}</span>
              </button>
              {topic === place && (
                <div class="members">
                  {(["source", "target"] as const).map((side) =>
                    members(
                      side,
                      points.filter((point) => point.side === side),
                    ),
                  )}
                </div>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
