import { GrowingArray } from "@phrasalign/languages";
import { rewrite, type TokenisedText, TokenWriter } from "@phrasalign/languages/analysis";
import type { Document } from "../documents/document.js";
import { findRepeatedText } from "../documents/repeated-text.js";
import type { DocumentTokens } from "./tokenise-document.js";

/** Numbers the segments of the memories in turn, for each of their sentences. */
function numberSegments(tokens: readonly DocumentTokens[]): Pick<TokenisedText, "segmentIds"> {
  const [ids, memories] = [new GrowingArray(), tokens.flatMap(({ segmentEnds }) => (segmentEnds ? [segmentEnds] : []))];
  let id = 0;
  for (const ends of memories) {
    const first = ids.length;
    for (const end of ends) {
      while (ids.length < first + end) ids.push(id);
      id++;
    }
  }
  return memories.length > 0 ? { segmentIds: ids.toArray() } : {};
}

/** The documents' sentences as one text, less copies and boilerplate. Memories must come first. */
export function joinDocuments(
  documents: readonly Document[],
  tokens: readonly DocumentTokens[],
  language: string,
): TokenisedText {
  const writer = new TokenWriter(tokens.reduce((sum, { formIds }) => sum + formIds.length, 0));
  const documentStarts = tokens.map(({ forms, formIds, spaced, sentenceStarts, givenTags }) => {
    const first = writer.sentenceCount;
    const ids = (JSON.parse(forms) as string[]).map((form) => writer.idOf(form));
    for (let sentence = 1, token = 0; sentence < sentenceStarts.length; sentence++) {
      writer.startSentence();
      for (; token < sentenceStarts[sentence]; token++)
        writer.write(ids[formIds[token]], spaced[token], givenTags?.[token]);
    }
    return first;
  });
  const skipped = tokens.flatMap(({ cause, gap }, at) => {
    const omission = cause ? { cause } : gap;
    return omission ? [{ name: documents[at].name, ...omission }] : [];
  });
  const text = {
    language,
    documents: documents.map(({ name }) => name),
    skipped,
    foreignTokens: 0,
    documentStarts: Uint32Array.from([...documentStarts, writer.sentenceCount]),
    ...writer.finish(),
    ...numberSegments(tokens),
  };
  const { dropped, copies } = findRepeatedText(text);
  return dropped.includes(1) ? rewrite({ ...text, skipped: [...skipped, ...copies] }, { dropped }) : text;
}
