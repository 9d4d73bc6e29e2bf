/** Ways to run a model. They change its vectors, so they belong in the key of any cache. */
export interface EncoderOptions {
  /** Pool the output of this layer, from 1, and skip the later ones. The model's last by default, and at most. */
  readonly layers?: number;
  /** Whether each text ends with the tokenizer's closing token, such as `</s>`. True by default. */
  readonly closingToken?: boolean;
  /** `float32` gives the vectors of sentence-transformers. By default a processor uses `int8`, and a card `float32`. */
  readonly precision?: "int8" | "float32";
}
