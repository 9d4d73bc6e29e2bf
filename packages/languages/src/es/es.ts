import { headwordsOf } from "../rules/word-list.js";
import type { LanguageDefinition } from "../seam/language.js";
import { withoutAccents } from "../text/accents.js";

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
  // *El* and *un* also stand before a feminine such as *agua*, so they do not count.
  genders: {
    masculine: /^(?:los|unos|este|estos)$/,
    feminine: /^(?:las?|unas?|estas?)$/,
    masculineAdjective: /..o$/,
    feminineAdjective: /..(?:ic|iv|ad|id|os|ari)a$/,
  },
  negations: /^(?:no|sin)$/,
  negatives: /^(?:no|sin)-|^inalámbric/,
  negatingPrefix: /^(?:in|im(?=[pb])|ir(?=r)|i(?=l)|des|a)(?=.{2,}(?:ble|nte|ecto|ivo|al|ico|ono|ar|dad|[ai]do)$)/,
  conjunctions: /^(?:y|e|&)$/,
  linkedInfinitive: /^de .+[aei]r$/,
  labels:
    /^(?:fig(?:ura)?|tabla|cuadro|página|pág|capítulo|sección|apartado|párrafo|parte|anexo|apéndice|artículo|paso|ecuación|ejemplo|línea|nota|número|vol(?:umen)?|tomo|foto|mapa|gráfic[oa]|ilustración|caso|día|semana|año|enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre)s?$/,
  lettered: /^(?:(?:eje|coordenada|rayo|onda|vitamina)s?)$/,
  classifiers: /^(?:(?:sub|geno|sero)?tipo|clase|grado|estadio|fase|nivel|grupo|categoría|capa)$/,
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
  usualPlurals: /^(?:dato|metadato|coordenada|honorario|finanza|vacación|gafa|tijera|matemática)$/,
  pattern: "NOUN (ADJ|NOUN|LINK ARTICLE? ADJ? NOUN|ADV ADJ)*|ADJ NOUN ADJ?",
  verbPattern: "VERB LINK? ARTICLE? NOUN (ADJ|LINK NOUN)?",
  headFirst: true,
  preposed: /^(?:(?:pequeñ|alt|baj|medi|cort|larg|máxim|mínim|primer|últim)[oa]s?|gran(?:des?)?|dobles?)$/,
  adjective: /...(?:(?:ic|iv|os|ari|ori)[oa]s?|al(?:es)?|[ai]bles?|[ae]ntes?|doras?)$/,
  participle: /..[ai]d[oa]s?$/,
  loadWords: async () => headwordsOf(await import("dictionary-es")),
  // The syllable that -es adds moves the accent, or its need: *márgenes*, *imanes*, *caracteres*.
  singularSpellings(base, plural) {
    if (plural !== `${base}es`) return [base];
    const bare = base.replace(/[áéíóú]/, withoutAccents);
    const stressed = Array.from(bare.matchAll(/[aeiou]/g), ({ index }) =>
      `${bare.slice(0, index + 1)}\u0301${bare.slice(index + 1)}`.normalize(),
    );
    return [base, bare, ...stressed.reverse()];
  },
  plurals(word) {
    if (/(?:.{2}[aeiou]s|x)$/.test(word)) return [word];
    // The added syllable makes a last accent needless: *función*, *funciones*.
    const stem = word.replace(/[áéíóú](?=[ns]$)/, withoutAccents).replace(/z$/, "c");
    return /[aeiouáéíóú][dlnrsyz]$/.test(word) ? [`${stem}es`, `${word}s`] : [`${word}s`, `${stem}es`];
  },
  singularAdjective(form, lemma) {
    if (form === lemma || !/[sx]$/.test(form)) return form;
    return form.endsWith("es") ? lemma : form.slice(0, -1);
  },
  preposedForm: (form) => (form === "grande" ? "gran" : form),
};
