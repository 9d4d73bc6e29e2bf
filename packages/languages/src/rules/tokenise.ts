import type { Language } from "../seam/language.js";
import { GAP, type Token } from "../text/token.js";

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTERS = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}]){1,100}`;
const ADDRESS = String.raw`(?:https?://|www\.)[!#-'*-;=?-Z_a-z~]*[\w/]|\w[\w.-]{0,40}@[\w-]+(?:\.[\w-]+)+|(?:et\.?|and|&)\s+al\b\.?`;
/** `Intl.Segmenter` is quadratic on Node 20, hence the bound on a run of unspaced script. */
const TOKEN = new RegExp(
  String.raw`([${UNSPACED}ー]{1,200})|${ADDRESS}|\d+(?:[.,]\d+)+|\p{L}(?:\.\p{L})+(?!\p{L})|${LETTERS}(?:['-]${LETTERS}){0,9}|\.{2,}|\S`,
  "gu",
);
let segmenter: Intl.Segmenter | undefined;

export function segments(run: string): string[] {
  segmenter ??= new Intl.Segmenter(undefined, { granularity: "word" });
  return Array.from(segmenter.segment(run), ({ segment }) => segment);
}

/** One spelling for what people cannot tell apart: accents, apostrophes, hyphens, ligatures and invisible marks. */
export function normalise(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(/[’ʼ]/g, "'")
    .replace(/[‐‑]/g, "-")
    .replace(/\u00ad\s*/g, "")
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/\r\n?|[\u2028\u0085]/g, "\n")
    .replace(/[^\P{Cc}\n]/gu, " ");
}

function gapBetween(text: string, start: number, end: number): number {
  let breaks = 0;
  for (let at = start; at < end; at++) if (text.charCodeAt(at) === 10) breaks++;
  return start === end ? GAP.none : Math.min(GAP.space + breaks, GAP.emptyLine);
}

/** Most tokens are Latin-1 letters before a space or a comma, and need no pattern. Gives `start` for any other. */
function plainWordEnd(text: string, start: number): number {
  for (let end = start; end < start + 100; end++) {
    const code = text.charCodeAt(end);
    if (code === 32 || code === 44 || code === 10)
      return end - start < 4 && text.startsWith("al", end + 1) ? start : end;
    const folded = code | 32;
    if (!((folded >= 97 && folded <= 122) || (code >= 192 && code <= 255 && code !== 215 && code !== 247))) break;
  }
  return start;
}

/**
 * Cuts text into words, numbers and marks. Hyphenated words stay whole; *l'air* and *wind's* are cut in two.
 * Where the language has `runs`, they stay whole, since they are cut by the corpus's own words.
 */
export function tokenise(raw: string, language: Language): Token[] {
  const { runs } = language;
  const text = runs ? runs.closeUp(normalise(raw)) : normalise(raw);
  const tokens: Token[] = [];
  for (let end = 0; ; ) {
    const start = text.charCodeAt(end) === 32 ? end + 1 : end;
    const plainEnd = plainWordEnd(text, start);
    if (plainEnd > start) {
      tokens.push({ form: text.slice(start, plainEnd), gap: start - end });
      end = plainEnd;
      continue;
    }
    TOKEN.lastIndex = end;
    const match = TOKEN.exec(text);
    if (!match) return tokens;
    const { 0: form, 1: unspaced, index } = match;
    const gap = gapBetween(text, end, index);
    end = index + form.length;
    if ((unspaced && !runs) || form.includes("'")) {
      const pieces = unspaced ? segments(form) : clitics(form, language);
      for (const [at, piece] of pieces.entries()) tokens.push({ form: piece, gap: at ? GAP.none : gap });
    } else {
      tokens.push({ form, gap });
    }
  }
}

function clitics(form: string, language: Language): string[] {
  const cut = language.elision ? (language.elision.exec(form)?.[0].length ?? 0) : form.search(/'s$/i);
  return cut > 0 && cut < form.length ? [form.slice(0, cut), form.slice(cut)] : [form];
}
