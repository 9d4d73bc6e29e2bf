import { baseLanguage, type Document, describeFile, languageName, languageTag } from "@phrasalign/corpus-prep";
import { type Languages, readMemory } from "@phrasalign/glossary";
import { AlignerError, SIDES, type SideName } from "@phrasalign/model";
import type { Emit, StageRunner } from "@phrasalign/pipeline";
import type { AlignOptions } from "../options.js";
import { detect, keyedDocuments, type OpenCorpus, openCorpus } from "./open-corpus.js";

const isSame = (one?: string, other?: string): boolean => !!one && !!other && baseLanguage(one) === baseLanguage(other);

interface OpenMemory {
  readonly file: Document;
  readonly languages: Languages;
  /** Whether it is a table with no header, whose first column is in the target language. */
  readonly isSwapped: boolean;
}

/** A side that the file does not name is told by its text. */
async function openMemory(path: string, wanted: Languages, runner: StageRunner): Promise<OpenMemory> {
  const { languages: named } = await readMemory(path, wanted);
  const file = await describeFile(path);
  const [first, second] = await Promise.all(
    SIDES.map((side) => {
      const label = named[side];
      return label ? languageTag(label) : detect(side, [{ ...file, memory: { side, languages: wanted } }], runner);
    }),
  );
  const fit = (source?: string, target?: string): number =>
    +isSame(source, wanted.source) + +isSame(target, wanted.target);
  const isSwapped = !named.source && !named.target && fit(second, first) > fit(first, second);
  return {
    file,
    isSwapped,
    languages: isSwapped ? { source: second, target: first } : { source: first, target: second },
  };
}

/** The two corpora: each is its side of every memory, then its folder. Languages that no option or folder gives are the first memory's. */
export async function openCorpora(options: AlignOptions, runner: StageRunner, emit: Emit): Promise<OpenCorpus[]> {
  const { memories: paths = [] } = options;
  if (
    options.source === undefined ? options.target !== undefined || paths.length === 0 : options.target === undefined
  ) {
    throw new AlignerError("OPTION_INVALID", "No text to align. Give a source and a target, a memory, or all three.");
  }
  const folders = await Promise.all(
    SIDES.map((role) => {
      const path = options[role];
      return path === undefined ? undefined : openCorpus(role, path, options[`${role}Language`], runner, emit);
    }),
  );
  const languages: Languages = {};
  for (const [at, role] of SIDES.entries()) {
    const given = options[`${role}Language`];
    languages[role] = folders[at]?.language ?? (given && languageTag(given));
  }
  const memories = new Map<string, OpenMemory>();
  for (const path of paths) {
    const memory = await openMemory(path, { ...languages }, runner);
    memories.set(memory.file.digest, memory);
    for (const role of SIDES) {
      const found = memory.languages[role];
      if (found && !languages[role])
        emit({ type: "note", message: `The memory's ${role} is in ${languageName(found)}.` });
      languages[role] ??= found;
    }
  }
  return Promise.all(
    SIDES.map(async (role, at) => {
      const language = languages[role];
      if (!language) {
        throw new AlignerError(
          "LANGUAGE_UNDETECTED",
          `${paths[0]}: too little text to tell its languages. Name the ${role} language.`,
        );
      }
      const sideOf = ({ isSwapped }: OpenMemory): SideName => SIDES[isSwapped ? 1 - at : at];
      const sides = [...memories.values()].map((memory) => ({
        ...memory.file,
        memory: { side: sideOf(memory), languages },
      }));
      const others = ((await folders[at]?.documents.get()) ?? []).filter(({ digest }) => !memories.has(digest));
      return { role, path: options[role] ?? paths[0], language, documents: keyedDocuments([...sides, ...others]) };
    }),
  );
}
