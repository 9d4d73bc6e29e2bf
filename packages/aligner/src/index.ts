export { type Alignment, align } from "./align.js";
export { AlignerError, type AlignerErrorCode } from "./errors.js";
export { type Entry, loadModel, type Model, type Side, type Translation } from "./model.js";
export { type AlignEvent, type AlignOptions, DEFAULTS, METHODS, type Pair, type TranslateOptions } from "./options.js";
export { translate } from "./translate.js";
