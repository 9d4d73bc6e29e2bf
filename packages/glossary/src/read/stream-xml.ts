import { SaxesParser } from "saxes";

const PIECE_BYTES = 1 << 20;

/** Names come without their prefix. */
export interface PartHandlers {
  open(name: string, attributes: Record<string, string>): void;
  /** `text` is what stands between the last tag and this one. */
  close?(name: string, text: string): void;
}

/** Streams one XML part of a workbook, so that neither its text nor its tree is ever held whole. */
export function streamPart(part: Uint8Array, handlers: PartHandlers): void {
  const parser = new SaxesParser({ xmlns: false, position: false });
  let text = "";
  const collect = (piece: string): void => {
    text += piece;
  };
  parser.on("text", collect);
  parser.on("cdata", collect);
  parser.on("opentag", ({ name, attributes }) => {
    text = "";
    handlers.open(localName(name), attributes);
  });
  parser.on("closetag", ({ name }) => handlers.close?.(localName(name), text));
  const decoder = new TextDecoder();
  for (let at = 0; at < part.length; at += PIECE_BYTES) {
    parser.write(decoder.decode(part.subarray(at, at + PIECE_BYTES), { stream: true }));
  }
  parser.close();
}

export function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** The cause and the remedy, for an error of the parser. */
export function describeMalformed(message: string): string {
  const cause = message.replace(/^\d+:\d+: |\.$/g, "");
  return cause === "undefined entity"
    ? "an entity that is not XML's own, and none is expanded. Write the character itself."
    : `malformed XML (${cause}). Write & as &amp; and < as &lt;, or export the file again.`;
}
