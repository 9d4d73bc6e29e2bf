import type { LanguageDefinition } from "../seam/language.js";
import { germanAgreement } from "./agreement.js";
import { germanAdjectiveLemma, isGermanNounBase } from "./lemmas.js";
import { CERTAIN_PLURAL, germanNoun } from "./nouns.js";
import { repairParticiples } from "./participles.js";
import { germanPlurals } from "./plurals.js";

export const de: LanguageDefinition = {
  hasWeights: true,
  functionWords: {
    DET: `der die das des dem den ein eine einer eines einem einen dieser diese dieses diesem diesen jeder jede jedes jedem
      jeden kein keine keiner keinen alle aller allen allem seine seiner seinem seinen ihre ihrer ihrem ihren unser unsere unserer unseres unserem unseren solche
      solcher solchen andere anderen anderer einige viele mehrere beide beiden`,
    ADP: `von vom in im ins an am auf aus bei beim bis durch für gegen gegenüber mit nach neben ohne seit über um unter vor
      während wegen zu zum zur zwischen ab pro je gemäß innerhalb aufgrund`,
    PRON: "ich du er sie es wir ihr ihm ihn ihnen uns sich man dies deren dessen denen welche welcher welches was wer",
    AUX: `sein ist sind war waren sei wäre gewesen werden wird wurde wurden worden würde würden haben hat hatte hatten kann
      können konnte könnte muss müssen muß soll sollen sollte sollten darf dürfen`,
    CCONJ: "und oder aber sowie sondern denn bzw sowohl",
    SCONJ: "dass daß wenn weil ob als wie da damit wo wobei",
    PART: "weniger nicht auch nur noch schon sehr so mehr also dann dabei daher dazu dadurch hier dort jedoch etwa bereits ca usw z.b",
    NUM: "zwei drei vier fünf sechs sieben acht neun zehn",
  },
  links: "der des von",
  articles: "dem den",
  negations: /^(?:nicht|ohne|keine?[mnrs]?)$/,
  negatives: /^nicht.|(?<=...)(?<!sch|ki)(?:los(?:igkeit)?|frei)$/,
  negatingPrefix: /^(?:un(?!ter|i)(?=.{4})|(?:in|ir(?=r)|a)(?=.{3,}(?:bel|ent|ekt|iv|al|isch|on|är|il)$))/,
  contractions: /^(?:im|ins|am|beim|vom|zum|zur)$/,
  conjunctions: /^(?:und|&)$/,
  labels:
    /^(?:abb(?:ildung)?|bild|tab(?:elle)?|seite|kap(?:itel)?|abschnitt|abs(?:atz)?|teil|anhang|anlage|art(?:ikel)?|satz|schritt|gleichung|beispiel|zeile|nummer|ziffer|band|heft|foto|karte|fall|tag|woche|jahre?|januar|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember)n?$/,
  lettered: /^(?:achsen?|koordinaten?|vitamin)$/,
  classifiers: /^(?:(?:sub|geno|sero)?typ|klasse|grad|stadium|stufe|phase|gruppe|kategorie|schicht)$/,
  endings: [
    [/(?<=...[elr])n$/, ""],
    [/(?<=....)e[mnrs]?$/, ""],
    [/(?<=...[^s])s$/, ""],
  ],
  nounEndings: [
    [/(?<=..(?:e|el|er))n$/, ""],
    [/(?<=nis)se[ns]?$/, ""],
    [/(?<=...)e[ns]$/, ""],
    [/(?<=..[^s])s$/, ""],
    [/(?<=...)e$/, ""],
    [/ä(u?[^aeiouäöü]+)er?$/, "a$1"],
    [/ö([^aeiouäöü]+)er?$/, "o$1"],
    [/ü([^aeiouäöü]+)er?$/, "u$1"],
    [/(?<=(?:ld|ied|ind|icht))er$/, ""],
  ],
  pattern: "ADJ{0,2} NOUN{1,2} (LINK ADJ? NOUN)?",
  verbPattern: "ADJ? NOUN VERB",
  capitalNouns: true,
  compounding: {
    joints: [
      ["", ""],
      ["s", ""],
      ["n", ""],
      ["en", ""],
      ["es", ""],
      ["e", ""],
      ["er", ""],
      ["", "e"],
      ["", "en"],
      ["e", "en"],
      ["", "n"],
    ],
    affixes:
      /^(?:ver|ent|zer|her|hin|dar|ung|[dtrg]ung|gen|ten|ren|ion|ionen|schaft|heit|keit|lich|bar|haft|sam|los|tum|nis|ier|ieren|.?end|ern)$/,
  },
  certainPlurals: CERTAIN_PLURAL,
  usualPlurals: /datum$|^medium$|..verhältnis$/,
  retag: repairParticiples,
  nounLemma: (form) => germanNoun(form)?.lemma,
  adjectiveLemma: germanAdjectiveLemma,
  isNounBase: isGermanNounBase,
  agreement: germanAgreement,
  plurals: germanPlurals,
  pluralAdjectives: (adjective) => [adjective.replace(/e[rs]$/, "e")],
};
