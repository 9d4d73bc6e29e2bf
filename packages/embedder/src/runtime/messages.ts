// What a caller and the runtime's process say to each other.
import type { Matrix } from "@phrasalign/numeric";
import type { TensorPlace } from "../model/read-ranges.js";
import type { Runtime } from "./locate-runtime.js";

export interface Abilities {
  /** Whether a graph runs on an NVIDIA card. */
  readonly hasCard: boolean;
  /** Whether the processor clips products with int8 weights. */
  readonly saturates: boolean;
}

/** A graph, and how to run it. */
export interface Setup {
  readonly graph: string;
  /** Stays on disk: most of a multilingual model is this table, and texts use few of its rows. */
  readonly tokenTable: TensorPlace;
  readonly onCard: boolean;
  readonly threads: number;
}

/** The token ids of texts that all have the same `length`, one text after the other. */
export interface Batch {
  readonly ids: Uint32Array;
  readonly length: number;
}

export type Request = { readonly runtime: Runtime } & (
  | { readonly type: "probe" }
  | { readonly type: "run"; readonly setup: Setup; readonly batch: Batch }
);

export type Reply =
  | { readonly result: Abilities | Matrix }
  /** The graph or the table is at fault. */
  | { readonly fault: string }
  /** The runtime did not load, or its process ended. */
  | { readonly outage: string };
