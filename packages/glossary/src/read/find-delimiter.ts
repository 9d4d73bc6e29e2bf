import { GlossaryError } from "../glossary-error.js";
import { type Delimiter, parseDelimited } from "./split-rows.js";

const SAMPLE_CHARACTERS = 1 << 16;

interface Fit {
  delimiter: Delimiter;
  /** The share of rows that the delimiter splits. */
  share: number;
  /** Whether those rows are all as wide, with no malformed quote. */
  regular: boolean;
}

/** The delimiter that splits the rows best, or `undefined` for a single column. Throws if two fit equally. */
export function findDelimiter(text: string, path: string): Delimiter | undefined {
  const declared = /^"?sep=([\t;,])/.exec(text);
  if (declared) return declared[1] as Delimiter;
  const sample = sampleOf(text);

  // Terms hold commas and semicolons, but no tabs.
  const tab = fit(sample, "\t");
  if (tab.share >= 0.5) return "\t";
  // A comma between digits is as likely a decimal comma, so it is no evidence against the semicolon.
  const semicolon = fit(sample, ";");
  const comma = fit(semicolon.share > 0 ? sample.replace(/(?<=\d),(?=\d)/g, "") : sample, ",");

  const [best, next] = [tab, semicolon, comma].sort((a, b) => b.share - a.share || +b.regular - +a.regular);
  if (best.share === 0) return undefined;
  if (best.delimiter !== "\t" && best.share === next.share && best.regular === next.regular) {
    const line = text.slice(0, text.search(/[;,]/)).split("\n").length;
    throw new GlossaryError(
      "AMBIGUOUS_DELIMITER",
      `${path}:${line}: commas and semicolons split the rows equally well. Add a first line such as "source;target", or use tabs.`,
    );
  }
  return best.delimiter;
}

/** Whether the text is a list as MUSE and VecMap have them: mostly two words a line, with no other delimiter. */
export function isSpaceSeparated(text: string): boolean {
  const lines = sampleOf(text)
    .split("\n")
    .filter((line) => line.trim() && !line.startsWith("#"));
  return lines.filter((line) => /^ *[^\s;,]+ +[^\s;,]+ *$/.test(line)).length > lines.length / 2;
}

function sampleOf(text: string): string {
  const end = text.indexOf("\n", SAMPLE_CHARACTERS);
  return end < 0 ? text : text.slice(0, end);
}

function fit(sample: string, delimiter: Delimiter): Fit {
  const { data, errors } = parseDelimited(`${sample}\n`, delimiter);
  // A malformed quote swallows the rows after it, which would hide the evidence.
  const records = errors.length > 0 ? sample.split("\n").map((line) => line.split(delimiter)) : data;
  const rows = records.filter((cells) => cells.some((cell) => cell.trim()));
  const widths = rows.map((cells) => cells.length).filter((width) => width > 1);
  return {
    delimiter,
    share: widths.length / Math.max(rows.length, 1),
    regular: errors.length === 0 && new Set(widths).size === 1,
  };
}
