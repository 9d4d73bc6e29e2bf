// Finds terms by plain search, so that where errors go does not depend on the matching that is measured.
import { hash } from "node:crypto";
import type { Concept, Languages, Segment } from "@phrasalign/glossary";

/** The translation is left out; another term takes its place; one of its words is changed; a forbidden term is used. */
export const KINDS = ["omitted", "replaced", "altered", "forbidden"] as const;

export interface PlantedError extends Segment {
  readonly concept: string;
  /** The approved translation that stood there. */
  readonly replaced: string;
}

/** Of each kind. A term gets few, so that the commonest terms do not decide the result. */
const MOST = { errors: 300, forOneTerm: 5 };

const isUnspaced = (text: string): boolean => /[\p{sc=Han}\p{sc=Katakana}\p{sc=Hiragana}\p{sc=Hangul}]/u.test(text);

export function shuffled<Item>(items: readonly Item[], seed: number): Item[] {
  const keyed = items.map((item, at) => ({ item, key: hash("sha1", `${seed} ${at}`) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ item }) => item);
}

/** Matches a term as whole words, each of which may end in what `ending` matches. */
function searchFor(term: string, ending: string): RegExp {
  const words = term.split(/[ -]/).map((word) => word.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
  const flags = /^\p{Lu}+$/u.test(term) ? "gu" : "giu";
  if (isUnspaced(term)) return new RegExp(words.join(" ?"), flags);
  return new RegExp(`(?<![\\p{L}\\d])${words.join(`${ending}[ -]`)}(${ending})(?![\\p{L}\\d])`, flags);
}

/** Segments with one error each, and the concepts to check them by. */
export function plantErrors(
  kind: (typeof KINDS)[number],
  concepts: readonly Concept[],
  segments: readonly Segment[],
  { target }: Required<Languages>,
  seed: number,
): { concepts: Concept[]; errors: PlantedError[] } {
  const words = shuffled(
    [
      ...new Set(
        segments.flatMap(
          (segment) => segment.target.match(/\p{Ll}{6,12}(?= )|(?<= )\p{Lu}\p{Ll}{5,11}|\p{sc=Han}{3}/gu) ?? [],
        ),
      ),
    ],
    seed,
  );
  const entries = shuffled(concepts, seed).map((concept, at) => ({
    concept,
    source: searchFor(concept.terms[0].text, "s?"),
    targets: concept.terms.slice(1).map(({ text }) => ({ text, search: searchFor(text, "\\p{L}{0,2}") })),
    wrong: words[at % words.length],
    planted: 0,
  }));
  const errors: PlantedError[] = [];
  for (const segment of shuffled(segments, seed + KINDS.indexOf(kind))) {
    const present = entries.filter(({ source }) => segment.source.search(source) >= 0);
    const isNested = ({ concept, source }: (typeof entries)[number]): boolean =>
      present.some(
        (other) =>
          other.concept !== concept &&
          other.concept.id.length > concept.id.length &&
          segment.source.replace(other.source, "#").search(source) < 0,
      );
    for (const entry of present) {
      const used = entry.targets
        .filter(({ search }) => segment.target.search(search) >= 0)
        .sort((a, b) => b.text.length - a.text.length);
      if (used.length === 0 || entry.planted >= MOST.forOneTerm || isNested(entry)) continue;
      const parts = isUnspaced(used[0].text) ? [...used[0].text] : used[0].text.split(" ");
      if (kind === "altered" && (parts.length < 2 || used.length > 1)) continue;
      const longest = parts.toSorted((a, b) => b.length - a.length)[0];
      const other = entries[(entries.indexOf(entry) + 1) % entries.length].targets[0].text;
      const instead = {
        omitted: "",
        replaced: other,
        altered: used[0].text.replace(longest, entry.wrong),
        forbidden: entry.wrong,
      }[kind];
      // A forbidden term takes one place, with the ending that stood there. The other errors take every place.
      const text =
        kind === "forbidden"
          ? segment.target.replace(
              new RegExp(used[0].search, used[0].search.flags.replace("g", "")),
              (_, ending) => instead + (typeof ending === "string" ? ending : ""),
            )
          : used.reduce((spoilt, { search }) => spoilt.replace(search, () => instead), segment.target);
      if (!text.trim() || (kind !== "forbidden" && entry.targets.some(({ search }) => text.search(search) >= 0)))
        continue;
      errors.push({ ...segment, target: text, replaced: used[0].text, concept: entry.concept.id });
      entry.planted++;
      break;
    }
    if (errors.length >= MOST.errors) break;
  }
  const forbidding = entries.map(
    ({ concept, wrong }): Concept => ({
      ...concept,
      terms: [...concept.terms, { language: target, text: wrong, status: "forbidden" }],
    }),
  );
  return { concepts: kind === "forbidden" ? forbidding : [...concepts], errors };
}
