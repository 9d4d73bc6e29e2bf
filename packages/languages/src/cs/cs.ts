import type { LanguageDefinition } from "../seam/language.js";
import { pluralAdjectives, plurals } from "./plurals.js";
import { withSoftAdjectives } from "./soft-adjectives.js";
import { retagVerbalNouns } from "./verbal-nouns.js";

export const cs: LanguageDefinition = {
  hasWeights: true,
  hasGrammar: true,
  hasCloseRelatives: true,
  functionWords: {
    DET: `ten ta ty toho té tomu tom tím tu těch tento tato toto tyto tohoto této tomuto tomto tímto tuto touto těchto každý každá
      každé každého každém každou všechny všechna všech všem všemi vše jiný jiná jiné jiného jiném jinou jiných jiným takový taková
      takové jaký jaká jaké nějaký nějaká nějaké nějakou některý některá některé některých žádný žádná žádné svůj své svého svém
      svou svých svoje svým váš vaše vašeho vašem vaši vaší vašich náš naše jeho její jejich ostatní několik mnoho jeden jedna jedno jednoho
      jedné jednom jednu`,
    ADP: "v ve s z ze na do od o po při přes pro bez pod nad před za u k ke mezi podle během vedle kolem mimo kromě proti pomocí",
    PRON: `já on ona ono oni my vy se si sebe sobě ho mu ji jí jej jim nich něj něm ní ním nimi mě nás nám vás vám to co kdo něco nic
      což který která které kterého kterému kterém kterým kterou kterých kterými kteří`,
    AUX: `být je jsou jsem jste jsme není nejsou byl byla bylo byly bude budou budete by byste může mohou můžete lze nelze musí musíte
      má mají máte mít měl měla mělo měly`,
    CCONJ: "a i nebo ale ani či však anebo",
    SCONJ: "že aby abyste pokud jestli jestliže když kdy kde jak jako protože než až zda li takže",
    PART: "ne ano tak jen pouze také též již už ještě velmi více méně zde tady tam nyní pak potom vždy tedy proto například např atd apod",
    NUM: "dva dvě dvou tři tří čtyři pět šest sedm osm devět deset",
  },
  links: "pro",
  articles: "",
  conjunctions: /^(?:a|&)$/,
  negations: /^(?:ne|bez|žádn[ýáé])$/,
  labels:
    /^(?:obr(?:áz(?:ek|k.))?|tabul(?:k.|ce)|stran.|kapitol.|oddíl.?|odstav(?:ec|c.)|část.?|příloh.|člán(?:ek|k.)|krok.?|příklad.?|řád(?:ek|k.)|čísl.)$/,
  classifiers: /^(?:typ.?|tříd.|stup(?:eň|n.)|fáz.|úrov(?:eň|n.)|skupin.|kategori.|vrstv.)$/,
  endings: [
    [/(?<=...)[áéí]$/, "ý"],
    [/(?<=...)y$/, ""],
    [/(?<=...)y$/, "a"],
    [/(?<=...)a$/, "o"],
    [/(?<=..[cčjřšž])e$/, ""],
    [/(?<=..ost)i$/, ""],
  ],
  nounEndings: [],
  plurals,
  pluralAdjectives,
  pattern: "ADJ{0,2} NOUN (ADJ? NOUN){0,2} (LINK ADJ? NOUN)?",
  activeParticiple: /(?:í|ou)cí(?:ho|mu?|ch|mi)?$/,
  infinitive: /(?:t|ci)$/,
  verbPattern: "VERB ADJ? NOUN{1,2}",
  complementCase: "Gen",
  // A noun made of a verb, which the word list takes for an adjective, or lacks.
  nounLemma: (form) => /^(.{2,}(?:[áeě]n|ut)í)(?:mi?|ch)?$/.exec(form)?.[1],
  retag: retagVerbalNouns,
  mendLemmas: withSoftAdjectives,
};
