import type { ModelInfo } from "../../../src/schemas/index.js";

export const baseOf = (tag: string): string => tag.split("-")[0];

/**
 * The open pair's languages, the glossary's other ones, then the rest of `tags`. Where `tags` has a language with its
 * region, as a client's termbase may, that takes the plain language's place.
 */
export function languagesOf(
  { sourceLanguage, targetLanguage, pairs = [] }: ModelInfo,
  tags: readonly string[],
): string[] {
  const aligned = [sourceLanguage, targetLanguage, ...pairs.flatMap(({ source, target }) => [source, target])];
  const tagsFor = (language: string): string[] => {
    const fitting = tags.filter((tag) => tag === language || baseOf(tag) === language || tag === baseOf(language));
    return fitting.length > 0 ? fitting : [language];
  };
  return [...new Set([...aligned.flatMap(tagsFor), ...tags])];
}
