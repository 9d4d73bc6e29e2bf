/** A run's figures, in percent. */
export interface Row {
  readonly name: string;
  readonly map: number;
  readonly low: number;
  readonly high: number;
  readonly first: number;
  readonly published: number | null;
}

export interface Panel {
  readonly name: string;
  readonly rows: readonly Row[];
}

const [LEFT, UNIT, ROW, WIDTH] = [220, 5, 20, 780];
const x = (percent: number) => (LEFT + UNIT * percent).toFixed(1);
const text = (left: number | string, top: number, words: number | string, extra = "") =>
  `<text x="${left}" y="${top + 4}"${extra}>${words}</text>`;
const diamond = (left: string, top: number) => `<path d="M${left} ${top - 6}l6 6-6 6-6-6z" fill="#d95f02"/>`;

function bar({ name, map, low, high, published }: Row, top: number) {
  return [
    text(LEFT - 8, top, name, ' text-anchor="end"'),
    `<rect x="${LEFT}" y="${top - 7}" width="${(UNIT * map).toFixed(1)}" height="14" fill="#8db8dc"/>`,
    `<path d="M${x(low)} ${top}H${x(high)}" stroke="#222"/>`,
    published === null ? "" : diamond(x(published), top),
    text(WIDTH - 12, top, map.toFixed(1), ' text-anchor="end"'),
  ].join("");
}

/** One panel of bars for each list, with the 95% interval as a line and the published figure as a diamond. */
export function plot(panels: readonly Panel[]): string {
  const parts = [text(LEFT, 16, "MAP here, with its 95% interval"), diamond(x(50), 16), text(x(52), 16, "Liu (2020)")];
  let top = 2.5 * ROW;
  for (const { name, rows } of panels) {
    const bottom = top + ROW * (rows.length + 0.5);
    parts.push(text(12, top, name, ' font-weight="bold"'));
    for (let tick = 0; tick <= 100; tick += 20) {
      parts.push(`<path d="M${x(tick)} ${top + ROW / 2}V${bottom}" stroke="#ddd"/>`);
      parts.push(text(x(tick), bottom + 10, tick, ' text-anchor="middle"'));
    }
    parts.push(...rows.map((row, at) => bar(row, top + ROW * (at + 1))));
    top = bottom + 2 * ROW;
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${top}" viewBox="0 0 ${WIDTH} ${top}" font-family="sans-serif" font-size="12">`,
    "<title>MAP of each method</title>",
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...parts,
    "</svg>\n",
  ].join("\n");
}
