import type { LanguageDefinition } from "../seam/language.js";
import { pluralAdjectives, plurals } from "./plurals.js";

const PARTICIPLE = /..(?:[ao]n|ąc|[ęiy]t)(?:y|a|e|ą|ego|emu|ej|ym|ych|ymi)$/;
const GERUND = /(?:[nc]i(?:e|a|u|em)|ni(?:om|ami|ach)|(?<=[ae])ń)$/;

export const pl: LanguageDefinition = {
  hasWeights: true,
  hasGrammar: true,
  hasCloseRelatives: true,
  functionWords: {
    DET: `ten ta te tego tej temu tym tę tą tych tymi taki taka takie takiego takiej takim takich każdy każda każde każdego każdej
      każdym każdą wszystkie wszystkich wszystkimi wszystko inny inna inne innego innej innym inną innych innymi jakiś jakieś jaki
      jaka jakie jakiego jakiej jakim swój swoje swoją swojego swojej swoim swoich twój twoja twoje twojego twojej twoim nasz nasze
      żaden żadna żadne żadnych niektóre niektórych kilka kilku wiele wielu jeden jedna jedno jednego jednej jednym jedną sam sama samo`,
    ADP: `w we z ze na do od o po przy przez dla bez pod nad przed za u ku między pomiędzy według podczas obok wokół poza oprócz
      zamiast pomocą trakcie razie wśród około`,
    PRON: `ja ty on ona ono oni one my wy się siebie sobie go mu jego jej ją je ich im nim nią nich nimi niego niej mnie mi nas nam
      ci cię to co kto coś nic czego czym który która które którego której któremu którym którą których którymi`,
    AUX: `być jest są był była było były będzie będą by zostać zostanie zostaną został została zostało zostały może mogą można możesz
      musi muszą trzeba należy powinien powinna powinno powinny ma mają`,
    CCONJ: "i oraz lub albo a ale ani lecz czy więc",
    SCONJ: "że aby żeby jeśli jeżeli gdy kiedy gdzie jak jako ponieważ bo niż chociaż",
    PART: "nie tak tylko także też również już jeszcze nawet bardzo bardziej więcej mniej tu tutaj tam teraz wtedy zawsze jednak np itp itd",
    NUM: "dwa dwie dwóch trzy trzech cztery pięć sześć siedem osiem dziewięć dziesięć",
  },
  links: "do",
  articles: "",
  conjunctions: /^(?:i|&)$/,
  negations: /^(?:nie|bez|żad(?:en|n[ae]))$/,
  labels:
    /^(?:rys(?:un(?:ek|k..?))?|tabel.|stron(?:.|ie)|rozdzia(?:ł.?|le)|sekcj.|punk(?:t.?|cie)|częś(?:ć|ci)|załącznik.?|art(?:ykuł.?)?|krok.?|przykład.?|wiersz.?|numer.?|nr)$/,
  classifiers: /^(?:typ.?|klas.|stop(?:ień|ni.)|faz.|poziom.?|grup.|kategori.|warstw.)$/,
  endings: [
    [/(?<=..(?:ow|n|cz))[ae]$/, "y"],
    [/(?<=..[kg])(?:a|ie)$/, "i"],
    [/(?<=...)[ae]$/, "y"],
    [/(?<=..[^aeiouy])(?<!ow|n|cz)[yi]$/, ""],
    [/(?<=..[^aeiouy])(?<!ow|n|cz)[yi]$/, "a"],
    [/(?<=..[cij])e$/, "a"],
    [/(?<=..ni)a$/, "e"],
  ],
  nounEndings: [],
  plurals,
  pluralAdjectives,
  pattern: "ADJ{0,2} NOUN ADJ? (ADJ? NOUN ADJ?){0,2} (LINK ADJ? NOUN)?",
  activeParticiple: /ąc(?:[yaeą]|ego|emu|ej|ymi?|ych)$/,
  infinitive: /[ćc]$/,
  verbPattern: "VERB ADJ? NOUN (ADJ|NOUN)?",
  complementCase: "Gen",
  adjectivesFollow: true,
  participle: PARTICIPLE,
  adjective: PARTICIPLE,
  nounOfVerb: (form, lemma) =>
    /[ćc]$/.test(lemma) && GERUND.test(form)
      ? form.replace(GERUND, (ending) => (ending[0] === "c" ? "cie" : "nie"))
      : undefined,
};
