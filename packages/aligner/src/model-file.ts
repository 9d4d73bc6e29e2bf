import { openModel, writeModel } from "@phrasalign/store";
import type { Entry } from "./entry.js";
import type { Model } from "./model.js";
import { restoreSide, storeSide } from "./stored-side.js";

export interface Glossary {
  readonly sourceLanguage: string;
  readonly targetLanguage: string;
  readonly glossary: Entry[];
}

/** Writes the model and its glossary as one SQLite file, whole or not at all. */
export function saveModel(path: string, model: Model, glossary: Entry[]): void {
  const rows = glossary.flatMap(({ source, frequency: sourceFrequency, translations }) =>
    (translations.length ? translations : [{ target: null, score: 0, frequency: 0 }]).map(
      ({ target, score, frequency: targetFrequency }) => ({ source, target, score, sourceFrequency, targetFrequency }),
    ),
  );
  const { source, target } = model;
  const entries: Glossary = { sourceLanguage: source.language, targetLanguage: target.language, glossary };
  writeModel(path, {
    parts: {
      ...model,
      composition: model.composition ?? null,
      source: storeSide(source),
      target: storeSide(target),
      entries,
    },
    glossary: rows,
  });
}

function lazy<Value>(load: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= load();
    return value;
  };
}

/**
 * Opens a saved model. Its texts, vectors and dictionary are read when first used, so the file stays open while the model lives.
 * Throws a `StoreError` for a file that is missing, damaged, newer than this program, or no model.
 */
export function loadModel(path: string): Model {
  const file = openModel(path);
  const [vectors, texts] = [
    lazy(() => file.part<Model["vectors"]>("vectors")),
    lazy(() => file.part<Model["texts"]>("texts")),
  ];
  const dictionary = lazy(() => file.part<Model["dictionary"]>("dictionary"));
  return {
    source: restoreSide(file.part("source")),
    target: restoreSide(file.part("target")),
    composition: file.part<Model["composition"] | null>("composition") ?? undefined,
    lexicon: file.part("lexicon"),
    pairings: file.part("pairings"),
    claims: file.part("claims"),
    likeness: file.part("likeness"),
    get vectors() {
      return vectors();
    },
    get dictionary() {
      return dictionary();
    },
    get texts() {
      return texts();
    },
  };
}

/** The glossary that was saved with a model. */
export function loadGlossary(path: string): Glossary {
  const file = openModel(path);
  try {
    return file.part("entries");
  } finally {
    file.close();
  }
}
