import type { LanguageDefinition } from "../seam/language.js";
import { turkishLower } from "./lower.js";
import { turkishPossessive } from "./possessives.js";
import { retagTurkish } from "./retag.js";
import { turkishStems } from "./stems.js";

/** A verb's noun in -ma, before any plural, possessive or case. */
const VERBAL_NOUN = /^.{2,}m[ae](?=$|l[ae]r|s[ıi]|y[ıiael]|d[ae]|n[ıi]n)/;
/** *Yükseklik*, which treebanks take back to *yüksek*. */
const ABSTRACT_NOUN = /^.{2,}l[ıiuü][kğ]/;

export const tr: LanguageDefinition = {
  hasWeights: true,
  hasGrammar: true,
  hasCloseRelatives: true,
  functionWords: {
    DET: "bir bu şu o her tüm bütün bazı birkaç birçok çoğu hiçbir herhangi hangi diğer başka aynı böyle kendi",
    ADP: `için ile gibi kadar göre sonra önce beri doğru karşı rağmen dolayı boyunca üzere olarak tarafından hakkında arasında
      içinde içindeki üzerinde üzerindeki üzerine yerine sırasında takdirde halde hâlde`,
    PRON: `ben sen biz siz onlar bunlar bunu bunun buna bunda bundan bunları bunların onu onun ona onları size sizin biri birini
      hepsi şey ne`,
    AUX: "mi mı mu mü değil değildir ise idi var vardır yok yoktur olan olur olabilir olduğu olduğunu olması olmak olacak eder edilir etmek",
    CCONJ: "ve veya ya yada ama fakat ancak hem da de ki yani",
    SCONJ: "eğer çünkü nasıl diye",
    PART: "daha en çok az sadece yalnızca ayrıca bile artık zaten henüz hiç şimdi burada böylece örneğin lütfen vb vs",
    NUM: "iki üç dört beş yedi sekiz dokuz",
  },
  links: "",
  articles: "",
  conjunctions: /^(?:ve|&)$/,
  negations: /^(?:değil|yok|hiçbir)$/,
  labels: /^(?:şekil|resim|tablo|çizelge|sayfa|bölüm|kısım|ek|madde|adım|örnek|satır|numara)$/,
  classifiers: /^(?:tip|sınıf|evre|faz|düzey|seviye|grup|kategori|katman)$/,
  endings: [
    [/(?<=..)l[ae]r[ıi]?$/, ""],
    [/(?<=..[aeıioöuü])s[ıiuü]$/, ""],
    [/(?<=..)ğ[ıiuü]$/, "k"],
    [/(?<=.[^aeıioöuü])[ıiuü]$/, ""],
    [/(?<=..)b[ıiuü]$/, "p"],
    [/(?<=..)c[ıiuü]$/, "ç"],
    [/(?<=..)d[ıiuü]$/, "t"],
    [/(?<=[aeıioöuü][^aeıioöuü])([^aeıioöuü])([ıiuü])$/, "$2$1"],
    [/(?<=[aeıioöuü][^aeıioöuü])d([ıiuü])$/, "$1t"],
  ],
  nounEndings: [],
  plurals(noun, { isPossessed }) {
    // Some loans break the harmony of vowels: *saatler*, *kontroller*.
    const suffixes = /[aıou][^eiöü]*$/.test(noun) ? ["lar", "ler"] : ["ler"];
    return suffixes.map((suffix) => noun + suffix + (isPossessed ? (suffix === "lar" ? "ı" : "i") : ""));
  },
  pattern: "ADJ{0,2} NOUN{1,3}",
  verbPattern: "ADJ? NOUN{1,2} VERB",
  complementCase: "Nom",
  lower: turkishLower,
  // An apostrophe parts a name from its suffixes, and *-lığı* is always of *-lık*.
  nounLemma: (form) => /^(.+)'/.exec(form)?.[1] ?? /^.{2,}l[ıiuü]ğ(?=[aeıiuü])/.exec(form)?.[0].replace(/ğ$/, "k"),
  derivedVerb: /(?:(?<=[^aeıioöuü])(?<!m[ıiuü]ş|c[ae]k)[dt][ıiuü]r|(?<=..[aeıioöuürl])t|l[ae]ş)$/,
  stems: turkishStems,
  possessive: turkishPossessive,
  nounOfVerb(form, lemma) {
    const noun = (ABSTRACT_NOUN.exec(form) ?? VERBAL_NOUN.exec(form))?.[0].replace(/ğ$/, "k");
    // *Sisteme* only looks like one: it is a case of *sistem*.
    return noun && lemma.length <= noun.length - "me".length ? noun : undefined;
  },
  retag: retagTurkish,
};
