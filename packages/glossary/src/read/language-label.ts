/** Not every ISO code: many are everyday words (`to`, `my`, `no`), and a first pair would pass for a header. */
const COMMON_CODES = "ar ca cs de el en es fi fr hu it ja ko nl pl pt ro ru sv tr uk zh".split(" ");
const NAMING_LOCALES = ["en", "fr", "de", "es", "zh"];

const namesOfCode = new Map<string, string[]>();

/** Lower case, no accents, and spaces for `_` and `-`: the form in which headings are compared. */
export function foldLabel(label: string): string {
  return label
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .trim();
}

/**
 * `fr` for `fr`, `FR-ca`, `French`, `français`, `French (Canada)` and memoQ's `French_Canada`. The `asked` codes are
 * known as well, and only they by three letters (`fra`, `fre`), since `cat`, `fin` and `spa` are words.
 */
export function languageOfLabel(label: string, asked: readonly string[] = []): string | undefined {
  const bare = label.replace(/\s*\(.*\)$/, "");
  const tag = /^([a-z]{2,3})(?:[-_](?:[a-z]{2}|han[st]|latn|cyrl|\d{3}))*$/i.exec(bare)?.[1].toLowerCase();
  if (tag && COMMON_CODES.includes(tag)) return tag;
  if (tag && asked.includes(shortestCode(tag))) return shortestCode(tag);
  const name = foldLabel(bare.split("_")[0]);
  return [...COMMON_CODES, ...asked].find((code) => namesOf(code).includes(name));
}

/** The code of a language that a caller or an `xml:lang` names, known here or not. */
export function languageCode(language: string): string {
  return languageOfLabel(language) ?? shortestCode(foldLabel(language).split(" ")[0]);
}

function shortestCode(code: string): string {
  return /^[a-z]{3}$/.test(code) ? new Intl.Locale(code).language : code;
}

function namesOf(code: string): string[] {
  if (!/^[a-z]{2,3}$/.test(code)) return [];
  const names =
    namesOfCode.get(code) ??
    [...NAMING_LOCALES, code].map((locale) =>
      foldLabel(new Intl.DisplayNames([locale, "en"], { type: "language" }).of(code) ?? code),
    );
  namesOfCode.set(code, names);
  return names;
}
