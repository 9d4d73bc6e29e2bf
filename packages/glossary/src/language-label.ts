/** Not every ISO code: many are everyday words (`to`, `my`, `no`), and a first pair would pass for a header. */
const COMMON_CODES = "ar ca cs de el en es fi fr hu it ja ko nl pl pt ro ru sv tr uk zh".split(" ");
const NAMING_LOCALES = ["en", "fr", "de", "es", "zh"];

let codeOfName: Map<string, string> | undefined;

/** Lower case, no accents, and spaces for `_` and `-`: the form in which headings are compared. */
export function foldLabel(label: string): string {
  return label
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .trim();
}

/** `fr` for `fr`, `FR-ca`, `French`, `français` and `French (Canada)`. `asked` codes are known as well. */
export function languageOfLabel(label: string, asked: readonly string[] = []): string | undefined {
  const bare = label.replace(/\s*\(.*\)$/, "");
  const code = /^([a-z]{2,3})(?:[-_](?:[a-z]{2}|han[st]|\d{3}))*$/i.exec(bare)?.[1].toLowerCase();
  if (code && (COMMON_CODES.includes(code) || asked.includes(code))) return code;
  codeOfName ??= new Map(
    NAMING_LOCALES.flatMap((locale) => {
      const names = new Intl.DisplayNames(locale, { type: "language" });
      return COMMON_CODES.map((common): [string, string] => [foldLabel(names.of(common) ?? common), common]);
    }),
  );
  return codeOfName.get(foldLabel(bare));
}

/** The code of a language that a caller names, known here or not. */
export function languageCode(language: string): string {
  return languageOfLabel(language) ?? foldLabel(language).split(" ")[0];
}
