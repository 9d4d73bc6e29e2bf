import type { Corpus } from "@phrasalign/languages";

/** A word that marks a licence or a copyright notice. Translations keep the names, and most borrow the word. */
const LEGAL_WORD =
  /^(©|copyright|copyleft|gnu|gf?dl|l?gpl|licen[cszç]|lizenz|lisan|lisens|лиценз|许可|ライセンス|라이선스)/iu;
/** Fishing and banking have licences too, but none that carries one of these. */
const SIGNATURE = /^(©|copyright|copyleft|commons)$/iu;
/** A licence names itself at least so many times, and at least once in so many tokens. */
const LICENCE = { mentions: 4, gap: 250, meanGap: 100 };
/** If licences are more of the corpus than this, they are its subject. */
const MOST_SHARE = 0.5;
/** A shorter sentence that recurs is a heading or a label, and names what matters. */
const REPEATED_TOKENS = 8;

/**
 * The first and last token of each stretch that speaks of a licence throughout. It may span documents, as a licence with
 * a page for each section does. `repeats` are passed over, or each page's notice would chain the pages together.
 */
function findLicences({ forms, formIds }: Corpus, repeats: Uint8Array): [number, number][] {
  const isLegal = forms.map((form) => LEGAL_WORD.test(form) || SIGNATURE.test(form));
  const runs: number[][] = [];
  for (let token = 0, last = -Infinity; token < formIds.length; token++) {
    if (!isLegal[formIds[token]] || repeats[token]) continue;
    if (token - last > LICENCE.gap) runs.push([]);
    runs[runs.length - 1].push(token);
    last = token;
  }
  return runs
    .filter((run) => run.length >= LICENCE.mentions && run.some((token) => SIGNATURE.test(forms[formIds[token]])))
    .filter((run) => run[run.length - 1] - run[0] <= run.length * LICENCE.meanGap)
    .map((run) => [run[0], run[run.length - 1]]);
}

/** 1 for each token of a licence, and of each long sentence that has been said before. */
export function findBoilerplate(corpus: Corpus): Uint8Array {
  const { formIds, sentenceStarts } = corpus;
  const [marks, repeats] = [new Uint8Array(formIds.length), new Uint8Array(formIds.length)];
  const said = new Set<string>();
  for (let sentence = 1; sentence < sentenceStarts.length; sentence++) {
    const [start, end] = [sentenceStarts[sentence - 1], sentenceStarts[sentence]];
    if (said.size < said.add(formIds.subarray(start, end).join()).size) continue;
    repeats.fill(1, start, end);
    if (end - start >= REPEATED_TOKENS) marks.fill(1, start, end);
  }
  const licences = findLicences(corpus, repeats);
  if (licences.reduce((sum, [first, last]) => sum + last - first, 0) > MOST_SHARE * marks.length) return marks;
  for (const [first, last] of licences) marks.fill(1, first, last + 1);
  // A licence begins and ends with a whole sentence.
  for (let sentence = 1; sentence < sentenceStarts.length; sentence++) {
    const [start, end] = [sentenceStarts[sentence - 1], sentenceStarts[sentence]];
    if (marks[start] || marks[end - 1]) marks.fill(1, start, end);
  }
  return marks;
}
