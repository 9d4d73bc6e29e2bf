import { join } from "node:path";
import { ROOT } from "../root.js";

const sample = (name: string): string => join(ROOT, "datasets/sample", name);

/** The command's arguments that align the sample, and save it as `bees.db` in the working folder. */
export const ALIGN_SAMPLE = [
  ...["align", sample("en"), sample("fr"), "--dictionary", sample("en-fr.tsv")],
  ...["--prior", "none", "--cache", "cache", "--model", "bees.db"],
];
