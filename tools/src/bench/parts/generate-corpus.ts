import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { createRandom } from "@phrasalign/numeric";
import { dataPath } from "../../data-folder.js";

const WORDS_PER_DOCUMENT = 20_000;
/** A word that Europarl has at most so often is coined anew in each pass. */
const RARE = 3;
/** The share of the other long words that give way to one of like frequency, which makes new phrases. */
const SWAPPED = 0.15;
const LONG_WORD = /\p{Ll}{6,}/gu;
const SYLLABLES = ["ba", "do", "fi", "gu", "lo", "mi", "nu", "po", "ri", "ta", "vo", "zu"];

/** Europarl's lines as they are, then without end in other orders and with other words. */
function* linesOf(language: string): Generator<string> {
  const text = gunzipSync(readFileSync(dataPath("general", `europarl.${language}.txt.gz`))).toString();
  const lines = text.trimEnd().split("\n");
  yield* lines;
  const counts = new Map<string, number>();
  const countOf = (word: string) => counts.get(word) ?? 0;
  for (const [word] of text.matchAll(LONG_WORD)) counts.set(word, countOf(word) + 1);
  const ranked = [...counts.keys()].sort((a, b) => countOf(b) - countOf(a));
  const ranks = new Map(ranked.map((word, rank) => [word, rank]));
  const random = createRandom(1);
  for (let pass = 0; ; pass++) {
    const prefix = [...pass.toString(SYLLABLES.length)]
      .map((digit) => SYLLABLES[Number.parseInt(digit, SYLLABLES.length)])
      .join("");
    const vary = (word: string) => {
      if (countOf(word) <= RARE) return prefix + word;
      return random() < SWAPPED ? (ranked[Math.floor((ranks.get(word) ?? 0) * (0.5 + random()))] ?? word) : word;
    };
    for (const _ of lines) yield lines[Math.floor(random() * lines.length)].replace(LONG_WORD, vary);
  }
}

/** A folder of documents with so many words in all, made once in the temporary folder. Its vocabulary grows in step with its size. */
export function generateCorpus(language: string, words: number): string {
  const folder = join(tmpdir(), "phrasalign-corpora", `${language}-${words}`);
  if (existsSync(folder)) return folder;
  const draft = `${folder}.draft`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true });
  let document: string[] = [];
  let [written, documents] = [0, 0];
  for (const line of linesOf(language)) {
    document.push(line);
    written += line.split(" ").length;
    if (written < Math.min(words, (documents + 1) * WORDS_PER_DOCUMENT)) continue;
    writeFileSync(join(draft, `${String(++documents).padStart(5, "0")}.txt`), `${document.join("\n\n")}\n`);
    document = [];
    if (written >= words) break;
  }
  renameSync(draft, folder);
  return folder;
}
