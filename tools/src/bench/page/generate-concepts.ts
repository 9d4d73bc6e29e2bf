import type { Model } from "@phrasalign/aligner/review";
import type { Concept, ConceptTerm } from "@phrasalign/glossary";
import { createRandom } from "@phrasalign/numeric";

/** Beside the model's two. Their terms are coined, since nothing looks them up in a corpus. */
const OTHER_LANGUAGES = ["de", "es", "it"];
/** One concept in so many has a forbidden synonym. */
const WITH_FORBIDDEN = 10;

/** Concepts in five languages: first for the `listed` source terms, then for phrases made of the corpora's words. */
export function generateConcepts({ source, target }: Model, listed: readonly string[], count: number): Concept[] {
  const random = createRandom(1);
  const [sourceWords, targetWords] = [source, target].map(({ candidates }) =>
    candidates.flatMap(({ text }) => (/^\p{L}+$/u.test(text) ? text : [])),
  );
  const phraseOf = (words: string[]): string =>
    Array.from({ length: 2 }, () => words[Math.floor(random() * words.length)]).join(" ");
  const texts = new Set(listed.slice(0, count));
  while (texts.size < count) texts.add(phraseOf(sourceWords));
  return Array.from(texts, (text, at) => {
    const preferred = (language: string, text: string): ConceptTerm => ({ language, text, status: "preferred" });
    const forbidden: ConceptTerm = { language: target.language, text: phraseOf(targetWords), status: "forbidden" };
    const terms = [
      preferred(source.language, text),
      preferred(target.language, phraseOf(targetWords)),
      ...OTHER_LANGUAGES.map((language) => preferred(language, `${text} ${language}`)),
      ...(at % WITH_FORBIDDEN === 0 ? [forbidden] : []),
    ];
    return { id: `g${at}`, definition: `What the documents call ${text}.`, terms };
  });
}
