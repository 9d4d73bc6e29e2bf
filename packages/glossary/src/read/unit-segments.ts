import type { Languages, Memory, Pair, Segment } from "../types.js";
import { fittingTags, requireTags } from "./choose-languages.js";
import { askedTags, languageTag } from "./language-label.js";
import { plainSegment } from "./plain-segment.js";
import { chooseSides } from "./termbase-pairs.js";
import type { Unit } from "./unit.js";

/** So many units show which languages a file has. More are read while one that is wanted has not come. */
const HEAD = 1000;

interface Sides {
  readonly languages: Languages;
  textsOf(unit: Unit): (string | undefined)[];
}

const fits = (present: readonly string[], language?: string): boolean =>
  !!language && fittingTags(present.filter(Boolean), languageTag(language)).length > 0;

/** For a file of two sides that names one language at most, as PO does. */
function sidesByPlace(labels: readonly string[], wanted: Languages, place: string): Sides {
  const named = labels.filter(Boolean);
  if (named.length > 0 && wanted.source && wanted.target && !fits(named, wanted.source)) {
    requireTags(named, wanted.target, place);
  }
  const isNamedAs = (at: number, own?: string, other?: string): boolean =>
    fits([labels[at]], other) || (!!labels[at] && !!own && !fits([labels[at]], own));
  const isReversed =
    !fits([labels[1]], wanted.target) &&
    (isNamedAs(0, wanted.source, wanted.target) || isNamedAs(1, wanted.target, wanted.source));
  const order = isReversed ? [1, 0] : [0, 1];
  return {
    languages: { source: labels[order[0]] || undefined, target: labels[order[1]] || undefined },
    textsOf: ({ versions }) => order.map((at) => versions[at].text),
  };
}

function sidesByLanguage(head: readonly Unit[], wanted: Languages, place: string): Sides {
  const concepts = head.map(({ versions }) => ({ id: "", terms: versions }));
  const main = head[0].mainLanguage ?? head[0].versions[0].language;
  const { languages } = chooseSides({ concepts, language: main }, wanted, place);
  const places = new Map<string, number[]>();
  return {
    languages,
    textsOf({ versions }) {
      const labels = versions.map(({ language }) => language);
      const found =
        places.get(labels.join()) ??
        [languages.source, languages.target].map((tag) => labels.indexOf(fittingTags(labels, tag)[0]));
      places.set(labels.join(), found);
      return found.map((at) => versions[at]?.text);
    },
  };
}

/** Each unit's texts in the two languages, as they are written. A side that a unit lacks is empty. */
export function unitSegments(units: Generator<Unit>, wanted: Languages, place: string): Memory {
  const [head, present] = [[] as Unit[], new Set<string>()];
  const isSettled = (): boolean => present.has("") || askedTags(wanted).every((tag) => fits([...present], tag));
  for (let next = units.next(); !next.done; next = units.next()) {
    for (const { language } of next.value.versions) present.add(language);
    if (head.push(next.value) % HEAD === 0 && isSettled()) break;
  }
  if (head.length === 0) return { languages: {}, segments: [] };
  const labels = head[0].versions.map(({ language }) => language);
  const { languages, textsOf } = labels.includes("")
    ? sidesByPlace(labels, wanted, place)
    : sidesByLanguage(head, wanted, place);
  function* segments(): Generator<Segment> {
    for (const some of [head, units]) {
      for (const unit of some) {
        const [source = "", target = ""] = textsOf(unit);
        yield { source, target, line: unit.line, ...(unit.id && { id: unit.id }) };
      }
    }
  }
  return { languages, segments: segments() };
}

/** The units as a dictionary's rows. */
export function unitPairs(units: Generator<Unit>, wanted: Languages, place: string): Pair[] {
  return Array.from(unitSegments(units, wanted, place).segments, ({ source, target }) => plainSegment(source, target));
}
