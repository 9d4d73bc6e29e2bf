/** Unicode's Combining Diacritical Marks. Other marks are vowels or tones, without which a word is another word. */
const ACCENTS = /[\u0300-\u036f]/g;

/** A text in decomposed form, less the combining `marks`, which by default are those of every script. */
export function withoutMarks(text: string, marks = /\p{M}/gu): string {
  return text.normalize("NFD").replace(marks, "");
}

/** *Éole* → *Eole*, *cœur* → *coeur*, *Maß* → *Mass*. */
export function withoutAccents(text: string): string {
  return withoutMarks(text, ACCENTS).replaceAll("œ", "oe").replaceAll("ß", "ss");
}
