import { byEndings } from "../rules/plurals.js";
import type { LanguageDefinition } from "../seam/language.js";

export const it: LanguageDefinition = {
  hasWeights: true,
  hasGrammar: true,
  hasCloseRelatives: true,
  functionWords: {
    DET: `il lo la i gli le l' un uno una un' questo questa questi queste quest' quel quello quella quelli quelle quei quegli
      quell' ogni ciascun ciascuno ciascuna tutto tutta tutti tutte altro altra altri altre alcun alcuno alcuna alcuni alcune
      qualche qualsiasi qualunque nessun nessuno nessuna suo sua suoi sue loro mio mia miei mie tuo tua tuoi tue nostro nostra
      nostri nostre vostro vostra vostri vostre proprio propria propri proprie stesso stessa stessi stesse tale tali molti molte molta`,
    ADP: `di d' del dello della dei degli delle dell' a ad al allo alla ai agli alle all' da dal dallo dalla dai dagli dalle dall'
      in nel nello nella nei negli nelle nell' su sul sullo sulla sui sugli sulle sull' con col per tra fra senza sopra sotto
      dopo durante verso contro attraverso tramite mediante presso entro oltre fino dentro`,
    PRON: "io tu lui lei noi voi esso essa essi esse mi ti si ci vi ne li c' sé che chi cui quale quali ciò qualcosa qualcuno niente",
    AUX: `essere è sono sei siamo siete era erano fu sarà saranno sarebbe sia siano essendo avere aver ho ha hai hanno abbiamo avete
      aveva abbia avrà viene vengono venga verrà verranno può puoi possono possa potete potrà potrebbe potrebbero deve devi devono dovrebbe`,
    CCONJ: "e ed o oppure ma né però cioè ovvero",
    SCONJ: "se come quando dove perché poiché mentre affinché finché quanto",
    PART: "non più meno molto poco troppo anche solo soltanto già ancora sempre mai così quindi poi qui inoltre invece tuttavia ecc",
    NUM: "due tre quattro cinque sette otto dieci",
  },
  links: "di d' del dello della dei degli delle dell' a ad al allo alla ai agli alle all' da in",
  articles: "",
  negations: /^(?:non|senza|nessun[oa]?)$/,
  elision: /^(?:[cdlmnstv]|un|(?:d[ae]|ne|su|a|que)ll|quest|nessun|ciascun|cos|dov|com)'/i,
  conjunctions: /^(?:e|ed|&)$/,
  labels:
    /^(?:fig(?:ura)?|tabella|pagina|pag|capitolo|sezione|paragrafo|parte|allegato|appendice|articolo|passo|esempio|riga|nota|numero|volume)$/,
  classifiers: /^(?:tipo|classe|grado|stadio|fase|livello|gruppo|categoria)$/,
  usualPlurals: /^(?:dato|metadato|coordinata)$/,
  endings: [
    [/(?<=..[cg])h[ie]$/, "o"],
    [/(?<=..[cg])he$/, "a"],
    [/(?<=..(?:ion|al|ar|or|nt|bil))i$/, "e"],
    [/(?<=...)(?<!ion|al|ar|or|nt|bil)[aie]$/, "o"],
    [/(?<=...)i$/, "o"],
    [/(?<=...)i$/, "e"],
    [/(?<=...)i$/, "io"],
    [/(?<=...)(?<!ion|al|ar|or|nt|bil)[ei]$/, "a"],
  ],
  nounEndings: [],
  plurals: byEndings(
    // Loans, and words that end in a stressed vowel, do not change.
    [/(?<=[^aeo]|[jkwxy].*|ou.*|^(?:file|video|audio|foto|euro|auto|radio|serie|specie|cache|release))$/, ""],
    [/(?<=[^aeiou][cg])ia$/, "e"],
    [/(?<=[cg])a$/, "he"],
    [/a$/, "i", "masculine"],
    [/a$/, "e"],
    [/(?<=ic)o$/, "i"],
    [/(?<=[cg])o$/, "hi"],
    [/i?o$|e$/, "i"],
    [/(?<=[aeo])$/, ""],
  ),
  pattern: "NOUN (ADJ|NOUN|LINK ADJ? NOUN)*|ADJ NOUN ADJ?",
  infinitive: /r?re$/,
  verbAffix: /(?<=[aei]r|[aei]ndo|[aei]te)(?:l[aeio]|si|ne|gli)$/,
  verbPattern: "VERB LINK? NOUN (ADJ|LINK NOUN)?",
  headFirst: true,
  adjectivesFollow: true,
  preposed:
    /^(?:(?:piccol|alt|bass|medi|massim|minim|prim|ultim|nuov)[oaie]|doppi[oae]?|grand[ei]|lung(?:[oa]|h[ie]))$/,
  adjective: /...(?:(?:iv|os)[oaie]|ic(?:[oai]|he)|(?:al|[ai]bil)[ei])$/,
  participle: /..(?:at|it|ut)[oaie]$/,
};
