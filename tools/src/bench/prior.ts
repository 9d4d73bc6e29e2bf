// Times a cold `align` with the pretrained model on disk, beside sentence-transformers encoding both corpora's
// candidates. PYTHON is an interpreter that has sentence-transformers. Both sides use every core.
//   bench.js prior --peer PYTHON [--prior MODEL] [SOURCE TARGET]
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { detectLanguage, extractCandidates, listDocuments, prepareCorpus } from "@phrasalign/corpus-prep";
import { DEFAULT_PRIOR, loadSentenceEncoder, resolvePretrained } from "@phrasalign/embedder";
import { dataPath } from "../data-folder.js";
import { CLI, peerScript } from "../root.js";

/** How many of the peer's vectors are compared with ours. */
const COMPARED = 200;

const { values, positionals } = parseArgs({
  options: { peer: { type: "string" }, prior: { type: "string", default: DEFAULT_PRIOR } },
  allowPositionals: true,
});
if (values.peer === undefined || ![0, 2].includes(positionals.length)) {
  console.error("Usage: bench.js prior --peer PYTHON [--prior MODEL] [SOURCE TARGET]");
  process.exit(2);
}
const corpora = positionals.length > 0 ? positionals : ["en", "fr"].map((code) => dataPath("wind-energy", code));

async function candidatesOf(path: string) {
  const documents = await listDocuments(path);
  const language = await detectLanguage(documents);
  if (!language) throw new Error(`${path}: its language cannot be told. Give a corpus with more text.`);
  return extractCandidates(await prepareCorpus(documents, language)).map(({ text }) => text);
}

const { folder } = await resolvePretrained(values.prior);
const texts = [...new Set([...(await candidatesOf(corpora[0])), ...(await candidatesOf(corpora[1]))])];
const scratch = mkdtempSync(join(tmpdir(), "bench-prior-"));
try {
  const options = ["--prior", values.prior, "--cache", join(scratch, "cache"), "--out", join(scratch, "out.tsv"), "-q"];
  const start = performance.now();
  execFileSync(process.execPath, [CLI, "align", ...corpora, ...options], { stdio: "inherit" });
  const seconds = (performance.now() - start) / 1000;

  const step = Math.ceil(texts.length / COMPARED);
  const request = join(scratch, "request.json");
  writeFileSync(request, JSON.stringify({ model: values.prior, texts, step }));
  const peer: { vectors: number[][]; version: string; seconds: number } = JSON.parse(
    execFileSync(values.peer, [peerScript("prior"), request], {
      encoding: "utf8",
      stdio: ["ignore", "pipe", "inherit"],
      maxBuffer: 2 ** 26,
    }),
  );

  const { data, columns } = (await loadSentenceEncoder(folder)).encode(texts.filter((_, i) => i % step === 0));
  const cosines = peer.vectors.map((vector, i) => vector.reduce((sum, x, j) => sum + x * data[i * columns + j], 0));
  console.log(`candidates\t${texts.length}`);
  console.log(`align, cold cache\t${seconds.toFixed(1)} s`);
  console.log(`sentence-transformers ${peer.version}, encoding only\t${peer.seconds.toFixed(1)} s`);
  console.log(`ratio\t${(seconds / peer.seconds).toFixed(2)}`);
  console.log(`least cosine of ${cosines.length} vectors to the peer's\t${Math.min(...cosines).toFixed(6)}`);
} finally {
  rmSync(scratch, { recursive: true });
}
