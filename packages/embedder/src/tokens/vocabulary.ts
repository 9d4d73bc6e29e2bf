/**
 * A tokeniser's tokens in sorted order, in a few flat arrays. These load in milliseconds, where a `Map` of half a
 * million strings takes most of a second to fill.
 */
export interface Vocabulary {
  /** All tokens, joined. */
  readonly text: string;
  /** Where each token starts in `text`, and where the last one ends. */
  readonly starts: Uint32Array;
  readonly ids: Uint32Array;
}

export function packVocabulary(ids: ReadonlyMap<string, number>): Vocabulary {
  const tokens = [...ids.keys()].sort();
  const starts = new Uint32Array(tokens.length + 1);
  for (const [i, { length }] of tokens.entries()) starts[i + 1] = starts[i] + length;
  return { text: tokens.join(""), starts, ids: Uint32Array.from(tokens, (token) => ids.get(token) as number) };
}

export function idOf(vocabulary: Vocabulary, token: string): number | undefined {
  const at = firstFrom(vocabulary, token);
  return tokenAt(vocabulary, at) === token ? vocabulary.ids[at] : undefined;
}

/** The tokens that `characters` begin with from `start`, shortest first. */
export function* tokensFrom(vocabulary: Vocabulary, characters: readonly string[], start: number): Generator<string> {
  let prefix = "";
  for (let i = start; i < characters.length; i++) {
    prefix += characters[i];
    const token = tokenAt(vocabulary, firstFrom(vocabulary, prefix));
    if (!token.startsWith(prefix)) return;
    if (token === prefix) yield prefix;
  }
}

/** Empty just past the last token. */
function tokenAt({ text, starts }: Vocabulary, at: number): string {
  return text.slice(starts[at], starts[at + 1]);
}

/** The place of the first token that does not sort before `token`. */
function firstFrom(vocabulary: Vocabulary, token: string): number {
  let [low, high] = [0, vocabulary.ids.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (tokenAt(vocabulary, middle) < token) low = middle + 1;
    else high = middle;
  }
  return low;
}
