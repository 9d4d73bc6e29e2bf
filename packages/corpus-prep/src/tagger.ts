export { loadLanguage } from "@phrasalign/languages";
export * from "@phrasalign/languages/tagger";
