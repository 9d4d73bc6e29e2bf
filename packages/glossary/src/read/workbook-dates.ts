import { streamPart } from "./stream-xml.js";

/** Gives the text of a number that its cell's style shows as a date or a time, and else undefined. */
export type DateText = (style: number, serial: number) => string | undefined;

/** The built-in formats of dates and times, with the East Asian ones (ECMA-376, part 1, 18.8.30). */
const isBuiltInDate = (id: number): boolean =>
  (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58);

/** Quoted and escaped text, padding, and colours or locales in brackets. */
const LITERALS = /"[^"]*"|[\\_*].|\[[^\][]*\]/g;

const DAY_SECONDS = 86_400;
/** The serial number of 1 January 1970. */
const UNIX_EPOCH = { from1900: 25_569, from1904: 24_107 };

/** Dates come as `2024-03-01`, and a time with no date as `14:30`. */
export function dateTexts(styles: Uint8Array | undefined, from1904: boolean): DateText {
  const codes = new Map<string, string>();
  const isDate: boolean[] = [];
  let list = "";
  if (styles) {
    streamPart(styles, {
      open(name, { numFmtId, formatCode }) {
        if (/^(?:numFmts|cellStyleXfs|cellXfs|dxfs)$/.test(name)) list = name;
        if (name === "numFmt" && list === "numFmts") codes.set(numFmtId, formatCode ?? "");
        if (name !== "xf" || list !== "cellXfs") return;
        const code = codes.get(numFmtId)?.replace(LITERALS, "");
        isDate.push(code === undefined ? isBuiltInDate(Number(numFmtId)) : /[dmyhs]/i.test(code));
      },
    });
  }
  return (style, serial) => {
    if (!isDate[style]) return undefined;
    const days = serial - (from1904 ? UNIX_EPOCH.from1904 : UNIX_EPOCH.from1900);
    const iso: string | null = new Date(1000 * Math.round(days * DAY_SECONDS)).toJSON();
    return serial < 1 ? iso?.slice(11, 16) : iso?.slice(0, 10);
  };
}
