import { useMutation } from "@tanstack/preact-query";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { MapPoint } from "../../../src/schemas/index.js";
import { call } from "../api/call.js";
import { useServerQuery } from "../api/query-client.js";
import { Problem } from "../parts/problem.js";
import { addressOf, keepInAddress, useRoute } from "../route.js";
import type { ViewProps } from "../view-props.js";
import { readFrame, writeFrame } from "./lay-out.js";
import { listingOf } from "./listing.js";
import { Plot } from "./plot.js";
import { TopicList } from "./topic-list.js";
import { UnlistedNote } from "./unlisted-note.js";

export function MapView({ glossary, review, info }: ViewProps): JSX.Element {
  const { state } = useRoute();
  const {
    data: map,
    error,
    refetch,
  } = useServerQuery({
    queryKey: ["map", glossary],
    queryFn: ({ signal }) => call("map", { glossary, signal }),
  });
  const clicked = useMutation({ mutationFn: (point: MapPoint) => listingOf(glossary, point) });
  // The address may name a topic that is out of sight in the list.
  useLayoutEffect(() => document.querySelector(".topic[aria-expanded=true]")?.scrollIntoView(), [map]);

  /** Reviews go by source term, so a target term is picked among the translations of one. */
  function open(source: string, { side, term }: MapPoint): void {
    review.browsing.lookUp(source, side === "target" ? term : undefined);
    location.hash = addressOf(info.id);
  }
  const choose = (point: MapPoint): void =>
    clicked.mutate(point, { onSuccess: ({ source }) => source !== undefined && open(source, point) });

  if (!map?.points.length) {
    return (
      <main class="blank">
        <h2>{error ? "The map cannot be drawn" : map ? "There are too few terms for a map" : "Drawing the map…"}</h2>
        {error && <Problem message={error} onRetry={refetch} />}
      </main>
    );
  }
  const topic = map.points.find((point) => String(point.topic) === state.topic)?.topic;
  const shared = { topic, languages: { source: info.sourceLanguage, target: info.targetLanguage }, onOpen: choose };
  return (
    <main class="map">
      <TopicList
        {...shared}
        map={map}
        onTopic={(place) => keepInAddress({ topic: place?.toString(), frame: undefined })}
      />
      <Plot
        {...shared}
        points={map.points}
        frame={readFrame(state.frame)}
        onFrame={(frame) => keepInAddress({ frame: frame && writeFrame(frame) })}
      >
        {clicked.isError && <Problem message={clicked.error.message} onRetry={() => choose(clicked.variables)} />}
        {clicked.isSuccess && clicked.data.source === undefined && (
          <UnlistedNote
            point={clicked.variables}
            listing={clicked.data}
            onOpen={(source) => open(source, clicked.variables)}
            onClose={clicked.reset}
          />
        )}
      </Plot>
    </main>
  );
}
