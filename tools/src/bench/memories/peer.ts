import { execFileSync } from "node:child_process";
import type { Pair } from "@phrasalign/glossary";
import { peerScript } from "../../root.js";
import { saved } from "./lists.js";

/** Lower-case tokens, as word aligners take them. ICU's dictionary cuts Chinese. */
function tokenised(texts: readonly string[], language: string): string {
  const segmenter = new Intl.Segmenter(language, { granularity: "word" });
  const cut = (text: string): string[] =>
    language === "zh"
      ? Array.from(segmenter.segment(text), ({ segment }) => segment.trim()).filter(Boolean)
      : (text.match(/[\p{L}\p{M}\d]+(?:-[\p{L}\d]+)*['’]?|\S/gu) ?? []);
  return texts.map((text) => `${cut(text.toLowerCase()).join(" ")}\n`).join("");
}

/** The peer's ranking of the terms, and the seconds that eflomal itself took. */
export function runPeer(
  python: string,
  segments: readonly Pair[],
  terms: readonly string[],
  language: string,
): { ranking: Pair[]; seconds: number } {
  const files = [
    saved(
      "peer.source",
      tokenised(
        segments.map(({ source }) => source),
        "en",
      ),
    ),
    saved(
      "peer.target",
      tokenised(
        segments.map(({ target }) => target),
        language,
      ),
    ),
    saved("peer.terms", tokenised(terms, "en")),
  ];
  const output = execFileSync(python, [peerScript("memories"), ...files], { encoding: "utf8", maxBuffer: Infinity });
  const { seconds, answers }: { seconds: number; answers: string[][][] } = JSON.parse(output);
  const written = (tokens: string[]): string => tokens.join(language === "zh" ? "" : " ").replace(/(['’]) /g, "$1");
  return {
    seconds,
    ranking: answers.flatMap((own, at) => own.map((tokens) => ({ source: terms[at], target: written(tokens) }))),
  };
}
