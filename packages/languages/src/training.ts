export { encodeGrammar } from "./grammar/grammar.js";
export { trainGrammar } from "./grammar/train-grammar.js";
export { learnMorphology, MORPHOLOGY_FILE, type StemmedWord } from "./ko/morphology.js";
export { parseConllu, type TaggedWord, type TreebankSentence } from "./tagger/conllu.js";
export { lemmaOf } from "./tagger/lemmatiser.js";
export { tagTokens } from "./tagger/tag-tokens.js";
export { trainTagger } from "./tagger/train.js";
export { encodeTagger, loadTagger, shippedTagger, type Tagger } from "./tagger/weights.js";
export { packWordList } from "./tagger/word-list.js";
