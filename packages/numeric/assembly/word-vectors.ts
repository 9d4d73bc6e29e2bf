export { cbow } from "./cbow";
export { fitCells } from "./glove";
export { configure, reseed, useWorkspace } from "./negative-sampling";
export { probe } from "./probe";
export { predictContexts, skipGram } from "./skip-gram";
export { subwordSkipGram, useBags } from "./subwords";
