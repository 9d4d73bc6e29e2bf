import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SAMPLE } from "./serving.js";

export const sampleFile = (path: string): Buffer => readFileSync(join(SAMPLE, path));

export const GERMAN_MEMORY: string = [
  "en\tde",
  "The honey is sweet.\tDer Honig ist süß.",
  "Bees make honey.\tBienen machen Honig.",
  "The queen lays eggs.\tDie Königin legt Eier.",
  "The bees feed the queen.\tDie Bienen füttern die Königin.",
].join("\n");

export const TERMBASE = "en\tfr\nbee space\tespace à abeilles\nhive tool\tlève-cadres\n";

/** Each entry is a slot, a name and the content. */
export function formOf(...files: [string, string, string | Buffer][]): FormData {
  const form = new FormData();
  for (const [slot, name, content] of files) form.append(slot, new Blob([content]), name);
  return form;
}

/** One document a side, which is aligned in a moment. */
export const smallForm = (): FormData =>
  formOf(
    ["source", "jar.txt", sampleFile("en/from-flower-to-jar.txt")],
    ["target", "miellerie.txt", sampleFile("fr/a-la-miellerie.txt")],
  );
