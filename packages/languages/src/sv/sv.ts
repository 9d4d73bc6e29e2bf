import type { LanguageDefinition } from "../seam/language.js";
import { pluralAdjectives, plurals } from "./plurals.js";

export const sv: LanguageDefinition = {
  hasWeights: true,
  hasGrammar: true,
  hasCloseRelatives: true,
  functionWords: {
    DET: `en ett den det de denna detta dessa varje all allt alla någon något några ingen inget inga annan annat andra samma sådan
      sådant sådana vilken vilket vilka båda ytterligare enstaka nästa sista flera många min mitt mina din ditt dina sin sitt sina vår vårt våra hans hennes dess deras`,
    ADP: `av i på till för med från om under över vid mot efter före mellan genom utan inom utanför hos ur åt enligt via per kring
      bakom framför bredvid ovanför`,
    PRON: "jag du han hon vi ni man mig dig sig oss dem som vad vem vars själv",
    AUX: `vara är var varit bli blir blev blivit ha har hade haft kan kunna kunde ska skall skulle måste bör vill kommer får`,
    CCONJ: "och eller men samt både antingen",
    SCONJ: "att när där hur eftersom medan innan än då varför",
    PART: "inte ej icke också även bara endast mycket mer mest så nu här sedan redan alltid aldrig ofta ibland dock därför t.ex osv etc",
    NUM: "två tre fyra fem sex sju åtta nio tio",
  },
  links: "av för",
  articles: "",
  negations: /^(?:inte|ej|icke|utan|ing(?:en|et|a))$/,
  conjunctions: /^(?:och|&)$/,
  labels: /^(?:fig(?:ur)?|bild|tabell|sidan?|kapitel|avsnitt|stycke|del|bilaga|artikel|steg|exempel|rad|nummer)$/,
  classifiers: /^(?:typ|klass|grad|stadium|fas|nivå|grupp|kategori|lager)$/,
  endings: [
    [/(?<=..)or(?:na)?$/, "a"],
    [/(?<=...)(?:[ae]r(?:na)?|e[nt])$/, ""],
    [/(?<=..[aeiou])[nt]$/, ""],
    [/(?<=..(?:ig|sk|iv|ell|al|ad|bar))[at]$/, ""],
    [/(?<=...)a(?:t|de)$/, "ad"],
  ],
  nounEndings: [],
  plurals,
  pluralAdjectives,
  pattern: "ADJ{0,2} NOUN (LINK ADJ? NOUN)?",
  infinitive: /[aeoyå]$/,
  verbPattern: "VERB ADJ? NOUN",
  participle: /..(?:ade?|at|[ae]nde)$/,
  // A strong verb's participle, which the treebanks take back to its verb: *angivna*.
  singularAdjective: (form, lemma) => (/..[dgkvt]na$/.test(form) ? form.replace(/na$/, "en") : lemma),
  compounding: {
    joints: [
      ["", ""],
      ["s", ""],
      ["", "a"],
      ["", "e"],
      ["s", "a"],
      ["s", "e"],
    ],
    affixes: /^(?:för|ing|[dlnrt]ing|ering|het|skap|lig|bar|sam|lös|else|ande|ende|are|ion|tion|[dnrt]e[nrt]|era)$/,
  },
};
