import type { Pair } from "@phrasalign/glossary";
import type { Segment } from "./parallel-text.js";

/** With six topics, words' frequencies differ between the parts nearly as much as between real authors' documents. */
const TOPICS = 6;
/** In paragraphs. One alone has too few words to show its topic. */
const PASSAGE = 3;
const ROUNDS = 6;

/** Each passage's topic, by k-means on its words weighed by their rarity. It starts from equal stretches of the text. */
function topicsOf(passages: readonly (readonly string[])[]): number[] {
  const spread = new Map<string, number>();
  for (const word of passages.flat()) spread.set(word, (spread.get(word) ?? 0) + 1);
  const rarity = (word: string): number => Math.log(passages.length / (spread.get(word) as number));
  let topics = passages.map((_, at) => Math.floor((at * TOPICS) / passages.length));
  for (let round = 0; round < ROUNDS; round++) {
    const centres = Array.from({ length: TOPICS }, () => new Map<string, number>());
    for (const [at, words] of passages.entries()) {
      const centre = centres[topics[at]];
      for (const word of words) centre.set(word, (centre.get(word) ?? 0) + rarity(word) / Math.sqrt(words.length));
    }
    const lengths = centres.map((centre) => Math.hypot(...centre.values()) || 1);
    topics = passages.map((words) => {
      const cosines = centres.map(
        (centre, at) => words.reduce((sum, word) => sum + (centre.get(word) ?? 0) * rarity(word), 0) / lengths[at],
      );
      return cosines.indexOf(Math.max(...cosines));
    });
  }
  return topics;
}

/**
 * Two parts on different topics of one subject, of which the first has about `share`. Random halves would teach that a
 * term and its translation are about as common, and a ranker would then prefer a common neighbour to a rare right answer.
 */
export function divideByTopic(segments: readonly Segment[], share: number, side: keyof Pair): [Segment[], Segment[]] {
  const passages = Array.from({ length: Math.ceil(segments.length / PASSAGE) }, (_, at) =>
    segments.slice(at * PASSAGE, (at + 1) * PASSAGE),
  );
  const topics = topicsOf(
    passages.map((passage) => [
      ...new Set(passage.flatMap((segment) => segment[side].toLowerCase().match(/\p{L}{4,}/gu) ?? [])),
    ]),
  );
  const groups = Array.from({ length: TOPICS }, (_, topic) => passages.filter((_, at) => topics[at] === topic).flat());
  const parts: [Segment[], Segment[]] = [[], []];
  for (const group of groups.sort((a, b) => b.length - a.length))
    parts[Number(parts[0].length * (1 - share) > parts[1].length * share)].push(...group);
  return parts;
}
