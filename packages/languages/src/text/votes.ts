/** The key with the greatest count; the earliest of equals. Undefined if there is none. */
export function commonest<Key>(counts: Iterable<readonly [Key, number]>): Key | undefined {
  let [best, most]: [Key | undefined, number] = [undefined, -Infinity];
  for (const [key, count] of counts) if (count > most) [best, most] = [key, count];
  return best;
}

/** Adds to a key's count. */
export function tally<Key>(counts: Map<Key, number>, key: Key, count = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

/** Many elections at once, one for each subject. */
export class Votes<Subject, Choice> {
  private readonly counts = new Map<Subject, Map<Choice, number>>();

  add(subject: Subject, choice: Choice, count = 1): void {
    const counts = this.counts.get(subject) ?? new Map<Choice, number>();
    this.counts.set(subject, counts);
    tally(counts, choice, count);
  }

  winners(): Map<Subject, Choice> {
    return new Map(Array.from(this.counts, ([subject, counts]) => [subject, commonest(counts) as Choice]));
  }
}
