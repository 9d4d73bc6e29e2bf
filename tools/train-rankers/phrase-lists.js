import { align } from "@phrasalign/aligner";
import { keyOf, termRankerOf } from "@phrasalign/aligner/training";
import { termKey } from "@phrasalign/corpus-prep";
import { corporaOf, dictionaryOf, swapped, withoutGold } from "./lessons.js";
import { labelledTerms, listedTerms } from "./phrase-labels.js";

/** What the phrase ranker sees for each labelled term in one run: `{ term, targets, features, rows, right }`. */
export async function phraseLists(run) {
  const pairs = withoutGold(await dictionaryOf(run.language));
  const dictionary = run.reversed ? swapped(pairs) : pairs;
  const options = {
    ...corporaOf(run),
    dictionary: run.dictionary ? dictionary : [],
    prior: run.prior,
    examples: false,
  };
  const labelled = labelledTerms(run);
  const labels = new Map([...listedTerms(dictionary, (await align({ ...options, terms: [] })).model), ...labelled]);
  const terms = [...labels.keys()];
  const { model } = await align({ ...options, terms });
  const key = termKey(options.targetLanguage);

  const listsOf = (changes, texts) => {
    const ranker = termRankerOf({ ...model, ...changes });
    return texts.map((text) => {
      const { matches, features } = ranker.describe(ranker.search.termOf(text));
      const accepted = new Set(labels.get(text).map(key));
      const targets = matches.map(({ candidate }) => model.target.candidates[candidate].text);
      const right = targets.flatMap((target, row) => (accepted.has(key(target)) ? [row] : []));
      return { term: text, targets, features, rows: matches.length, right };
    });
  };
  const lemmasOf = (text) => keyOf(termRankerOf(model).search.termOf(text).words);
  const asked = new Set(terms.map(lemmasOf));
  // Users ask for what their dictionary lacks. A phrase keeps the entries of its words, as it would for them.
  const without = (isHidden) => ({
    ...model.lexicon,
    listed: new Map([...model.lexicon.listed].filter(([lemmas]) => !(asked.has(lemmas) && isHidden(lemmas)))),
  });
  const isPhrase = (lemmas) => lemmas.includes(" ");
  const [phrases, words] = [true, false].map((wanted) => terms.filter((text) => isPhrase(lemmasOf(text)) === wanted));
  const lists = [
    ...listsOf({ lexicon: without(isPhrase) }, phrases),
    ...listsOf({ lexicon: without(() => true) }, words),
    ...listsOf(
      {},
      [...labelled.keys()].filter((text) => model.lexicon.listed.has(lemmasOf(text))),
    ),
    // `query` meets new terms without the prior's opinion of the whole phrase.
    ...listsOf(
      { likeness: new Map() },
      [...labelled.keys()].filter((_, at) => model.likeness.size > 0 && at % 3 === 0),
    ),
  ];
  return lists.filter(({ rows }) => rows > 0);
}
