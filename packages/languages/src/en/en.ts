import { byEndings } from "../rules/plurals.js";
import { headwordsOf } from "../rules/word-list.js";
import type { LanguageDefinition } from "../seam/language.js";
import { repairCompoundNouns } from "./compound-nouns.js";
import { irregularLemma } from "./singulars.js";

export const en: LanguageDefinition = {
  hasWeights: true,
  // Commands, references and the untranslated rest of a manual are in English, so it needs more than a bare majority.
  detectionWeight: 0.75,
  isWidelyQuoted: true,
  functionWords: {
    DET: "a an the this that these those each every either neither another any some no all both such other several many much more most few fewer less least same own",
    ADP: `of in on at by for from to with without within into onto upon about above across after against along among
      around as before behind below beneath beside besides between beyond despite down during except off out over per
      since than through throughout toward towards under until up versus via`,
    PRON: `i me my we us our you your he him his she her it its they them their itself themselves who whom whose which
      what there something anything nothing`,
    AUX: "am is are was were be been being has have had having do does did done can cannot could may might must shall should will would",
    CCONJ: "and or but nor yet",
    SCONJ: "if because although though while whereas whether unless when where how why so",
    PART: "not 's also only very too just even still then thus therefore however hence here now often etc e.g i.e",
    NUM: "one two three four five six seven eight nine ten",
  },
  links: "of",
  articles: "the a an",
  singulars: /^(?:an?|each|every|another)$/,
  negations: /^(?:no|not|without)$/,
  contrasts: /^(?:before|after|above|below)$/,
  negatives: /^non(?!e$|ce$)|(?<=...)(?<!(?:regard|neverthe|nonethe|doubt))less(?:ly|ness)?$|.-free$/,
  negatingPrefix:
    /^(?:un(?!der|i)(?=.{4})|(?:in|im(?=[mp])|ir(?=r)|il(?=l)|dis|a)(?=.{3,}(?:ble|ent|ect|ive|al|ic|ous|ar|ate|ity)$))/,
  conjunctions: /^(?:and|&)$/,
  labels:
    /^(?:fig(?:ure)?|tab(?:le)?|page|pp|chapter|(?:sub)?section|paragraph|part|appendix|annex|article|step|eq(?:uation)?|example|exhibit|item|line|note|number|vol(?:ume)?|issue|ref(?:erence)?|box|photo|map|case|day|week|year|age|january|february|march|april|june|july|august|september|october|november|december)s?$/,
  lettered: /^(?:ax[ie]s|(?:coordinate|plane|ray|wave|vitamin)s?)$/,
  classifiers: /^(?:(?:sub|geno|sero)?type|class|grade|stage|phase|level|group|category|tier|scope|layer|generation)$/,
  endings: [
    [/(?<=..)ies$/, "y"],
    [/(?<=ss|x|ch|sh)es$/, ""],
    [/(?<=..[^s])s$/, ""],
  ],
  nounEndings: [
    [/(?<=..)ies$/, "y"],
    [/(?<=^ax)es$/, "is"],
    [/(?<=..[^su])(?<!ic)s$/, ""],
    [/(?<=(?:ist|br|top|log|ff))ics$/, "ic"],
    [/(?<=..(?:s|x|ch|sh|o))es$/, ""],
    [/(?<=matr|append)ices$/, "ix"],
    [/(?<=vort|vert|ind)ices$/, "ex"],
  ],
  usualPlurals: /datum$|^(?:alga|medium|earning|saving|belonging|surrounding|credential|royalty|statistic)$/,
  pattern: "(ADV ADJ|ADJ|NOUN)* NOUN (LINK ADJ? NOUN{1,2})?",
  verbPattern: "VERB ARTICLE? ADJ? NOUN{1,2}",
  participle: /..(?:ing|ed)$|^(?:fed|driven|wound|built|blown|held|made|hidden|frozen|split|set|cut)$/,
  gerund: /...ing$/,
  nounLemma: irregularLemma,
  plurals: byEndings(
    [/(?<=[^aeiou])y$/, "ies"],
    [/(?<=[sx])is$/, "es"],
    [/(?<=[sxz]|[cs]h)$/, "es"],
    [/$/, "s"],
    [/(?<=o)$/, "es"],
    [/fe?$/, "ves"],
    [/[ei]x$/, "ices"],
    [/(?:um|on)$/, "a"],
    [/us$/, "i"],
    [/man$/, "men"],
    [/(?<=child)$/, "ren"],
    [/(?<=^[ml])ouse$/, "ice"],
    [/(?<=f)oo(?=t$)|(?<=t)oo(?=th$)|(?<=g)oo(?=se$)/, "ee"],
  ),
  retag: repairCompoundNouns,
  loadWords: async () => headwordsOf(await import("dictionary-en")),
};
