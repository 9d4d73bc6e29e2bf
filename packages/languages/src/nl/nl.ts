import type { LanguageDefinition } from "../seam/language.js";
import { pluralAdjectives, plurals } from "./plurals.js";

export const nl: LanguageDefinition = {
  hasWeights: true,
  hasGrammar: true,
  hasCloseRelatives: true,
  functionWords: {
    DET: `de het een deze dit die elk elke ieder iedere alle geen enkele sommige veel vele meerdere verschillende beide ander andere zulke welk
      welke dezelfde hetzelfde mijn uw jouw haar ons onze hun eigen`,
    ADP: `van in op aan bij met voor naar uit over onder door om te tot tegen tussen zonder binnen buiten boven achter naast na
      tijdens sinds vanaf vanuit volgens via per ten ter`,
    PRON: `ik je jij u hij zij ze we wij jullie men me mij hem hen zich zelf wie wat iets niets iemand alles er daar waarin waarbij waarmee
      waarop waarvan waardoor waarvoor hiermee hierbij hiervoor daarvan daarbij daarmee`,
    AUX: `zijn is ben bent was waren geweest worden wordt word werd werden hebben heeft heb hebt had hadden kunnen kan kunt kun kon
      moeten moet moest zullen zal zult zou zouden mogen mag willen wil wilt`,
    CCONJ: "en of maar want noch zowel",
    SCONJ: "dat als omdat indien wanneer terwijl hoewel zodat zoals totdat nadat voordat waar hoe waarom",
    PART: `niet ook nog al alleen slechts zeer meer minder zo dan dus toch wel nu hier altijd nooit vaak soms echter daarom daarna
      bijvoorbeeld enz etc`,
    NUM: "één twee drie vier vijf zes zeven acht negen tien",
  },
  links: "van",
  articles: "de het",
  negations: /^(?:niet|geen|zonder)$/,
  conjunctions: /^(?:en|&)$/,
  labels:
    /^(?:fig(?:uur)?|afbeelding|tabel|pagina|blz|hoofdstuk|sectie|paragraaf|deel|bijlage|artikel|stap|voorbeeld|regel|nummer)$/,
  classifiers: /^(?:type|klasse|graad|stadium|fase|niveau|groep|categorie|laag)$/,
  usualPlurals: /^(?:gegeven|metagegeven|(?:on)?kost|inkomst)$/,
  endings: [
    [/(?<=..)heden$/, "heid"],
    [/(?<=..([^aeiou]))\1en?$/, ""],
    [/(?<=...)en$/, ""],
    [/(?<=..[^s])'?s$/, ""],
    [/(?<=...[^aeiou])e$/, ""],
    [/(?<=[^aeiou])([aeou])([^aeiou])en?$/, "$1$1$2"],
    [/(?<=..)ven?$/, "f"],
    [/(?<=..)zen?$/, "s"],
  ],
  nounEndings: [],
  plurals,
  pluralAdjectives,
  pattern: "ADJ{0,2} NOUN (LINK ARTICLE? ADJ? NOUN)?",
  infinitive: /[ae]n$/,
  verbAffix: /(?<=^(?:aan|af|bij|in|na|om|op|over|samen|terug|toe|uit|vast|voor|weg)?)ge(?=.{4})/,
  verbPattern: "ADJ? NOUN VERB",
  participle: /^\p{L}*(?:ge|be|ver|ont|her)\p{L}{2,}[dt]e?$|..ende?$/u,
  compounding: {
    joints: [
      ["", ""],
      ["s", ""],
      ["en", ""],
      ["e", ""],
      ["", "en"],
    ],
    affixes:
      /^(?:ver|ont|her|ing|[dlnrt]ing|ingen|heid|schap|lijk|baar|loos|achtig|atie|eren|[dgklnrt]en|[dt]er|end|ende)$/,
  },
};
