import { byEndings } from "../rules/plurals.js";
import type { LanguageDefinition } from "../seam/language.js";

export const pt: LanguageDefinition = {
  hasWeights: true,
  hasGrammar: true,
  hasCloseRelatives: true,
  functionWords: {
    DET: `o os as um uma uns umas este esta estes estas esse essa esses essas aquele aquela aqueles aquelas seu sua seus suas meu
      minha meus minhas nosso nossa nossos nossas cada todo toda todos todas outro outra outros outras algum alguma alguns algumas
      nenhum nenhuma qualquer quaisquer vários várias mesmo mesma mesmos mesmas tal tais muitos muitas muita cujo cuja`,
    ADP: `de do da dos das a ao aos à às em no na nos nas num numa por pelo pela pelos pelas para com sem sobre sob entre até desde
      durante contra após através deste desta destes destas desse dessa desses dessas neste nesta nestes nestas nesse nessa nesses
      nessas dele dela deles delas nele nela disso disto`,
    PRON: "eu ele ela eles elas nós você vocês me te se lhe lhes que quem qual quais isto isso aquilo algo tudo nada alguém",
    AUX: `ser é são era eram foi foram for forem sido sendo será serão seria seja sejam estar está estão estava estiver esteja estará
      ter tem têm tinha tiver tenha terá há haver houver pode podem poderá poderia possa deve devem deverá vai irá`,
    CCONJ: "e ou mas nem porém",
    SCONJ: "como quando onde porque pois embora enquanto quanto",
    PART: "não sim mais menos muito tão tanto também além assim já ainda só apenas somente aqui então sempre nunca depois antes etc",
    NUM: "dois duas três quatro cinco seis sete oito nove dez",
  },
  links: "de do da dos das a ao aos à às em por",
  articles: "",
  negations: /^(?:não|sem|nenhuma?)$/,
  conjunctions: /^(?:e|&)$/,
  labels:
    /^(?:fig(?:ura)?|tabela|quadro|página|pág|capítulo|sec?ção|parágrafo|parte|anexo|apêndice|artigo|passo|exemplo|linha|nota|número|volume)$/,
  classifiers: /^(?:tipo|classe|grau|estágio|fase|nível|grupo|categoria|camada)$/,
  usualPlurals: /^(?:dado|metadado|coordenada|juro|finança)$/,
  endings: [
    [/(?<=..)[õã]es$/, "ão"],
    [/(?<=..[aeou])is$/, "l"],
    [/(?<=..)ns$/, "m"],
    [/(?<=..[rz])es$/, ""],
    [/(?<=..[aeo])s$/, ""],
    [/(?<=..(?:ic|iv|ad|id|os|[áó]ri))a$/, "o"],
  ],
  nounEndings: [],
  plurals: byEndings(
    [/(?<=[^êéí]s|x)$/, ""],
    [/ão$/, "ões"],
    [/ão$/, "ães"],
    [/m$/, "ns"],
    [/(?<=[áéíóú].*)[ei]l$/, "eis"],
    [/el$/, "éis"],
    [/ol$/, "óis"],
    [/(?<=[au])l$|il$/, "is"],
    [/ês$/, "eses"],
    [/(?<=[aou]r|[zs])$/, "es"],
    [/$/, "s"],
  ),
  pattern: "NOUN (ADJ|NOUN|LINK ADJ? NOUN)*|ADJ NOUN ADJ?",
  infinitive: /[aeioô]r$/,
  verbAffix: /-(?:[ln]?[oa]s?|se|lhes?)$/,
  verbPattern: "VERB LINK? NOUN (ADJ|LINK NOUN)?",
  headFirst: true,
  adjectivesFollow: true,
  preposed: /^(?:(?:pequen|alt|baix|médi|curt|long|máxim|mínim|primeir|últim|dupl|nov)[oa]s?|grandes?)$/,
  adjective: /...(?:(?:ic|iv|os|[áó]ri)[oa]s?|a(?:l|is)|[áí]ve(?:l|is))$/,
  participle: /..[aií]d[oa]s?$/,
};
