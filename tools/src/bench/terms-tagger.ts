// Accuracy of the shipped taggers on the treebanks' test files, given their words. Lemmas must match in case too, and
// come from the predicted tags.
import { lemmaOf, loadTagger, shippedTagger, tagTokens } from "@phrasalign/corpus-prep/tagger";
import { splitTreebanks, TREEBANKS } from "../treebanks.js";

const rows = [];
for (const [language, sources] of Object.entries(TREEBANKS)) {
  const started = performance.now();
  const tagger = await loadTagger(shippedTagger(language));
  const loadMs = Math.round(performance.now() - started);
  const sentences = splitTreebanks(sources).test;
  const words = sentences.flatMap((sentence) => sentence.words);
  const starts = [0];
  for (const sentence of sentences) starts.push(starts[starts.length - 1] + sentence.words.length);
  const forms = [...new Set(words.map(({ form }) => form))];
  const ids = new Map(forms.map((form, id) => [form, id]));
  const tags = tagTokens(
    {
      forms,
      formIds: Uint32Array.from(words, ({ form }) => ids.get(form) ?? 0),
      sentenceStarts: Uint32Array.from(starts),
    },
    tagger,
  );
  const percent = (isRight: (word: (typeof words)[number], at: number) => boolean) =>
    Number(((100 * words.filter(isRight).length) / words.length).toFixed(1));
  rows.push({
    test: sources.test,
    words: words.length,
    tags: percent(({ tag }, at) => tag === tags[at]),
    lemmas: percent(({ form, lemma }, at) => lemmaOf(tagger, form, tags[at]) === lemma),
    loadMs,
  });
}
console.table(rows);
