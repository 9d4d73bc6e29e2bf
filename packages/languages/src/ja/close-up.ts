const OTHER_WIDTH = /[０-９Ａ-Ｚａ-ｚ\uff65-\uff9f]+/g;
const LETTER = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]/u;

/** In columns, of which a Japanese character takes two. A wrapped line is long, and as long as the one beside it. */
const WRAPPED = { least: 50, slack: 3 };

const columnsOf = (line = ""): number => line.length + line.replace(/[\0-\u2e7f]+/g, "").length;

/** Gives letters their usual widths (ﾌｧｲﾙ, ＵＳＢ), and joins wrapped lines, which Japanese breaks inside words. */
export function closeUpJapanese(text: string): string {
  const lines = text.replace(OTHER_WIDTH, (letters) => letters.normalize("NFKC")).split("\n");
  const isWrapped = (line: string, at: number): boolean => {
    if (!LETTER.test(line.slice(-1)) || !LETTER.test(lines[at + 1].slice(0, 1))) return false;
    const columns = columnsOf(line);
    const isAsLong = (other: string | undefined): boolean => Math.abs(columnsOf(other) - columns) <= WRAPPED.slack;
    return columns >= WRAPPED.least && (isAsLong(lines[at - 1]) || isAsLong(lines[at + 1]));
  };
  return lines.map((line, at) => (at === lines.length - 1 || isWrapped(line, at) ? line : `${line}\n`)).join("");
}
