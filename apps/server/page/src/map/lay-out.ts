import type { MapPoint } from "../../../src/schemas/index.js";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The part of the plane in view: its centre, and its extent along each axis. */
export interface Frame extends Size {
  readonly x: number;
  readonly y: number;
}

/** A point in pixels. */
export interface Spot {
  readonly point: MapPoint;
  readonly x: number;
  readonly y: number;
  readonly isLabelled: boolean;
}

/** A label's mean character width and line height. Measuring each label would slow down dragging. */
const CHARACTER_PX = 6.6;
const LINE_PX = 17;
/** The dot before a label, and the gap after it. */
const LABEL_MARGIN_PX = 22;

/** The plane is 2 wide. Beyond these, nothing is left to find one's way back by. */
const WIDTHS = { least: 0.01, most: 8 };
/** In an address. They place the narrowest frame to about a pixel. */
const DECIMALS = 5;

export const writeFrame = ({ x, y, width, height }: Frame): string =>
  [x, y, width, height].map((value) => Number(value.toFixed(DECIMALS))).join("_");

/** Undefined for a text that `writeFrame` cannot have given. */
export function readFrame(text = ""): Frame | undefined {
  const [x, y, width, height] = text.split("_").map(Number);
  return Number.isFinite(x + y + width + height) && width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** The frame around some points, with room on the right for labels. */
export function frameAround(points: readonly MapPoint[]): Frame {
  const span = (values: number[]): [number, number] => {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return [(least + most) / 2, most - least || 1];
  };
  const [[x, width], [y, height]] = [span(points.map(({ x }) => x)), span(points.map(({ y }) => y))];
  return { x: x + 0.04 * width, y, width: 1.2 * width, height: 1.12 * height };
}

/** Zooms by `factor`, holding still the place that is `dx` and `dy` of the frame away from its centre. */
export function zoomed({ x, y, width, height }: Frame, wanted: number, dx = 0, dy = 0): Frame {
  const factor = Math.min(Math.max(wanted, width / WIDTHS.most), width / WIDTHS.least);
  const shift = 1 - 1 / factor;
  return { x: x + dx * width * shift, y: y + dy * height * shift, width: width / factor, height: height / factor };
}

/** Places the points in view. Of those that `mayLabel`, the most frequent get the labels that fit without overlap. */
export function layOut(
  points: readonly MapPoint[],
  frame: Frame,
  size: Size,
  mayLabel: (point: MapPoint) => boolean,
): Spot[] {
  const labels: { x: number; y: number; end: number }[] = [];
  return points
    .toSorted((a, b) => b.frequency - a.frequency)
    .flatMap((point) => {
      const x = ((point.x - frame.x) / frame.width + 0.5) * size.width;
      const y = ((point.y - frame.y) / frame.height + 0.5) * size.height;
      if (x < 0 || y < 0 || x > size.width || y > size.height) return [];
      // Chinese, Japanese and Korean characters are twice as wide.
      const end = x + LABEL_MARGIN_PX + CHARACTER_PX * point.term.replace(/[\u2e80-\ud7af]/g, "xx").length;
      const isLabelled =
        mayLabel(point) &&
        end < size.width &&
        labels.every((label) => Math.abs(label.y - y) > LINE_PX || label.end < x || end < label.x);
      if (isLabelled) labels.push({ x, y, end });
      return [{ point, x, y, isLabelled }];
    });
}
