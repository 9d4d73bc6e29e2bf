// The library's tokenizer, started with no vocabulary and then given a packed one. Its own tables take seconds to fill.
// This sets fields of its models, so package.json fixes its version, and a test compares the two on real models.
import { createRequire } from "node:module";
import type * as Tokenizers from "@huggingface/tokenizers";
import { idOf, packVocabulary, tokensFrom, type Vocabulary } from "./vocabulary.js";

type Model =
  | { readonly type: "WordPiece"; readonly vocab: Record<string, number>; readonly unk_token: string }
  | { readonly type: "Unigram"; readonly vocab: [string, number][]; readonly unk_id: number }
  | { readonly type?: "BPE" };

/** The content of `tokenizer.json`. */
export interface TokenizerFile {
  readonly model: Model;
}

export interface PackedTokenizer {
  /** Without its vocabulary, if that is packed. */
  readonly file: TokenizerFile;
  readonly vocabulary?: Vocabulary;
  /** Of a unigram model, by id. */
  readonly scores?: Float64Array;
}

/** The fields that the library's WordPiece and Unigram models read. */
interface ModelFields {
  tokens_to_ids: Pick<Map<string, number>, "get" | "has">;
  unk_token: string;
  unk_token_id: number | undefined;
  scores: Float64Array | undefined;
  trie: { common_prefix_search(characters: string[], start: number): Iterable<string> };
  encode(words: string[]): string[];
}

/** Terms repeat their words, so the tokens of this many are remembered. */
const REMEMBERED_WORDS = 100_000;

export function packTokenizer(file: TokenizerFile): PackedTokenizer {
  const { model } = file;
  if (model.type === "WordPiece") {
    const ids = new Map<string, number>();
    for (const token of Object.keys(model.vocab)) ids.set(token, model.vocab[token]);
    return { file: { ...file, model: { ...model, vocab: {} } }, vocabulary: packVocabulary(ids) };
  }
  if (model.type !== "Unigram") return { file };
  const scores = Float64Array.from(model.vocab, ([, score]) => score);
  // The library scores an unknown character by the least score that it is given.
  const unknown: [string, number] = [model.vocab[model.unk_id][0], scores.reduce((a, b) => Math.min(a, b))];
  return {
    file: { ...file, model: { ...model, vocab: [unknown], unk_id: 0 } },
    vocabulary: packVocabulary(new Map(model.vocab.map(([token], id) => [token, id]))),
    scores,
  };
}

export function unpackTokenizer({ file, vocabulary, scores }: PackedTokenizer): Tokenizers.Tokenizer {
  const { Tokenizer }: typeof Tokenizers = createRequire(import.meta.url)("@huggingface/tokenizers");
  const tokenizer = new Tokenizer(file, {});
  if (vocabulary === undefined) return tokenizer;
  const model = tokenizer.model as unknown as ModelFields;
  model.tokens_to_ids = {
    get: (token) => idOf(vocabulary, token),
    has: (token) => idOf(vocabulary, token) !== undefined,
  };
  model.unk_token_id = idOf(vocabulary, model.unk_token);
  if (scores && model.scores) {
    scores[model.unk_token_id as number] = model.scores[0];
    model.scores = scores;
    model.trie = { common_prefix_search: (characters, start) => tokensFrom(vocabulary, characters, start) };
  }
  const encode = model.encode.bind(model);
  const remembered = new Map<string, string[]>();
  model.encode = (words) =>
    words.flatMap((word) => {
      if (remembered.size === REMEMBERED_WORDS) remembered.clear();
      const tokens = remembered.get(word) ?? encode([word]);
      remembered.set(word, tokens);
      return tokens;
    });
  return tokenizer;
}
