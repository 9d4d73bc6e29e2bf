import { baseLanguage, languageName } from "@phrasalign/corpus-prep";
import { type Concept, chooseSides, type DictionaryPairs, type Termbase } from "@phrasalign/glossary";
import { checkList, type Forbidden, type Plan } from "@phrasalign/model";
import type { RunEvent } from "@phrasalign/pipeline";
import { forbiddenBy } from "@phrasalign/termbase";
import type { AlignOptions } from "../options.js";

/** What the user brings beside the corpora and the dictionary's pairs. */
export interface OwnTerms {
  readonly termbase?: Termbase;
  readonly forbidden: readonly Forbidden[];
}

/** Reads the termbase, and refuses one in which the target's locale is in doubt. */
export async function readOwnTerms(
  { termbase: given }: AlignOptions,
  { sides, dictionary }: Plan,
  emit: (event: RunEvent) => void,
): Promise<OwnTerms> {
  const forbidden = forbiddenBy((dictionary as DictionaryPairs).forbidden ?? [], dictionary);
  if (given === undefined) return { forbidden };
  const [source, target] = await Promise.all(sides.map(async ({ side }) => (await side.get()).language));
  const termbase = typeof given === "function" ? await given({ source, target }) : given;
  checkList("termbase.concepts", termbase.concepts);
  const hasTermIn = (language: string) => (concept: Concept) =>
    concept.terms.some((term) => baseLanguage(term.language) === baseLanguage(language));
  const [hasSource, hasTarget] = [source, target].map((language) => termbase.concepts.some(hasTermIn(language)));
  if (hasSource && hasTarget) chooseSides(termbase, { source, target }, "The termbase");
  if (!hasSource) {
    const message = `The termbase has no term in ${languageName(source)}, so it passes through unused. Check its languages.`;
    emit({ type: "warning", message });
  }
  return { termbase, forbidden };
}
