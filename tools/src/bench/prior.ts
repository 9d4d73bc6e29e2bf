// Times the encoder beside sentence-transformers, on the same model and the same texts: both corpora's candidates, or N
// of them. Neither's load is timed. PYTHON is an interpreter that has sentence-transformers. Both sides use every core.
//   bench.js prior --peer PYTHON [--prior MODEL] [--texts N] [SOURCE TARGET]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { detectLanguage, extractCandidates, listDocuments, prepareCorpus } from "@phrasalign/corpus-prep";
import { DEFAULT_PRIOR, loadSentenceEncoder, resolvePretrained } from "@phrasalign/embedder";
import { dataPath } from "../data-folder.js";
import { peerScript } from "../root.js";

/** How many of the peer's vectors are compared with ours. */
const COMPARED = 200;

const { values, positionals } = parseArgs({
  options: { peer: { type: "string" }, prior: { type: "string", default: DEFAULT_PRIOR }, texts: { type: "string" } },
  allowPositionals: true,
});
if (values.peer === undefined || ![0, 2].includes(positionals.length)) {
  console.error("Usage: bench.js prior --peer PYTHON [--prior MODEL] [--texts N] [SOURCE TARGET]");
  process.exit(2);
}
const corpora = positionals.length > 0 ? positionals : ["en", "fr"].map((code) => dataPath("wind-energy", code));

async function candidatesOf(path: string) {
  const documents = await listDocuments(path);
  const language = await detectLanguage(documents);
  if (!language) throw new Error(`${path}: its language cannot be told. Give a corpus with more text.`);
  return extractCandidates(await prepareCorpus(documents, language)).map(({ text }) => text);
}

const { name, folder } = await resolvePretrained(values.prior);
const all = [...new Set([...(await candidatesOf(corpora[0])), ...(await candidatesOf(corpora[1]))])];
const count = Math.min(all.length, Number(values.texts ?? Infinity));
const texts = Array.from({ length: count }, (_, i) => all[Math.floor((i * all.length) / count)]);

const encoder = await loadSentenceEncoder(folder);
const start = performance.now();
const { data, columns } = encoder.encode(texts);
const seconds = (performance.now() - start) / 1000;

const scratch = mkdtempSync(join(tmpdir(), "bench-prior-"));
try {
  const step = Math.ceil(texts.length / COMPARED);
  const request = join(scratch, "request.json");
  writeFileSync(request, JSON.stringify({ model: name, texts, step }));
  const peer: { vectors: number[][]; version: string; seconds: number } = JSON.parse(
    execFileSync(values.peer, [peerScript("prior"), request], {
      encoding: "utf8",
      stdio: ["ignore", "pipe", "inherit"],
      maxBuffer: 2 ** 26,
    }),
  );

  const cosines = peer.vectors.map((vector, i) =>
    vector.reduce((sum, x, j) => sum + x * data[i * step * columns + j], 0),
  );
  const mean = cosines.reduce((sum, cosine) => sum + cosine) / cosines.length;
  console.log(`texts\t${texts.length}`);
  console.log(`phrasalign\t${seconds.toFixed(1)} s`);
  console.log(`sentence-transformers ${peer.version}\t${peer.seconds.toFixed(1)} s`);
  console.log(`times as fast\t${(peer.seconds / seconds).toFixed(2)}`);
  console.log(
    `cosine to the peer's, of ${cosines.length}\tmean ${mean.toFixed(4)}, least ${Math.min(...cosines).toFixed(4)}`,
  );
} finally {
  rmSync(scratch, { recursive: true });
}
