import { byEndings } from "../rules/plurals.js";
import { headwordsOf } from "../rules/word-list.js";
import type { LanguageDefinition } from "../seam/language.js";
import { withoutAccents } from "../text/accents.js";

/** As in *nouvel État*. */
const BEFORE_VOWEL = new Map(Object.entries({ nouveau: "nouvel", beau: "bel", vieux: "vieil" }));

export const fr: LanguageDefinition = {
  hasWeights: true,
  functionWords: {
    DET: `le la les l' un une ce cet cette ces son sa ses leur leurs notre nos votre vos mon ma mes chaque tout toute tous
      toutes quelque quelques plusieurs aucun aucune certains certaines autre autres même mêmes tel telle tels telles quel
      quelle quels quelles`,
    ADP: `de d' du des à au aux en dans par pour sur sous avec sans entre vers chez contre depuis pendant selon après
      avant dès parmi jusque jusqu' lors afin via près travers hors`,
    PRON: `je j' tu il ils elle elles on nous vous me m' te t' se s' y lui eux qui que qu' quoi dont où c' cela ceci ça
      celui celle ceux celles celui-ci celle-ci ceux-ci celles-ci lequel laquelle lesquels lesquelles chacun chacune`,
    AUX: `être est sont était étaient été étant sera seront serait seraient soit soient fut sommes avoir a ont avait
      avaient avons ayant aura auront aurait eu peut peuvent pourra pourrait doit doivent faut`,
    CCONJ: "et ou mais ni car donc",
    SCONJ: "si comme quand lorsque lorsqu' puisque puisqu' parce tandis",
    PART: "ne n' pas non plus moins très trop peu aussi ainsi alors encore déjà puis ici là également cependant toutefois etc c'est-à-dire",
    NUM: "deux trois quatre cinq six sept huit dix",
  },
  links: "de d' du des à au aux en",
  articles: "le la les l'",
  singulars: /^(?:le|la|l'|une?|du|au|ce|cet|cette|son|sa|chaque)$/,
  genders: {
    masculine: /^(?:le|un|du|au|ce|cet)$/,
    feminine: /^(?:la|une|cette|sa)$/,
    masculineAdjective: /..(?:é|if|al|el|ien|yen|eux|[ae]nt|ier|[iu])$/,
    feminineAdjective: /..(?:ée|ive|ale|elle|enne|euse|[ae]nte|ière|trice)$/,
  },
  negations: /^(?:non|sans|hors|aucune?)$/,
  contrasts: /^(?:avant|après)$/,
  negatives: /^(?:non|sans|hors)-/,
  negatingPrefix:
    /^(?:in|im(?=[mpb])|ir(?=r)|il(?=l)|dés|a)(?=.{2,}(?:ble|ent|ant|ect|if|al|el|ique|one|aire|ier|ité|[éu])$)/,
  conjunctions: /^(?:et|&)$/,
  linkedInfinitive: /^à .+(?:er|ir|re)$/,
  labels:
    /^(?:fig(?:ure)?|tableau|page|chapitre|section|paragraphe|partie|annexe|article|alinéa|étape|équation|exemple|ligne|note|numéro|vol(?:ume)?|tome|photo|carte|schéma|graphique|cas|jour|semaine|année|janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre)[sx]?$/,
  lettered: /^(?:(?:axe|coordonnée|rayon|onde|vitamine)s?)$/,
  classifiers: /^(?:(?:sous-|géno|séro)?type|classe|grade|stade|phase|niveau|groupe|catégorie|couche)$/,
  elision: /^(?:[cdjlmnst]|(?:jus|lors|puis|quoi)?qu)'/i,
  endings: [
    [/(?<=..[ae]u)x$/, ""],
    [/(?<=...)aux$/, "al"],
    [/(?<=..[^s])s$/, ""],
    [/(?<=..(?:ien|el))[nl]e$/, ""],
    [/(?<=...)ive$/, "if"],
    [/(?<=...)euse$/, "eux"],
    [/(?<=...(?:é|al|ant|ent|eur))e$/, ""],
  ],
  nounEndings: [
    [/(?<=..[^s])s$/, ""],
    [/(?<=.[aeo]u)x$/, ""],
    [/(?<=..)aux$/, "al"],
  ],
  usualPlurals: /^(?:donnée|métadonnée|coordonnée|archive|vacance|honoraire|finance|comble|arrhe|mathématique)$/,
  pattern: "NOUN (ADJ|NOUN|LINK ARTICLE? ADJ? NOUN|ADV ADJ)*|ADJ NOUN ADJ?",
  verbPattern: "VERB LINK? ARTICLE? NOUN (ADJ|LINK NOUN)?",
  headFirst: true,
  preposed:
    /^(?:(?:petit|grand|haut|fort|court|second|mauvais)e?s?|bas(?:ses?)?|long(?:ue)?s?|moyen(?:ne)?s?|(?:prem|dern)i(?:er|ère)s?|faibles?|doubles?)$/,
  adjective: /...(?:ique|i(?:f|ve)|ale?|aux|el(?:le)?|[ai]ble|aire|oire|ien(?:ne)?|eu(?:x|se)|ante?|trice)s?$/,
  participle: /..(?:ée?s?|[iu](?:e?s)?|(?:uv|ff)erte?s?)$/,
  loadWords: async () => headwordsOf(await import("dictionary-fr")),
  plurals: byEndings(
    [/(?<=[sxz])$/, ""],
    [/al$/, "aux"],
    [/(?<=[ae]u)$/, "x"],
    [/$/, "s"],
    [/ail$/, "aux"],
    [/(?<=ou)$/, "x"],
  ),
  singularAdjective(form, lemma) {
    if (form === lemma || !/[sx]$/.test(form)) return form;
    return form.endsWith("aux") ? lemma : form.slice(0, -1);
  },
  preposedForm: (form, noun) => (/^[aeiou]/.test(withoutAccents(noun)) && BEFORE_VOWEL.get(form)) || form,
};
