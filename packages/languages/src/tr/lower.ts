/** The capital of *i* is *İ*, and *I* is that of *ı*. Lowering by locale is slow, so it is kept for those. */
export const turkishLower = (text: string): string =>
  /[Iİ]/.test(text) ? text.toLocaleLowerCase("tr") : text.toLowerCase();
