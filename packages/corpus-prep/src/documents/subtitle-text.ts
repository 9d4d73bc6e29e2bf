import { ReadableStream } from "node:stream/web";
import { CorpusError } from "@phrasalign/languages";
import * as captions from "media-captions";
import { htmlText } from "./html-text.js";
import { PARAGRAPH_BREAK } from "./prose.js";

/** The library's own declarations do not resolve under `NodeNext`. */
const { ParseErrorCode, parseTextStream } = captions as unknown as {
  ParseErrorCode: { BadTimestamp: number };
  parseTextStream(
    lines: ReadableStream<string>,
    options: { type: "srt" | "vtt"; errors: boolean },
  ): Promise<{ cues: { text: string }[]; errors: { code: number; line: number }[] }>;
};

/** Positions such as `{\an8}`, and the times of single words. */
const CODES = /\{\\[^{}]*\}|<[\d:.]+>/g;
/** The box that SRT may give after the times of a cue. */
const COORDINATES = /\b[XY][12]:\d+/g;
/** The library drops a cue that ends no later than it starts. Times do not matter here, so all cues get the same. */
const TIMES = /^(?:\d+:){1,2}\d+(?:[.,]\d+)?\s*-->\s*(?:\d+:){1,2}\d+(?:[.,]\d+)?/;
const ONE_SECOND = "00:00:00.000 --> 00:00:01.000";
const SPEAKER_CHANGE = /^(?:[-–—]|>>)\s*/;
const UNSPACED_END = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]$/u;

/** Chinese and Japanese subtitles often have no full stops, and end a clause by ending the line. */
const LEAST_STOPS_A_LINE = 0.1;

/** What is said in an SRT or WebVTT file. A sentence runs on from one line or cue to the next. */
export async function subtitleText(text: string, type: "srt" | "vtt"): Promise<string> {
  // In SRT, a line of spaces ends a cue too.
  const lines = `${text.trimStart()}\n`
    .split(/\r*\n|\r/)
    .map((line) => (type === "srt" ? line.replace(COORDINATES, "").trim() : line))
    .map((line) => line.replace(TIMES, ONE_SECOND));
  const { cues, errors } = await parseTextStream(ReadableStream.from(lines), { type, errors: true });
  const badTime = errors.find(({ code }) => code === ParseErrorCode.BadTimestamp);
  if (badTime) throw new CorpusError("DOCUMENT_UNREADABLE", `line ${badTime.line} has no valid times. Correct it`);
  if (cues.length === 0) throw new SyntaxError("No cue was found.");
  const said = cues
    .flatMap((cue) => cue.text.split("\n"))
    .map((line) => htmlText(line.replace(CODES, "")).trim())
    .filter((line) => line !== "");
  const hasStops = said.filter((line) => line.includes("。")).length >= LEAST_STOPS_A_LINE * said.length;
  const unspacedGap = hasStops ? "" : "\n";
  // Captions that scroll show each line again in the next cue.
  return said
    .filter((line, at) => line !== said[at - 1])
    .map((line) => line.replace(SPEAKER_CHANGE, PARAGRAPH_BREAK) + (UNSPACED_END.test(line) ? unspacedGap : " "))
    .join("");
}
