import { readFileSync } from "node:fs";
import { align } from "@phrasalign/aligner";
import { termRankerOf } from "@phrasalign/aligner/training";
import { termKey } from "@phrasalign/corpus-prep";
import { corporaOf, dictionaryOf, swapped, withoutGold } from "./lessons.js";

/** Source term → its right translations, which may be none. Reversed, each term's first translation asks for it. */
function labelsOf({ language, reversed }) {
  const text = readFileSync(new URL(`../../datasets/labelled-terms/en-${language}.tsv`, import.meta.url), "utf8");
  const rows = withoutGold(
    text
      .trim()
      .split("\n")
      .map((line) => line.split("\t"))
      .map(([source, ...targets]) => ({ source, targets })),
  );
  if (!reversed) return new Map(rows.map(({ source, targets }) => [source, targets]));
  const sourcesOf = (target) => rows.filter(({ targets }) => targets.includes(target)).map(({ source }) => source);
  return new Map(rows.flatMap(({ targets: [first] }) => (first ? [[first, sourcesOf(first)]] : [])));
}

/**
 * What the phrase ranker sees for each labelled term in one run: `{ term, features, rows, right }`. A run with a prior
 * also gives each term as `query` meets it, without the prior's opinion of the whole phrase.
 */
export async function phraseLists(run) {
  const labels = labelsOf(run);
  const options = corporaOf(run);
  const whole = run.dictionary ? withoutGold(await dictionaryOf(run.language)) : [];
  const dictionary = run.reversed ? swapped(whole) : whole;
  const { model } = await align({
    ...options,
    dictionary,
    prior: run.prior,
    terms: [...labels.keys()],
    examples: false,
  });
  const key = termKey(options.targetLanguage);

  const listsOf = (lexicon, terms, likeness) => {
    const ranker = termRankerOf({ ...model, lexicon, likeness });
    return terms.map((text) => {
      const term = ranker.search.termOf(text);
      const { matches, features } = ranker.describe(term);
      const accepted = new Set(labels.get(text).map(key));
      const targets = matches.map(({ candidate }) => model.target.candidates[candidate].text);
      const right = targets.flatMap((target, row) => (accepted.has(key(target)) ? [row] : []));
      return { term: text, targets, features, rows: matches.length, right };
    });
  };
  const terms = [...labels.keys()];
  const lists = listsOf(model.lexicon, terms, model.likeness);
  if (model.likeness.size)
    lists.push(
      ...listsOf(
        model.lexicon,
        terms.filter((_, at) => at % 3 === 0),
        new Map(),
      ),
    );
  // Users ask for what their dictionary lacks, so each listed term is also met as if it were not.
  const { search } = termRankerOf(model);
  const listed = new Map(
    terms
      .map((text) => [
        search
          .termOf(text)
          .words.map(({ lemma }) => lemma)
          .join(" "),
        text,
      ])
      .filter(([lemmas]) => model.lexicon.listed.has(lemmas)),
  );
  const unlisted = {
    ...model.lexicon,
    listed: new Map([...model.lexicon.listed].filter(([lemmas]) => !listed.has(lemmas))),
  };
  return [...lists, ...listsOf(unlisted, [...listed.values()], model.likeness)].filter(({ rows }) => rows > 0);
}
