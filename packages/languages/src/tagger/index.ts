export { encodeGrammar } from "../grammar/grammar.js";
export { trainGrammar } from "../grammar/train-grammar.js";
export { learnMorphology, MORPHOLOGY_FILE, type StemmedWord } from "../ko/morphology.js";
export { parseConllu, type TaggedWord, type TreebankSentence } from "./conllu.js";
export { lemmaOf } from "./lemmatiser.js";
export { tagTokens } from "./tag-tokens.js";
export { trainTagger } from "./train.js";
export { encodeTagger, loadTagger, shippedTagger, type Tagger } from "./weights.js";
export { packWordList } from "./word-list.js";
