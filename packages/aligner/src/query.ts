// All that it takes to use a saved model. It loads in a fraction of the whole package's time.
export { encodeTerms, type Glossary, listPairs, pairName, reverseModel, translate } from "@phrasalign/translator";
export { loadGlossary, loadModel } from "./saved-models.js";
