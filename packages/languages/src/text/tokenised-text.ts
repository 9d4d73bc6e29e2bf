import { type Corpus, TOUCHING, type Tokens } from "./corpus.js";
import { GrowingArray } from "./growing-array.js";
import { TAG } from "./tags.js";

/** A corpus before its tokens have tags and words. */
export type TokenisedText = Omit<Corpus, "wordIds" | "tags" | "vocabulary"> & {
  /** The tags that CoNLL-U documents give, and `X` for other tokens. It ends at the last token that has one. */
  readonly givenTags?: Uint8Array;
};

/** Collects tokens and numbers their forms. */
export class TokenWriter {
  private readonly ids = new Map<string, number>();
  private readonly formIds: GrowingArray;
  private readonly spaced: GrowingArray;
  private readonly givenTags = new GrowingArray();
  private readonly sentenceStarts = new GrowingArray();

  constructor(expectedTokens = 0) {
    this.formIds = new GrowingArray(expectedTokens);
    this.spaced = new GrowingArray(expectedTokens);
  }

  get sentenceCount(): number {
    return this.sentenceStarts.length;
  }

  startSentence(): void {
    this.sentenceStarts.push(this.formIds.length);
  }

  idOf(form: string): number {
    const id = this.ids.get(form) ?? this.ids.size;
    if (id === this.ids.size) this.ids.set(form, id);
    return id;
  }

  write(formId: number, joint: number, givenTag?: number): void {
    if (givenTag !== undefined) {
      while (this.givenTags.length < this.formIds.length) this.givenTags.push(TAG.X);
      this.givenTags.push(givenTag);
    }
    this.formIds.push(formId);
    this.spaced.push(joint);
  }

  finish(): Tokens & Pick<TokenisedText, "spaced" | "givenTags"> {
    this.startSentence();
    return {
      forms: [...this.ids.keys()],
      formIds: this.formIds.toArray(),
      spaced: new Uint8Array(this.spaced.items.subarray(0, this.spaced.length)),
      sentenceStarts: this.sentenceStarts.toArray(),
      givenTags: this.givenTags.length > 0 ? new Uint8Array(this.givenTags.toArray()) : undefined,
    };
  }
}

/** How often each form occurs. */
export function countForms({ forms, formIds }: Tokens): Uint32Array {
  const counts = new Uint32Array(forms.length);
  for (let token = 0; token < formIds.length; token++) counts[formIds[token]]++;
  return counts;
}

/** A token → the form that replaces it and the tokens after it, `count` in all. The second touches the first. */
export type Joined = Map<number, { readonly form: string; readonly count: number }>;

export interface Rewriting {
  /** 1 for each sentence to leave out. */
  readonly dropped?: Uint8Array;
  /** The tokens that replace each occurrence of a form, and the joint between them. */
  readonly cut?: { readonly pieces: (form: string) => readonly string[]; readonly joint: number };
  readonly joined?: Joined;
}

/** A copy of the text with sentences dropped and tokens cut or joined. Forms that no longer occur are forgotten. */
export function rewrite(text: TokenisedText, { dropped, cut, joined }: Rewriting): TokenisedText {
  const { forms, formIds, spaced, sentenceStarts, givenTags } = text;
  const writer = new TokenWriter(formIds.length);
  // The new ids of an old form's pieces are `pieces.items` from `firsts[id]` up to `ends[id]`.
  const [pieces, firsts, ends] = [new GrowingArray(), new Uint32Array(forms.length), new Uint32Array(forms.length)];
  const keptBefore = sentenceStarts.map((start, sentence) => {
    const kept = writer.sentenceCount;
    if (dropped?.[sentence] || sentence === sentenceStarts.length - 1) return kept;
    writer.startSentence();
    for (let token = start, end = sentenceStarts[sentence + 1]; token < end; token++) {
      const tag = givenTags?.[token];
      const whole = joined && token + 1 < end && spaced[token + 1] === TOUCHING && joined.get(token);
      if (whole) {
        writer.write(writer.idOf(whole.form), spaced[token], tag);
        token += whole.count - 1;
        continue;
      }
      const id = formIds[token];
      if (ends[id] === 0) {
        firsts[id] = pieces.length;
        for (const piece of cut?.pieces(forms[id]) ?? [forms[id]]) pieces.push(writer.idOf(piece));
        ends[id] = pieces.length;
      }
      for (let at = firsts[id]; at < ends[id]; at++)
        writer.write(pieces.items[at], cut && at > firsts[id] ? cut.joint : spaced[token], tag);
    }
    return kept;
  });
  const segments = text.segmentIds && { segmentIds: text.segmentIds.filter((_, sentence) => !dropped?.[sentence]) };
  return {
    ...text,
    ...writer.finish(),
    ...segments,
    documentStarts: text.documentStarts.map((sentence) => keptBefore[sentence]),
  };
}
