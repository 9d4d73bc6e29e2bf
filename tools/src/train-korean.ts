// Learns the Korean stems and endings that ship, from the public data.
//   node tools/train-korean.js
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { learnMorphology, MORPHOLOGY_FILE } from "@phrasalign/corpus-prep/tagger";
import { koreanWord, readColumns } from "./morphemes.js";

/** `ko_gsd-ud-test` is kept out to test them. */
const TRAINING = ["ko_gsd-ud-train", "ko_gsd-ud-dev", "ko_kaist-ud-dev", "ko_kaist-ud-test"];

const words = TRAINING.flatMap((name) => readColumns(name).flat())
  .filter(({ form }) => /^[가-힣]+$/.test(form))
  .flatMap((columns) => koreanWord(columns) ?? []);
const bytes = gzipSync(JSON.stringify(learnMorphology(words)));
writeFileSync(MORPHOLOGY_FILE, bytes);
console.error(`${words.length} words, ${Math.round(bytes.length / 1024)} KiB`);
