import { PARAGRAPH_BREAK } from "./prose.js";

// What control words mean, from the Rich Text Format Specification, version 1.9.1.

/** Groups that hold no prose. Most others of the kind start with `\*`. */
export const NOT_PROSE = new Set(
  `fonttbl colortbl stylesheet info pict object objdata nonshppict shprslt sp fldinst listtext pntext xe tc annotation
   header headerl headerr headerf footer footerl footerr footerf nonesttables mmath`.split(/\s+/),
);

/** Groups that start with `\*` and yet hold prose: a shape with its text box, and a footnote. */
export const STARRED_PROSE = new Set(["shpinst", "footnote"]);

export const ASIDES = new Set(["footnote", "shptxt"]);

const each = (words: string, text: string): [string, string][] => words.split(" ").map((word) => [word, text]);

export const CHARACTERS = new Map([
  ...each("par sect cell nestcell row \n \r", PARAGRAPH_BREAK),
  ...each("line page column", "\n"),
  ...each("tab emspace enspace qmspace", " "),
  ...Object.entries({
    emdash: "—",
    endash: "–",
    bullet: "•",
    lquote: "‘",
    rquote: "’",
    ldblquote: "“",
    rdblquote: "”",
  }),
  ...Object.entries({ "~": "\u00a0", _: "-", zwj: "\u200d", zwnj: "\u200c" }),
]);

/** A font's `\fcharset` → its code page. */
export const CODE_PAGES: Record<number, string | undefined> = {
  0: "cp1252",
  77: "macintosh",
  128: "cp932",
  129: "cp949",
  134: "cp936",
  136: "cp950",
  161: "cp1253",
  162: "cp1254",
  163: "cp1258",
  177: "cp1255",
  178: "cp1256",
  186: "cp1257",
  204: "cp1251",
  222: "cp874",
  238: "cp1250",
};

/** The code page of a document that gives no `\ansicpg`. */
export const CHARACTER_SETS = new Map(Object.entries({ mac: "macintosh", pc: "cp437", pca: "cp850" }));
