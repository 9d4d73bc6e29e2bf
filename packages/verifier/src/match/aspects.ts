/** Of two characters only, since a longer rest is a noun of its own: *被保险人* is not *保险人*. */
const MARKED_CHINESE_VERB = /^(?:已[经經]?|正在|[被受])(\p{sc=Han}{2})的?$|^(\p{sc=Han}{2})[了的]$/u;
/** An infinitive or an imperative, at the start of a term. */
const RUSSIAN_VERB = /^\p{sc=Cyrl}+(?:[аяиы]ть(?:ся)?|[йи]те(?:сь)?)(?: |$)/u;
/** Those that mostly change the aspect alone. Others, such as *пере-* and *от-*, make another verb. */
const RUSSIAN_PREFIXES = ["по", "вы", "при", "про", "с"];

/**
 * A verb in its other aspects or voices, where a language marks those without an ending: *感染* for *已感染*, and
 * *вымойте руки* for *мойте руки*. None for any other term.
 */
export function otherAspectsOf(term: string): string[] {
  if (RUSSIAN_VERB.test(term)) return RUSSIAN_PREFIXES.map((prefix) => prefix + term.toLowerCase());
  return MARKED_CHINESE_VERB.exec(term)?.slice(1).filter(Boolean) ?? [];
}
