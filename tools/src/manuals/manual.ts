import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { alignBlocks } from "./align.js";
import { type Block, readBlocks } from "./blocks.js";
import type { Packages } from "./debian.js";
import type { Segment } from "./segments.js";
import { LANGUAGES, type Language, type Manual } from "./subjects.js";

const MARKUP = /\.(html|docbook|page|xml)$/;
/** Licences, indexes, and a list of glyphs whose headings each language orders differently. */
const NOT_PROSE = /licen[sc]e|legal|fdl|credits|emmentaler-font|(^|-)index\.html$|^[\w-]+-index\b/i;
/** A file with more blocks than this is a whole book, whose sections are the documents. */
const MOST_BLOCKS = 150;
/** As in "6.3. ", "A.1 " and "Figure 9.1. ". */
const NUMBERING = /^(\d+|[A-Z])(\.\d+)+\.? |^(\p{L}+ )?(\d+\.)+ /u;
/** LilyPond's lists of links, which each language sorts in its own order. */
const SEE_ALSO = /^(See also$|(Music Glossary|Snippets|Extending LilyPond|Installed Files|\w+ (Reference|Manual)):)/;

const englishBlocks = new Map<string, Block[]>();

function readFile(path: string): Block[] {
  return readBlocks(readFileSync(path, "utf8"), !path.endsWith(".html"));
}

function translatedFolder(manual: Manual, language: Language, packages: Packages): string | undefined {
  if (manual.languages?.includes(language) === false) return undefined;
  const root = packages.root(manual.package.replace("{}", language));
  return LANGUAGES[language].map((code) => join(root, manual.folder.replace("{}", code))).find(existsSync);
}

/** The aligned prose of a manual, file by file. Empty if Debian does not have it in that language. */
export function manualSegments(manual: Manual, language: Language, packages: Packages): Segment[] {
  const folder = translatedFolder(manual, language, packages);
  if (!folder) return [];
  const root = packages.root(manual.english.package ?? manual.package);
  const englishFolder = join(root, manual.folder.replace("{}", manual.english.code));
  const files = readdirSync(folder).filter((file) => MARKUP.test(file) && !NOT_PROSE.test(file));
  return files.sort().flatMap((file) => {
    const englishPath = join(englishFolder, file.replace(`.${language}.html`, ".html"));
    if (!existsSync(englishPath)) return [];
    const blocks = englishBlocks.get(englishPath) ?? readFile(englishPath);
    englishBlocks.set(englishPath, blocks);
    const name = `${manual.name}/${parse(englishPath).name}`;
    return alignBlocks(blocks, readFile(join(folder, file)))
      .filter(([english]) => english.prose && !SEE_ALSO.test(english.text))
      .map(([english, translation]) => ({
        document: blocks.length > MOST_BLOCKS ? `${name}#${english.section}` : name,
        english: english.text.replace(NUMBERING, ""),
        translation: translation.text.replace(NUMBERING, ""),
      }));
  });
}
