import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MapPoint, Side } from "../../../src/schemas/index.js";
import { Icon } from "../parts/icon.js";
import { isolated } from "../writing-direction.js";
import { type Frame, frameAround, layOut, type Size, type Spot, zoomed } from "./lay-out.js";
import { useGestures } from "./use-gestures.js";

interface Props {
  points: readonly MapPoint[];
  /** The topic to frame. The others fade. */
  topic?: number;
  languages: Record<Side, string>;
  /** Without it, the topic or the whole map is fitted. */
  frame?: Frame;
  onFrame: (frame?: Frame) => void;
  onOpen: (point: MapPoint) => void;
  /** Shown over the map. */
  children: ComponentChildren;
}

/** A tap so near to a term means that term: half of a fingertip. */
const REACH_PX = 22;
/** Of a button. Small enough to keep one's bearings. */
const ZOOM_STEP = 1.5;

/** Hues a golden angle apart stay distinct for any number of topics. */
export const topicStyle = (topic: number): JSX.CSSProperties => ({ "--hue": String((255 + 137.5 * topic) % 360) });

export function Plot({ points, topic, languages, frame: kept, onFrame, onOpen, children }: Props): JSX.Element {
  const isShown = (point: MapPoint): boolean => topic === undefined || point.topic === topic;
  const svg = useRef<SVGSVGElement>(null);
  const { frame, wasDragged, handlers } = useGestures(svg, kept ?? frameAround(points.filter(isShown)), onFrame);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const [hovered, setHovered] = useState<MapPoint>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    if (svg.current) observer.observe(svg.current);
    return () => observer.disconnect();
  }, []);

  const spots = layOut(points, frame, size, isShown);

  /** A finger misses a line of small text, so a tap beside one opens the nearest. */
  function tap({ target, currentTarget, clientX, clientY }: JSX.TargetedMouseEvent<SVGSVGElement>): void {
    if (target !== currentTarget || wasDragged() || !matchMedia("(pointer: coarse)").matches) return;
    const labelled = spots.filter(({ isLabelled }) => isLabelled);
    const distances = Array.from(currentTarget.querySelectorAll(".label"), (text) => {
      const { left, right, top, bottom } = text.getBoundingClientRect();
      return Math.hypot(Math.max(left - clientX, 0, clientX - right), clientY - (top + bottom) / 2);
    });
    const nearest = labelled[distances.indexOf(Math.min(REACH_PX, ...distances))];
    if (nearest) onOpen(nearest.point);
  }

  const acting = (point: MapPoint) => ({
    style: topicStyle(point.topic),
    onClick: () => wasDragged() || onOpen(point),
    onPointerEnter: ({ pointerType }: PointerEvent) => pointerType === "touch" || setHovered(point),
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
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the list of topics gives the keyboard the same terms. */}
      <svg
        ref={svg}
        role="img"
        aria-label="Terms of both languages, with related ones close together. The list of topics holds the same terms."
        {...handlers}
        onClick={tap}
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
      {children}
      <div class="actions">
        <button
          type="button"
          class="button square"
          aria-label="Zoom in"
          onClick={() => onFrame(zoomed(frame, ZOOM_STEP))}
        >
          <Icon name="plus" />
        </button>
        <button
          type="button"
          class="button square"
          aria-label="Zoom out"
          onClick={() => onFrame(zoomed(frame, 1 / ZOOM_STEP))}
        >
          <Icon name="minus" />
        </button>
        <button type="button" class="button fit" onClick={() => onFrame(undefined)}>
          Fit
        </button>
      </div>
    </div>
  );
}
