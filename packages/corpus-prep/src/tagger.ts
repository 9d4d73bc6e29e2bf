export * from "@phrasalign/languages/tagger";
