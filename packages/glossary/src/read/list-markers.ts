/** `1. `, `2) `, `(3) `, `4 - `, `5、`, `6.1. `, `7.honey` and bullets. A bare number belongs to its term: *2 stroke engine*. */
const MARKER = /^(?:\(?\d+(?:\.\d+)*(?:[.):] |[.)](?=\p{L}{2})|[、．）] ?| [-–] )|[-*–] |[•◦▪·] ?)(?=\S)/u;

/**
 * The terms without their numbers or bullets, if most have one. In any other list, a number with a full stop is an
 * ordinal, as in *2. Weltkrieg*.
 */
export function withoutListMarkers(terms: string[]): string[] {
  const marked = terms.filter((term) => MARKER.test(term));
  if (marked.length <= terms.length / 2) return terms;
  const unmarked = terms.map((term) => term.replace(MARKER, ""));
  // In *1. Gang*, *2. Gang*, only the numbers tell the terms apart.
  return new Set(unmarked).size === 1 && new Set(terms).size > 1 ? terms : unmarked;
}
