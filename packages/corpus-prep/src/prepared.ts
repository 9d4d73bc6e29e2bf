export * from "@phrasalign/corpus";
