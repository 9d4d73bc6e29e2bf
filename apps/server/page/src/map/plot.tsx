import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MapPoint, Side } from "../../../src/schemas/index.js";
import { Icon } from "../parts/icon.js";
import { isolated } from "../writing-direction.js";
import { frameAround, layOut, type Size, type Spot, zoomed } from "./lay-out.js";

interface Props {
  points: readonly MapPoint[];
  /** The topic to frame. The others fade. */
  topic?: number;
  languages: Record<Side, string>;
  onOpen: (point: MapPoint) => void;
}

/** A press that moves further is a drag, and opens nothing. */
const CLICK_PX = 4;
/** Scrolling so far zooms by a factor of e, which makes a notch of the wheel about a quarter. */
const WHEEL_PX = 400;
/** Of a button. Small enough to keep one's bearings. */
const ZOOM_STEP = 1.5;

/** Hues a golden angle apart stay distinct for any number of topics. */
export const topicStyle = (topic: number): JSX.CSSProperties => ({ "--hue": String((255 + 137.5 * topic) % 360) });

export function Plot({ points, topic, languages, onOpen }: Props): JSX.Element {
  const isShown = (point: MapPoint): boolean => topic === undefined || point.topic === topic;
  const fit = (): void => setFrame(frameAround(points.filter(isShown)));
  const [frame, setFrame] = useState(() => frameAround(points));
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const [hovered, setHovered] = useState<MapPoint>();
  const [svg, dragged] = [useRef<SVGSVGElement>(null), useRef(0)];
  useLayoutEffect(fit, [points, topic]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    if (svg.current) observer.observe(svg.current);
    return () => observer.disconnect();
  }, []);

  function drag({ buttons, movementX, movementY }: PointerEvent): void {
    if (buttons !== 1) return;
    dragged.current += Math.hypot(movementX, movementY);
    setFrame((last) => ({
      ...last,
      x: last.x - (movementX / size.width) * last.width,
      y: last.y - (movementY / size.height) * last.height,
    }));
  }

  function wheel(event: JSX.TargetedWheelEvent<SVGSVGElement>): void {
    event.preventDefault();
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    const [dx, dy] = [(event.clientX - left) / width - 0.5, (event.clientY - top) / height - 0.5];
    setFrame((last) => zoomed(last, Math.exp(-event.deltaY / WHEEL_PX), dx, dy));
  }

  const spots = layOut(points, frame, size, isShown);
  const acting = (point: MapPoint) => ({
    style: topicStyle(point.topic),
    onClick: () => dragged.current > CLICK_PX || onOpen(point),
    onPointerEnter: () => setHovered(point),
    onPointerLeave: () => setHovered(undefined),
  });
  const label = ({ point, x, y }: Spot, kind: string): JSX.Element => (
    <text
      key={`${kind} ${point.side} ${point.term}`}
      class={`${kind} ${point.side}`}
      x={x + 7}
      y={y + 4}
      lang={languages[point.side]}
      {...acting(point)}
    >
      {isolated(point.term)}
    </text>
  );
  const tip = spots.find(({ point }) => point === hovered);
  return (
    <div class="plot">
      <svg
        ref={svg}
        role="img"
        aria-label="Terms of both languages, with related ones close together. The list of topics holds the same terms."
        onPointerDown={() => {
          dragged.current = 0;
        }}
        onPointerMove={drag}
        onWheel={wheel}
      >
        {spots.map(({ point, x, y, isLabelled }) => (
          <rect
            key={`${point.side} ${point.term}`}
            class={isLabelled ? "named" : isShown(point) ? undefined : "faded"}
            x={x - 3.5}
            y={y - 3.5}
            width={7}
            height={7}
            rx={point.side === "source" ? 3.5 : 0.5}
            {...acting(point)}
          />
        ))}
        {spots.filter(({ isLabelled }) => isLabelled).map((spot) => label(spot, "label"))}
        {tip && label(tip, "tip")}
      </svg>
      <div class="actions">
        <button
          type="button"
          class="button square"
          aria-label="Zoom in"
          onClick={() => setFrame(zoomed(frame, ZOOM_STEP))}
        >
          <Icon name="plus" />
        </button>
        <button
          type="button"
          class="button square"
          aria-label="Zoom out"
          onClick={() => setFrame(zoomed(frame, 1 / ZOOM_STEP))}
        >
          <Icon name="minus" />
        </button>
        <button type="button" class="button" onClick={fit}>
          Fit
        </button>
      </div>
    </div>
  );
}
