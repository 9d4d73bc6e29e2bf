import type { Both } from "../segments.js";
import { UNLINKED } from "../words/align-units.js";
import type { LinkedWords } from "../words/align-words.js";
import type { Stretch } from "./counterpart.js";
import type { Placed, SideIndex } from "./side-index.js";
import type { Use } from "./use.js";

/** Unlinked words belong to a rendering if they stand with it in so many of its uses, and in this share of them. */
const COMPANY = { uses: 3, share: 0.6 };
/** A rendering is usual if it has this share of the commonest one's uses. */
const USUAL_SHARE = 0.2;

function tally(found: readonly Pick<Use, "candidate">[]): { most: number; of(candidate?: number): number } {
  const counts = new Map<number | undefined, number>();
  for (const { candidate } of found) counts.set(candidate, (counts.get(candidate) ?? 0) + 1);
  counts.delete(undefined);
  return { most: Math.max(0, ...counts.values()), of: (candidate) => counts.get(candidate) ?? 0 };
}

const holds = (outer: Stretch, inner: Stretch): boolean => outer.start <= inner.start && outer.end >= inner.end;

const longestFirst = (a: Stretch, b: Stretch): number => b.end - b.start - (a.end - a.start);

const renderedAs = (use: Use, found?: Placed): Use =>
  found ? { ...use, target: { start: found.start, end: found.end }, candidate: found.candidate } : use;

/** A word that is translated by two is often linked with one: *precaution* with half of *мера предосторожности*. */
function widened(uses: readonly Use[], { firstLinks }: LinkedWords, theirs: SideIndex): Use[] {
  const wider = uses.map(({ target, candidate }) => {
    if (!target || candidate === undefined) return [];
    let { start, end } = target;
    while (firstLinks[start - 1] === UNLINKED) start--;
    while (firstLinks[end] === UNLINKED) end++;
    if (holds(target, { start, end })) return [];
    return theirs.candidatesWithin({ start, end }).filter((found) => holds(found, target) && !holds(target, found));
  });
  const [own, company] = [tally(uses), tally(wider.flat())];
  return uses.map((use, at) => {
    const isKept = ({ candidate }: Placed): boolean =>
      company.of(candidate) + own.of(candidate) >=
      Math.max(COMPANY.uses, COMPANY.share * (own.of(use.candidate) + own.of(candidate)));
    return renderedAs(use, wider[at].sort(longestFirst).find(isKept));
  });
}

/** Whether a use's links allow that these words translate it: most of their links lead to it, or neither has any. */
function mayTranslate([own, other]: Both<LinkedWords>, { segment, source }: Use, { start, end }: Stretch): boolean {
  const base = own.starts[segment];
  let [inside, outside] = [0, 0];
  for (let word = start; word < end; word++) {
    if (other.firstLinks[word] === UNLINKED) continue;
    if (base + other.firstLinks[word] < source.end && base + other.lastLinks[word] >= source.start) inside++;
    else outside++;
  }
  if (inside + outside > 0) return inside > outside;
  return own.firstLinks.subarray(source.start, source.end).every((link) => link === UNLINKED);
}

/** Where the links show no rendering or a rare one, a usual one that they allow is taken. A rare one is never cut shorter. */
function mended(uses: readonly Use[], sides: Both<LinkedWords>, theirs: SideIndex): Use[] {
  const counts = tally(uses);
  const least = USUAL_SHARE * counts.most;
  return uses.map((use) => {
    const [{ segment, target }, count] = [use, counts.of(use.candidate)];
    if (count >= least && count > 1) return use;
    const isBetter = (found: Placed): boolean =>
      counts.of(found.candidate) >= Math.max(least, count + 1) &&
      !(count > 0 && target && holds(target, found)) &&
      mayTranslate(sides, use, found);
    const [best] = theirs
      .candidatesWithin({ start: sides[1].starts[segment], end: sides[1].starts[segment + 1] })
      .filter(isBetter)
      .sort((a, b) => longestFirst(a, b) || counts.of(b.candidate) - counts.of(a.candidate));
    return renderedAs(use, best);
  });
}

/** One phrase's uses, each corrected by what the others show. */
export function poolUses(uses: Use[], sides: Both<LinkedWords>, theirs: SideIndex): Use[] {
  return uses.length < 2 ? uses : mended(widened(uses, sides[1], theirs), sides, theirs);
}
