/** The encoders that have no weights. */
export const POOLINGS = ["sum", "mean", "concatenation", "reduce", "ends"] as const;

/** The encoders that must be trained. */
export const NETWORKS = ["cnn", "recurrent", "lstm", "gru", "transformer", "tf-rnn", "stf-rnn"] as const;

export type NetworkName = (typeof NETWORKS)[number];
export type EncoderName = (typeof POOLINGS)[number] | NetworkName;
