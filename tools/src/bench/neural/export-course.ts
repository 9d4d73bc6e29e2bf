import { rowOf } from "@phrasalign/numeric";
import type { Batch, Course, Language } from "@phrasalign/trainer";

/** The batches of a training as JSON, so that a peer sees the same ones in the same order. Words become row numbers. */
export function exportCourse(languages: readonly Language[], course: Course, steps: number) {
  const rows = new Map<string, number>();
  const vectors: number[][] = [];
  const nameOf = (vector: Float32Array) =>
    `${languages.findIndex((own) => own.vectors.data.buffer === vector.buffer)}:${vector.byteOffset}`;
  for (const language of languages) {
    for (let row = 0; row < language.vectors.rows; row++) {
      const vector = rowOf(language.vectors, row);
      rows.set(nameOf(vector), vectors.length);
      vectors.push([...vector]);
    }
  }
  const plain = ({ side, phrases, sentences }: Batch) => ({
    side,
    phrases: phrases.map((words) => words.map((vector) => rows.get(nameOf(vector)))),
    owners: sentences.map(({ phrase }) => phrase),
    sentences: sentences.map(({ tokens }) => tokens),
  });
  return {
    vectors,
    // The decoder has two tokens of its own.
    vocabularies: languages.map(({ vocabularySize }) => vocabularySize + 2),
    batches: Array.from({ length: Math.min(steps, course.steps) }, (_, number) => plain(course.step(number))),
    validation: course.validation().map(plain),
  };
}
