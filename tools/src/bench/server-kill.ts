// Kills the server during a stream of decisions, starts it again, and looks for each one that it had acknowledged.
// It works on a copy of the model, and exits with 1 if any is lost.
//   bench.js server-kill MODEL [ROUNDS]
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Change } from "@phrasalign/aligner/review";
import { serve } from "./server/serve.js";

const WRITERS = 4;
/** Milliseconds from the first acknowledgement to the kill, at most. */
const LONGEST_STREAM = 300;

const [model, rounds = "50"] = process.argv.slice(2);
if (!model) throw new Error("Name a model: bench.js server-kill MODEL [ROUNDS]");
const folder = mkdtempSync(join(tmpdir(), "phrasalign-kill-"));
copyFileSync(model, join(folder, "model.db"));

const acknowledged: Change[] = [];
let [server, sent, whole] = [await serve(folder), 0, 0];
try {
  const { terms }: { terms: { source: string }[] } = JSON.parse(await server.call("terms?limit=500"));
  const decide = async () => {
    const at = sent++;
    const status = at % 2 ? "accepted" : "rejected";
    const change: Change = { source: terms[at % terms.length].source, target: `typed ${at}`, status };
    await server.call("decisions", { changes: [change] });
    acknowledged.push(change);
  };
  const keyOf = ({ source, target, status }: Change) => JSON.stringify([source, target, status]);

  for (let round = 1; round <= Number(rounds); round++) {
    await decide();
    const streams = Promise.allSettled(
      Array.from({ length: WRITERS }, async () => {
        for (;;) await decide();
      }),
    );
    await setTimeout(Math.random() * LONGEST_STREAM);
    await server.kill();
    const refusal = (await streams)
      .filter((stream) => stream.status === "rejected")
      .find(({ reason }) => !(reason instanceof Error));
    if (refusal) throw new Error(`A decision was refused: ${refusal.reason}`);

    server = await serve(folder);
    const { decisions }: { decisions: Change[] } = JSON.parse(await server.call("decisions"));
    const kept = new Set(decisions.map(keyOf));
    const lost = acknowledged.filter((change) => !kept.has(keyOf(change)));
    if (lost.length === 0) whole++;
    else console.error(`Round ${round} lacks ${lost.length}, such as ${keyOf(lost[0])}`);
  }
} finally {
  await server.kill();
  rmSync(folder, { recursive: true });
}
console.log(`${whole} of ${rounds} kills lost none of the ${acknowledged.length} acknowledged decisions`);
process.exitCode = whole === Number(rounds) ? 0 : 1;
