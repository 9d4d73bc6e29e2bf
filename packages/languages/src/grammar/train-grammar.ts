import { TAG } from "../text/tags.js";
import { Votes } from "../text/votes.js";
import { neighbourClues, neighboursOf, ownClues, ROLES } from "./clues.js";
import { CATEGORIES, type Category, type Grammar, VALUES } from "./grammar.js";
import { type Example, SLOT, trainInflections } from "./inflect.js";

const EPOCHS = 6;
/** The first step of the descent, which shrinks to nothing by the end. */
const RATE = 0.15;
/** Weights are stored as whole numbers, of which so many make one unit of log odds. */
const UNIT = 16;

interface Annotated {
  readonly form: string;
  readonly lemma: string;
  readonly tag: number;
  readonly features?: string;
}

interface Word extends Annotated {
  readonly values: Readonly<Record<string, string | undefined>>;
}

function valuesOf(features = ""): Word["values"] {
  const values = Object.fromEntries(features.split("|").map((feature) => feature.split("=")));
  // A noun with no singular has a number of its own.
  if (values.Number === "Ptan") values.Number = "Plur";
  return values;
}

const isAdjectival = ({ tag }: Word): boolean => tag === TAG.ADJ;

/** Multinomial logistic regression for each category, by stochastic gradient descent. */
function trainWeights(sentences: readonly Word[][], random: () => number): Grammar["weights"] {
  const weights = new Map<string, Float64Array>();
  const rowOf = (clue: string): Float64Array =>
    weights.get(clue) ?? (weights.set(clue, new Float64Array(VALUES.length)).get(clue) as Float64Array);
  const examples = sentences.flatMap((words) => {
    const tags = words.map(({ tag }) => tag);
    return words.flatMap((word, at) => {
      if (word.tag !== TAG.NOUN && !isAdjectival(word)) return [];
      const around = neighboursOf(tags, at).flatMap((other, role) =>
        words[other] ? neighbourClues(ROLES[role], words[other].form, tags[other]) : [],
      );
      return [{ values: word.values, rows: [...ownClues(word.form, word.lemma, word.tag), ...around].map(rowOf) }];
    });
  });
  const steps = EPOCHS * examples.length;
  for (let step = 0; step < steps; step++) {
    const { values, rows } = examples[Math.floor(random() * examples.length)];
    for (const category in CATEGORIES) {
      const options: readonly string[] = CATEGORIES[category as Category];
      const [first, right] = [VALUES.indexOf(options[0]), options.indexOf(values[category] ?? "")];
      if (right < 0) continue;
      const odds = options.map((_, at) => Math.exp(rows.reduce((sum, row) => sum + row[first + at], 0)));
      const total = odds.reduce((sum, one) => sum + one);
      for (let at = 0; at < odds.length; at++) {
        const change = RATE * (1 - step / steps) * (Number(at === right) - odds[at] / total);
        for (const row of rows) row[first + at] += change;
      }
    }
  }
  const rounded = Array.from(
    weights,
    ([clue, row]) => [clue, Array.from(row, (one) => Math.round(UNIT * one))] as const,
  );
  return new Map(rounded.filter(([, row]) => row.some((weight) => Math.abs(weight) > 1)));
}

/** What an adjective agrees in. One that is not marked for it, as in Dutch, has it from its noun, unless that is definite. */
function agreementOf(words: readonly Word[], at: number): Word["values"] {
  const [before, { values }, after] = [words[at - 1], words[at], words[at + 1]];
  if (values.Number) return values;
  if (after?.tag !== TAG.NOUN) return {};
  return before?.tag === TAG.ADP || before?.values.Definite === "Ind" ? after.values : {};
}

function examplesOf(words: readonly Word[]): Example[] {
  return words.flatMap((word, at): Example[] => {
    const { form, lemma, values } = word;
    if (!/^\p{L}+$/u.test(form + lemma)) return [];
    if (!isAdjectival(word) || values.VerbForm || values.Variant || (values.Degree ?? "Pos") !== "Pos") return [];
    const { Gender, Number: number, Case = "Nom", Definite } = agreementOf(words, at);
    const genders = Gender?.split(",") ?? [];
    const slots = number === "Plur" ? ["", ...genders].map((gender) => SLOT.plural + gender) : genders;
    const isCited = Case === "Nom" && Definite !== "Def" && values.Animacy !== "Hum";
    return [[SLOT.lemma, form, lemma], ...(isCited ? slots : []).map((slot): Example => [slot, lemma, form])];
  });
}

/** Learns gender, number, case and agreement from treebanks' features. The same input gives the same grammar. */
export function trainGrammar(
  treebank: readonly { readonly tokens: readonly Annotated[] }[],
  lower: (text: string) => string,
  random: () => number,
): Grammar {
  // As in a corpus, a contraction is one token.
  const sentences = treebank.map(({ tokens }) =>
    tokens.map(({ form, lemma, tag, features }) => ({
      form: lower(form),
      lemma: lower(lemma),
      tag,
      values: valuesOf(features),
    })),
  );
  const genders = new Votes<string, string>();
  for (const { lemma, tag, values } of sentences.flat()) {
    if (tag === TAG.NOUN && values.Gender && VALUES.includes(values.Gender)) genders.add(lemma, values.Gender);
  }
  return {
    weights: trainWeights(sentences, random),
    genders: genders.winners(),
    inflections: trainInflections(sentences.flatMap(examplesOf)),
  };
}
