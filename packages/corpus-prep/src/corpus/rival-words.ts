import { loadLanguage, type Tokens } from "@phrasalign/languages";
import { tally } from "@phrasalign/languages/analysis";

/** So many function words of one language are no coincidence. */
const SURELY_FOREIGN = 3;

/** For each sentence, the most function words that one rival has in it. `masks` has a bit for each rival that lists a form. */
function countRivals({ formIds, sentenceStarts }: Tokens, masks: Uint32Array): Uint16Array {
  const counts = new Uint16Array(32);
  return new Uint16Array(sentenceStarts.length - 1).map((_, sentence) => {
    let most = 0;
    counts.fill(0);
    for (let at = sentenceStarts[sentence]; at < sentenceStarts[sentence + 1]; at++) {
      for (let mask = masks[formIds[at]]; mask !== 0; mask &= mask - 1) {
        most = Math.max(most, ++counts[Math.clz32(mask & -mask)]);
      }
    }
    return most;
  });
}

/**
 * For each sentence, the most function words that one of `rivals` has in it. One that mostly stands among the corpus's
 * own function words is a word of its language too, and does not count: *door* in English, *ses* in Turkish.
 */
export function countRivalWords(
  text: Tokens,
  lower: readonly string[],
  rivals: readonly string[],
  own: { readonly marks: Uint8Array; readonly counts: ArrayLike<number> },
): Uint16Array {
  const { formIds, sentenceStarts } = text;
  const masks = new Uint32Array(lower.length);
  const bits = new Map<string, number>();
  for (const [bit, code] of rivals.entries()) {
    for (const word of loadLanguage(code).functionWords.keys()) bits.set(word, (bits.get(word) ?? 0) | (1 << bit));
  }
  // Single letters are as often symbols as words.
  for (const [id, form] of lower.entries()) if (form.length > 1) masks[id] = bits.get(form) ?? 0;

  const atHome = new Map<string, number>();
  countRivals(text, masks).forEach((rival, sentence) => {
    const vote = own.counts[sentence] >= rival ? 1 : rival >= SURELY_FOREIGN ? -1 : 0;
    for (let at = sentenceStarts[sentence]; at < sentenceStarts[sentence + 1]; at++) {
      if (masks[formIds[at]] && !own.marks[formIds[at]]) tally(atHome, lower[formIds[at]], vote);
    }
  });
  const kept = rivals.reduce((mask, code, bit) => mask | (Number(!!loadLanguage(code).isWidelyQuoted) << bit), 0);
  return countRivals(
    text,
    masks.map((mask, id) => (mask && (atHome.get(lower[id]) ?? 0) > 0 ? mask & kept : mask)),
  );
}
