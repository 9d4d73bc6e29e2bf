/** By a word's last vowel, the vowel of its suffix. Some loans take the second: *saati*, *kontrolü*. */
export const HARMONY: Readonly<Record<string, string>> = {
  a: "ıi",
  ı: "ı",
  e: "i",
  i: "i",
  o: "uü",
  u: "uü",
  ö: "ü",
  ü: "ü",
};
const VOICED: Readonly<Record<string, string>> = { k: "ğ", p: "b", ç: "c", t: "d" };

const voiced = (stem: string): string => stem.replace(/nk$/, "ng").replace(/[kpçt]$/, (last) => VOICED[last]);

/** What a noun may be with the suffix that joins it to the noun before: *dosyası*, *çubuğu*, *şekli*, *hattı*. */
function optionsFor(noun: string): string[] {
  const vowels = noun.match(/[aeıioöuü]/g) ?? [];
  const suffixes = [...HARMONY[vowels.at(-1) ?? "e"]];
  if (/[aeıioöuü]$/.test(noun)) return [noun + (noun === "su" ? "y" : "s") + suffixes[0]];
  const shortened = vowels.length > 1 ? noun.replace(/[ıiuü](?=.$)/, "") : noun;
  const likeliest = vowels.length > 1 && !noun.endsWith("t") ? voiced(noun) : noun;
  const stems = new Set([likeliest, noun, voiced(noun), shortened, voiced(shortened), noun + noun.at(-1)]);
  return [...stems].flatMap((stem) => suffixes.map((suffix) => stem + suffix));
}

export function turkishPossessive(noun: string, forms: readonly string[]): string {
  // A closed compound has the suffix already, and so takes an *n* before a case: *veritabanında*.
  const isClosed = (form: string): boolean => form.startsWith(noun) && /^n(?:.|d[ae]n?)$/.test(form.slice(noun.length));
  if (/[ıiuü]$/.test(noun) && forms.some(isClosed)) return noun;
  const support = (option: string): number => forms.filter((form) => form.startsWith(option)).length;
  return optionsFor(noun).reduce((best, option) => (support(option) > support(best) ? option : best));
}
