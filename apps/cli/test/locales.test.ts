import { join } from "node:path";
import { expect, test } from "vitest";
import { phrasalign, SAMPLE, save } from "./phrasalign.js";

test("a whole tag picks the dictionary's column, and reaches the export of a saved model", () => {
  const dictionary = save("locales.csv", "en,fr-FR,fr-CA\nhive,rucher,ruche\nqueen,ouvrière,reine\n");
  const align = ["align", join(SAMPLE, "en"), join(SAMPLE, "fr"), "--dictionary", dictionary, "--prior", "none"];
  const options = ["--terms", save("locale-terms.txt", "hive\n"), "--top", "1", "--model", "locales.db"];
  const run = phrasalign([...align, ...options, "--target-lang", "fr_ca"]);
  expect(run.stdout, run.stderr).toContain("\nhive\truche\t");
  expect(phrasalign(["export", "locales.db", "--format", "xliff"]).stdout).toContain('trgLang="fr-CA"');
});
