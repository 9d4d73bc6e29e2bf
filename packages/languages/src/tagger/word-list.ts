import { sharedStart } from "../text/shared-start.js";

/** A morphological word list, as stems and the sets of endings that they take. */
export interface WordList {
  /** Each paradigm's source among the lists, its lemma's ending, and its endings with a space on either side of each. */
  readonly paradigms: readonly (readonly [source: number, lemmaEnding: string, endings: string])[];
  /** A stem → its paradigms. */
  readonly stems: ReadonlyMap<string, readonly number[]>;
}

/** One way to read a form. */
export interface Analysis {
  readonly lemma: string;
  /** Whether the list has the form itself, and not only its stem or its last part. */
  readonly isWhole: boolean;
  /** Names for ever wider classes of analyses like it, by which a treebank says what such an analysis is worth. */
  readonly classes: readonly string[];
}

/** In letters. A form that shares less with its lemma is irregular or prefixed, and would leave no stem. */
const STEM = { shortest: 2, mostLost: 5 };
/** In letters. A shorter end of an unlisted word is as likely a suffix as the last part of a compound. */
const COMPOUND = { first: 2, last: 5 };

/** Ends a form that takes any suffixes, as a Turkish stem does. It may differ from its lemma in its last letter. */
const OPEN = "*";
/** Many short stems begin a word by accident, so only the longest few are taken. */
const OPEN_STEMS = 2;

/** Packs tables of form → lemma. Words with a capital, a digit or a space are left out. */
export function packWordList(tables: readonly Readonly<Record<string, string>>[]): WordList {
  const paradigms: WordList["paradigms"][number][] = [];
  const [ids, stems] = [new Map<string, number>(), new Map<string, number[]>()];
  for (const [source, table] of tables.entries()) {
    const formsOf = new Map<string, string[]>();
    for (const form in table) {
      const lemma = table[form];
      if (sharedStart(form, lemma) < Math.max(STEM.shortest, lemma.length - STEM.mostLost)) continue;
      if (!/^\p{Ll}+$/u.test(form.replace(OPEN, "") + lemma)) continue;
      if (!formsOf.get(lemma)?.push(form)) formsOf.set(lemma, [lemma, form]);
    }
    for (const [lemma, forms] of formsOf) {
      const cut = forms.reduce((least, form) => Math.min(least, sharedStart(form, lemma)), lemma.length);
      const endings = [...new Set(forms.map((form) => form.slice(cut)))].sort();
      const paradigm = [source, lemma.slice(cut), ` ${endings.join(" ")} `] as const;
      const id = ids.get(paradigm.join()) ?? paradigms.push(paradigm) - 1;
      ids.set(paradigm.join(), id);
      if (!stems.get(lemma.slice(0, cut))?.push(id)) stems.set(lemma.slice(0, cut), [id]);
    }
  }
  return { paradigms, stems };
}

/** What is worked out once for a list. A Polish paradigm has hundreds of endings, and each form is read several times. */
interface Memo {
  readonly endings: (ReadonlySet<string> | undefined)[];
  readonly analyses: Map<string, Analysis[]>;
}

const memos = new WeakMap<WordList["stems"], Memo>();

function memoOf({ stems }: WordList): Memo {
  const memo = memos.get(stems) ?? { endings: [], analyses: new Map() };
  memos.set(stems, memo);
  return memo;
}

function analyseEnd({ paradigms, stems }: WordList, memo: Memo, form: string, start: number): Analysis[] {
  const analyses: Analysis[] = [];
  for (let cut = form.length, opened = 0; cut >= start + STEM.shortest && opened < OPEN_STEMS; cut--) {
    let isOpen = false;
    for (const id of stems.get(form.slice(start, cut)) ?? []) {
      const [source, lemmaEnding, endings] = paradigms[id];
      memo.endings[id] ??= new Set(endings.slice(1, -1).split(" "));
      const own = memo.endings[id];
      const isOpenHere = own.has(form.slice(cut, cut + lemmaEnding.length) + OPEN);
      if (!isOpenHere && !own.has(form.slice(cut))) continue;
      const lemma = form.slice(0, cut) + lemmaEnding;
      if (isOpenHere) {
        const [kind, suffixes] = [`${source}${OPEN}${opened}`, form.slice(lemma.length)];
        const classes = [`=${suffixes}`, `<${suffixes.slice(0, 3)}`, `>${suffixes.slice(-2)}`, ""];
        analyses.push({ lemma, isWhole: start === 0 && !suffixes, classes: classes.map((name) => kind + name) });
        isOpen = true;
        continue;
      }
      const kind = `${source}${start > 0 ? "+" : ""}${lemma === form ? "=" : ""}`;
      // Verbs have more forms than adjectives, and those more than nouns.
      const size = `${kind} ${Math.round(Math.log2(endings.length))}`;
      const ends = `${size} ${lemma.slice(-2)}`;
      analyses.push({ lemma, isWhole: start === 0, classes: [`${ends} ${form.slice(-2)}`, ends, size, kind] });
    }
    if (isOpen) opened++;
  }
  return analyses;
}

/** The readings of a lower-case form. One that is not listed is read by its longest listed end, as a compound. */
export function analyse(list: WordList, form: string): Analysis[] {
  const memo = memoOf(list);
  const known = memo.analyses.get(form);
  if (known) return known;
  let analyses = analyseEnd(list, memo, form, 0);
  for (let start = COMPOUND.first; analyses.length === 0 && start <= form.length - COMPOUND.last; start++) {
    analyses = analyseEnd(list, memo, form, start);
  }
  memo.analyses.set(form, analyses);
  return analyses;
}

/** The readings of a form from its first letter on. That is far quicker than `analyse` for a form that the list lacks. */
export const analyseWhole = (list: WordList, form: string): Analysis[] => analyseEnd(list, memoOf(list), form, 0);

/** Whether the list has this very word as a lemma. */
export const isHeadword = (list: WordList, word: string): boolean =>
  analyseWhole(list, word).some(({ lemma }) => lemma === word);
