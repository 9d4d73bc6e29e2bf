// A slot is one place for a job's files: a field of an upload, and a folder on disk. This file imports nothing, so the
// page may bundle it.

export const KINDS = ["source", "target", "memory", "dictionary", "termbase", "terms"] as const;
export type Kind = (typeof KINDS)[number];

/** Each target language has these for itself. All share the others. */
export const TARGET_KINDS: readonly Kind[] = ["target", "memory", "dictionary"];

export const FIRST_TARGET = 1;

/** Such as `memory` for the first target language, and `memory-2` for the next. */
export const slotOf = (kind: Kind, target: number = FIRST_TARGET): string =>
  target === FIRST_TARGET || !TARGET_KINDS.includes(kind) ? kind : `${kind}-${target}`;

/** Undefined for a name that is no slot's. */
export function readSlot(slot: string): { kind: Kind; target?: number } | undefined {
  const [name, number = FIRST_TARGET] = slot.split("-");
  const [kind, target] = [KINDS.find((known) => known === name), Number(number)];
  if (!kind || !Number.isInteger(target) || slotOf(kind, target) !== slot) return undefined;
  return TARGET_KINDS.includes(kind) ? { kind, target } : { kind };
}

export const holdsOneFile = (slot: string): boolean => /^(dictionary|termbase|terms)\b/.test(slot);

/** The slot that must be filled before a target language can be run. It takes documents on both sides, or a memory. */
export function lackingSlot(has: (slot: string) => boolean, target: number): string | undefined {
  const own = slotOf("target", target);
  if (!has(own) && has(slotOf("memory", target))) return undefined;
  return ["source", own].find((slot) => !has(slot));
}
