import { tmpdir } from "node:os";
import { join } from "node:path";

/** The stage cache of the tools that measure accuracy many times over, and time nothing. */
export const CACHE = process.env.PHRASALIGN_CACHE ?? join(tmpdir(), "phrasalign-compare");
