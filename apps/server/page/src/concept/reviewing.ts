import type { Step } from "../../../src/schemas/index.js";
import type { Glossary } from "../api/call.js";

/** What the concept view needs of the review in which it is shown. */
export interface Reviewing {
  readonly glossary: Glossary;
  readonly open?: { readonly term: { readonly source: string } };
  /** Changes whenever the termbase may have. */
  readonly version: number;
  /** Resolves once every command so far has reached the server. */
  saved(): Promise<void>;
  made(step: Step | undefined): void;
}
