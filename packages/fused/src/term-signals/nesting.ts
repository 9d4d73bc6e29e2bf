import { indexOf, type Side, type Term } from "@phrasalign/model";

/** The source candidates that are runs of a term's words, short of the whole: *wind turbine* in *wind turbine blade*. */
export function partsOf({ words }: Term, source: Side): number[] {
  const ids = words.map(({ id }) => id);
  return ids.flatMap((_, start) =>
    ids.slice(start).flatMap((_, more) => {
      const run = ids.slice(start, start + more + 1);
      return (run.length < ids.length ? indexOf(source).find(run) : undefined) ?? [];
    }),
  );
}

/** Whether a source candidate has all of a term's words and more: *sound pressure level* for *sound pressure*. */
export function isLongerThan(candidate: number, { words }: Term, { candidates }: Side): boolean {
  const longer = candidates[candidate]?.words ?? [];
  return longer.length > words.length && words.every(({ id }) => longer.includes(id));
}
