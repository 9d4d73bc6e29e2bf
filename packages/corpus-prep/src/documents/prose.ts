export const PARAGRAPH_BREAK = "\n\n";

/** In superscript, such text is a footnote's number, which would become a part of the word before it. */
export const isNoteMark = (text: string): boolean => /^[\d\s,[\]]+$/.test(text) && text.trim() !== "";

/** Collects a document's text. A note or a text box is stored in mid-sentence, so it is put after the text around it. */
export class Prose {
  private readonly open: string[][] = [[]];
  private readonly asides: string[] = [];

  write(text: string, isRaised = false): void {
    if (!(isRaised && isNoteMark(text))) this.open[this.open.length - 1].push(text);
  }

  startAside(): void {
    this.open.push([]);
  }

  endAside(): void {
    this.asides.push(this.open.pop()?.join("") ?? "");
  }

  toString(): string {
    return [...this.open.map((pieces) => pieces.join("")), ...this.asides].join(PARAGRAPH_BREAK);
  }
}
