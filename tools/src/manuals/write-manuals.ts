import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { catalogueSegments } from "./catalogue.js";
import { Packages } from "./debian.js";
import { manualsPath } from "./folder.js";
import { manualSegments } from "./manual.js";
import { countWords, type Segment, usableSegments } from "./segments.js";
import { LANGUAGES, type Language, SUBJECTS, type Subject } from "./subjects.js";

/** A message this long is a sentence rather than a term. */
const SENTENCE_WORDS = 6;
/** The smallest corpus that rankers are trained on. */
const FEWEST_WORDS = 5000;

const totalWords = (segments: Segment[]) => segments.reduce((sum, { english }) => sum + countWords(english), 0);

/** Writes one language's text and labels and returns their sizes, or nothing if there is too little text. */
function writeLanguage(subject: Subject, language: Language, packages: Packages, folder: string) {
  const manuals = subject.manuals.flatMap((manual) => manualSegments(manual, language, packages));
  const messages = subject.catalogues.flatMap((catalogue) => catalogueSegments(catalogue, language, packages));
  const isProse = ({ english }: Segment) => subject.catalogueProse && countWords(english) >= SENTENCE_WORDS;
  const segments = usableSegments([...manuals, ...messages.filter(isProse)], language);
  const words = totalWords(segments);
  if (words < FEWEST_WORDS) return undefined;
  const lines = segments.map(({ document, english, translation }) => `${document}\t${english}\t${translation}\n`);
  const labels = new Set(
    messages.filter((each) => !isProse(each)).map((each) => `${each.english}\t${each.translation}\n`),
  );
  writeFileSync(join(folder, `en-${language}.tsv`), lines.join(""));
  writeFileSync(join(folder, `catalogue.en-${language}.tsv`), [...labels].sort().join(""));
  const inManuals = new Set(manuals);
  const wordsFromManuals = totalWords(segments.filter((segment) => inManuals.has(segment)));
  return { segments: segments.length, words, wordsFromManuals, catalogueEntries: labels.size };
}

function writeSubject(subject: Subject, packages: Packages, folder: string) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const languages = Object.keys(LANGUAGES) as Language[];
  return {
    manuals: subject.manuals.map((manual) => ({ name: manual.name, package: manual.package, licence: manual.licence })),
    catalogues: subject.catalogues.map(({ folder: _, ...described }) => described),
    languages: Object.fromEntries(languages.map((code) => [code, writeLanguage(subject, code, packages, folder)])),
  };
}

/** Makes the training text from Debian's packages, unless it is there already. It needs `apt-get` and `dpkg-deb`. */
export function writeManuals(): void {
  if (existsSync(manualsPath("manifest.json"))) return;
  const packages = new Packages(manualsPath(".packages"));
  const subjects = Object.entries(SUBJECTS).map(([name, subject]) => {
    console.error(`Preparing ${name}`);
    return [name, writeSubject(subject, packages, manualsPath(name))];
  });
  const manifest = {
    packages: Object.fromEntries([...packages.versions].sort()),
    subjects: Object.fromEntries(subjects),
  };
  writeFileSync(manualsPath("manifest.json"), `${JSON.stringify(manifest, null, 2)}\n`);
}
