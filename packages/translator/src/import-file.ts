import { readTermbase } from "@phrasalign/glossary";
import { type Author, type Done, type ImportReport, importInto } from "@phrasalign/termbase";
import { listPairs } from "./model-file.js";

/** Imports a glossary file into a saved model. One that names no languages is taken to be in those of the latest pair. */
export async function importFile(model: string, file: string, author?: Author): Promise<Done & ImportReport> {
  return importInto(model, await readTermbase(file, listPairs(model).at(-1)), author);
}
