/** These mean something else without their ending. */
const OWN_PLURALS = /^(?:means|goods|glasses|premises|proceeds|customs|damages|remains|headquarters)$/;

/**
 * The irregular plurals of the sciences and trades, which a treebank of news and web text lacks. Most need their stems
 * listed: *bacteria* is the plural of *bacterium*, but *ammonia* is not that of *ammonium*.
 */
const IRREGULAR: readonly (readonly [RegExp, string])[] = [
  [/(?<=(?:^cal|^hal|shel|wol|hoo|^lea|loa|shea|thie|scar|whar))ves$/, "f"],
  [/(?<=kni|wi)ves$/, "fe"],
  [
    /(?<=ly|the|gno|metasta|^cri|^oa|synop|empha|thrombo|steno|anastomo|necro|fibro|psycho|neuro|myco|zoono)ses$/,
    "sis",
  ],
  [
    /(?<=(?:larv|pup|alg|vertebr|antenn|formul|nebul|hyph|lamell|lamin|papill|fistul|sequel|fasci|supernov|amoeb)a)e$/,
    "",
  ],
  [
    /(?<=fung|nucle|stimul|alveol|bronch|radi|^foc|^loc|bacill|cocc|thromb|embol|glomerul|^vill|menisc|modul|cact)i$/,
    "us",
  ],
  [
    /(?<=bacteri|spectr|^strat|^maxim|^minim|^optim|^quant|equilibri|curricul|^sept|^atri|myceli|^cili|flagell|^ov)a$/,
    "um",
  ],
  [/(?<=criteri|phenomen|mitochondri|gangli|^tax|automat|(?<!cat)hedr|protozo|spermatozo)a$/, "on"],
  [/(?<=^stoma|schema)ta$/, ""],
  [/(?<=cort|^ap)ices$/, "ex"],
  [/(?<=hel|cerv)ices$/, "ix"],
  [/(?<=fisher|fore|crafts|sales|sea|work|chair|line|wo)men$/, "man"],
  [/^geese$/, "goose"],
  [/^lice$/, "louse"],
];

/** The lemma of a noun that the usual endings would get wrong. */
export function irregularLemma(form: string, isName?: boolean): string | undefined {
  if (OWN_PLURALS.test(form)) return form;
  // *Maxima* is a program.
  const rule = isName ? undefined : IRREGULAR.find(([ending]) => ending.test(form));
  return rule && form.replace(rule[0], rule[1]);
}
