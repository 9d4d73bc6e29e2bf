// Accuracy of Japanese and Korean on the treebanks' test files, from raw text. Names count as nouns.
// `cutAlike` is the share of the words that are compared: every Korean one, and the Japanese ones that are one token.
// `unlisted` leaves out those that the language lists as function words, such as する, whatever the treebank says.
// `lemmas` are those of the content words that remain.
//   bench.js terms-morphemes [--dev] [--misses]
import { parseArgs } from "node:util";
import { type Corpus, isNoun, loadLanguage, SPACE, TAG, TAGS, type Tag, TOUCHING } from "@phrasalign/languages";
import { assembleCorpus, TokenWriter, tally } from "@phrasalign/languages/analysis";
import { type Columns, koreanWord, readColumns } from "../morphemes.js";

const { values } = parseArgs({ options: { dev: { type: "boolean" }, misses: { type: "boolean" } } });

interface Gold {
  readonly tag: number;
  readonly lemma: string;
  /** The place in the word of a letter of the token to compare, where a word may be several tokens. */
  readonly letter?: number;
}

const GOLD: Record<string, (columns: Columns) => Gold> = {
  // The lemma column gives UniDic's headword, which may be in another script. Its base form is spelled as in the text.
  ja: ({ form, upos, misc }) => ({
    tag: TAG[upos as Tag],
    lemma: /UnidicInfo=(?:[^,]*,){3}([^,]+)/.exec(misc)?.[1] ?? form,
  }),
  // The universal tag is that of the word's role, so that a noun with 에서 is an adverb. The stem's tag is used.
  ko(columns) {
    const word = koreanWord(columns);
    if (!word) return { tag: TAG[columns.upos as Tag], lemma: columns.form, letter: 0 };
    const lemma = word.stem + ([TAG.VERB, TAG.ADJ].includes(word.stemTag) ? "다" : "");
    return { tag: word.tag, lemma, letter: Math.min(word.stem.length, word.form.length) - 1 };
  },
};

async function corpusOf(code: string, sentences: readonly Columns[][]): Promise<Corpus> {
  const [language, writer] = [loadLanguage(code), new TokenWriter()];
  for (const words of sentences) {
    writer.startSentence();
    const text = words.map(({ form, misc }) => form + (misc.includes("SpaceAfter=No") ? "" : " ")).join("");
    for (const { form, gap } of language.segment(text)) writer.write(writer.idOf(form), gap ? SPACE : TOUCHING);
  }
  const documentStarts = Uint32Array.of(0, sentences.length);
  const about = { language: code, documents: [code], documentStarts, skipped: [], foreignTokens: 0 };
  const tag = await language.loadTagging();
  return assembleCorpus(await tag({ ...about, ...writer.finish() }, new Set()), language);
}

const rows = [];
for (const [code, goldOf] of Object.entries(GOLD)) {
  const test = `${code}_gsd-ud-${values.dev ? "dev" : "test"}`;
  const sentences = readColumns(test);
  const { forms, formIds, sentenceStarts, tags, wordIds, vocabulary } = await corpusOf(code, sentences);
  const { functionWords } = loadLanguage(code);
  const [counts, misses] = [new Map<string, number>(), new Map<string, number>()];
  const score = (name: string, isRight: boolean, miss: string): void => {
    tally(counts, `${name} asked`);
    if (isRight) tally(counts, name);
    else tally(misses, `${name}: ${miss}`);
  };
  sentences.forEach((words, sentence) => {
    let [token, tokenStart, start] = [sentenceStarts[sentence], 0, 0];
    for (const word of words) {
      const gold = goldOf(word);
      const letter = start + (gold.letter ?? 0);
      while (token + 1 < sentenceStarts[sentence + 1] && tokenStart + forms[formIds[token]].length <= letter)
        tokenStart += forms[formIds[token++]].length;
      start += word.form.replaceAll(" ", "").length;
      const [form, tag, id] = [forms[formIds[token]], tags[token], wordIds[token]];
      const miss = `${word.form} ${TAGS[gold.tag]} ${gold.lemma}, got ${form} ${TAGS[tag]} ${vocabulary.lemmas[id] ?? ""}`;
      const isCutAlike = gold.letter !== undefined || form === word.form;
      score("cutAlike", isCutAlike, miss);
      if (!isCutAlike) continue;
      const isRight = tag === gold.tag || (isNoun(tag) && isNoun(gold.tag));
      score("tags", isRight, miss);
      if (functionWords.has(form)) continue;
      score("unlisted", isRight, miss);
      if (gold.tag > TAG.ADV) continue;
      score("lemmas", (vocabulary.lemmas[id] ?? form.toLowerCase()) === gold.lemma.toLowerCase(), miss);
    }
  });
  const percent = (name: string): number =>
    Number(((100 * (counts.get(name) ?? 0)) / (counts.get(`${name} asked`) ?? 1)).toFixed(1));
  rows.push({
    test,
    words: sentences.flat().length,
    ...Object.fromEntries(["cutAlike", "tags", "unlisted", "lemmas"].map((name) => [name, percent(name)])),
  });
  if (values.misses)
    for (const [miss, count] of [...misses].sort((a, b) => b[1] - a[1])) console.error(`${code}\t${count}\t${miss}`);
}
console.table(rows);
