import type { JSX, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useEvent } from "../parts/use-event.js";
import { type Frame, zoomed } from "./lay-out.js";

/** A press that moves further is a drag, and opens nothing. A finger wobbles by a few pixels. */
const CLICK_PX = 8;
/** Scrolling so far zooms by a factor of e, which makes a notch of the wheel about a quarter. */
const WHEEL_PX = 400;
/** A pinch on a touchpad comes as a wheel with Ctrl, in far smaller steps. */
const TOUCHPAD_PX = 100;
/** A wheel tells of no end, so a pause counts as one. */
const WHEEL_PAUSE_MS = 200;

interface Gestures {
  /** The frame to draw. */
  readonly frame: Frame;
  readonly wasDragged: () => boolean;
  readonly handlers: Pick<JSX.DOMAttributes<SVGSVGElement>, "onPointerDown" | "onWheel">;
}

/** The middle of the pointers, and the distance between the first two. */
function gripOf(pointers: ReadonlyMap<number, PointerEvent>): { x: number; y: number; spread: number } {
  const [a, b = a] = pointers.values();
  const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  return { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2, spread };
}

/** Dragging, pinching and the wheel. They start from `resting`, and `onRest` gets the frame in which they end. */
export function useGestures(svg: RefObject<SVGSVGElement>, resting: Frame, onRest: (frame: Frame) => void): Gestures {
  const [pointers] = useState(() => new Map<number, PointerEvent>());
  const [drawn, draw] = useState<Frame>();
  // Several events may come between two drawings.
  const [moving, travelled, pause] = [useRef<Frame>(), useRef(0), useRef<number>()];
  useEffect(() => () => clearTimeout(pause.current), [pause]);

  /** Zooms about a place on the screen, and takes that place to another. */
  function move(factor: number, from: { x: number; y: number }, to = from): void {
    if (!svg.current) return;
    const { left, top, width, height } = svg.current.getBoundingClientRect();
    const next = zoomed(
      moving.current ?? resting,
      factor,
      (from.x - left) / width - 0.5,
      (from.y - top) / height - 0.5,
    );
    const [dx, dy] = [((to.x - from.x) / width) * next.width, ((to.y - from.y) / height) * next.height];
    moving.current = { ...next, x: next.x - dx, y: next.y - dy };
    draw(moving.current);
  }

  function rest(): void {
    if (moving.current) onRest(moving.current);
    moving.current = undefined;
    draw(undefined);
  }

  // On the window, since a pointer may leave the map, and the label under a finger may vanish.
  useEvent<PointerEvent>(window, "pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const from = gripOf(pointers);
    const to = gripOf(pointers.set(event.pointerId, event));
    travelled.current += Math.hypot(to.x - from.x, to.y - from.y);
    move(from.spread > 0 && to.spread > 0 ? to.spread / from.spread : 1, from, to);
  });
  const lift = ({ pointerId }: PointerEvent): unknown => pointers.delete(pointerId) && pointers.size === 0 && rest();
  useEvent(window, "pointerup", lift);
  useEvent(window, "pointercancel", lift);

  return {
    frame: drawn ?? resting,
    wasDragged: () => travelled.current > CLICK_PX,
    handlers: {
      onPointerDown(event) {
        if (event.button !== 0) return;
        travelled.current = pointers.size === 0 ? 0 : Infinity;
        pointers.set(event.pointerId, event);
      },
      onWheel(event) {
        event.preventDefault();
        const { deltaY, ctrlKey, clientX: x, clientY: y } = event;
        move(Math.exp(-deltaY / (ctrlKey ? TOUCHPAD_PX : WHEEL_PX)), { x, y });
        clearTimeout(pause.current);
        pause.current = window.setTimeout(rest, WHEEL_PAUSE_MS);
      },
    },
  };
}
