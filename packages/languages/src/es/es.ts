import type { LanguageDefinition } from "../seam/language.js";

export const es: LanguageDefinition = {
  hasWeights: true,
  functionWords: {
    DET: `el la los las lo un una unos unas este esta estos estas ese esa esos esas aquel aquella aquellos aquellas su sus nuestro nuestra
      nuestros nuestras mi mis cada todo toda todos todas otro otra otros otras algún alguna algunos algunas ningún
      ninguna cualquier varios varias mismo misma mismos mismas dicho dicha tal tales mucho mucha muchos muchas cuyo cuya`,
    ADP: "de del a al en por para con sin sobre entre hacia hasta desde durante según contra ante tras mediante través",
    PRON: "yo él ella ellos ellas ello nosotros me te se nos le les que qué quien quienes cual cuales cuál esto eso éste ésta éstos éstas",
    AUX: `ser es son era eran fue fueron sido siendo será serán sería sea sean estar está están estaba estará haber ha han
      hay había habrá hemos puede pueden podrá podría podemos debe deben deberá`,
    CCONJ: "y e o u ni pero sino",
    SCONJ: "si como cuando donde porque aunque mientras pues cómo",
    PART: "no sí más menos muy tan tanto también además así ya aún sólo solo aquí entonces etc",
    NUM: "uno dos tres cuatro cinco seis siete ocho nueve diez",
  },
  links: "de del a al en",
  articles: "el la los las",
  singulars: /^(?:el|la|una?|del|al|est[ea]|su|cada)$/,
  negations: /^(?:no|sin)$/,
  endings: [
    [/(?<=..)iones$/, "ión"],
    [/(?<=..)ces$/, "z"],
    [/(?<=.[aeiou][dlnry])es$/, ""],
    [/(?<=..[aeo])s$/, ""],
    [/(?<=..[dlnry])es$/, ""],
    [/(?<=...(?:ic|iv|ad|id|os|ari))a$/, "o"],
  ],
  nounEndings: [
    [/(?<=..)ones$/, "ón"],
    [/(?<=.[aeiouá])s$/, ""],
    [/(?<=.[dlnrys])es$/, ""],
    [/(?<=..)ces$/, "z"],
  ],
  pattern: "NOUN (ADJ|NOUN|LINK ARTICLE? ADJ? NOUN|ADV ADJ)*|ADJ NOUN ADJ?",
  verbPattern: "VERB LINK? ARTICLE? NOUN (ADJ|LINK NOUN)?",
  headFirst: true,
  preposed: /^(?:(?:pequeñ|alt|baj|medi|cort|larg|máxim|mínim|primer|últim)[oa]s?|gran(?:des?)?|dobles?)$/,
  adjective: /...(?:(?:ic|iv|os|ari|ori)[oa]s?|al(?:es)?|[ai]bles?|[ae]ntes?|doras?)$/,
  participle: /..[ai]d[oa]s?$/,
  singularAdjective(form, lemma) {
    if (form === lemma || !/[sx]$/.test(form)) return form;
    return form.endsWith("es") ? lemma : form.slice(0, -1);
  },
  preposedForm: (form) => (form === "grande" ? "gran" : form),
};
