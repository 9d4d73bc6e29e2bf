// All that it takes to use a saved model. It loads in a fraction of the whole package's time.
export { encodeTerms } from "./methods/whole-phrases.js";
export { type Glossary, loadGlossary, loadModel } from "./model-file.js";
export { reverseModel } from "./reverse-model.js";
export { translate } from "./translate.js";
