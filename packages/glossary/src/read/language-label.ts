import { withoutMarks } from "@phrasalign/languages/accents";
import type { Languages } from "../types.js";

/** Not every ISO code: many are everyday words (`to`, `my`, `no`), and a first pair would pass for a header. */
const COMMON_CODES = "ar ca cs de el en es fi fr hu it ja ko nl pl pt ro ru sv tr uk zh".split(" ");
const NAMING_LOCALES = ["en", "fr", "de", "es", "zh"];

/** Known by a name of their own, such as "Brazilian Portuguese", and with a space: `pt BR`, but not `de la`. */
const NAMED_LOCALES =
  "de-AT de-CH de-DE en-AU en-CA en-GB en-US es-419 es-ES es-MX fr-CA fr-CH fr-FR nl-BE pt-BR pt-PT sr-Cyrl sr-Latn zh-CN zh-Hans zh-Hant zh-TW".split(
    " ",
  );
const SCRIPTS = ["Hans", "Hant", "Latn", "Cyrl", "Arab"];
const TAG = /^[a-z]{2,3}([-_]([a-z]{2}|han[st]|latn|cyrl|arab|\d{3}))*$/i;

const subtagOfName = new Map<string, string>();
const namesOfCode = new Map<string, string[]>();

/** Lower case, no accents, and spaces for `_` and `-`: the form in which headings are compared. */
export function foldLabel(label: string): string {
  return withoutMarks(label.normalize("NFKC"))
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .trim();
}

/**
 * `fr` for `fr`, `French` and `français`; `fr-CA` for `FR-ca`, `French (Canada)`, `Canadian French` and memoQ's
 * `French_Canada`. The `asked` languages are known as well, and only they by three letters (`fra`, `fre`), since `cat`,
 * `fin` and `spa` are words.
 */
export function languageOfLabel(label: string, asked: readonly string[] = []): string | undefined {
  const [, bare = label, bracketed = ""] = /^([^(]*)\((.*)\)$/.exec(label) ?? [];
  const known = [...COMMON_CODES, ...asked.map(baseOf)];
  const tag = TAG.test(bare.trim()) ? canonical(bare.trim()) : undefined;
  const isWord = tag && /^[a-z]{3}\b/i.test(bare.replace("_", "-")) && !asked.map(baseOf).includes(baseOf(tag));
  if (tag && !isWord && known.includes(baseOf(tag))) return tag === baseOf(tag) ? qualified(tag, bracketed) : tag;
  const [name, ...suffixes] = bare.split("_").map(foldLabel);
  const code = known.find((each) => namesOf(each).includes(name));
  if (code) return qualified(code, [bracketed, ...suffixes].join());
  return NAMED_LOCALES.find(
    (each) => known.includes(baseOf(each)) && [foldLabel(each), ...namesOf(each)].includes(name),
  );
}

/** The tag of a language that a caller or an `xml:lang` names, known here or not. */
export function languageTag(language: string): string {
  return languageOfLabel(language) ?? canonical(language.trim()) ?? foldLabel(language).split(" ")[0];
}

/** The tags of the sides that a caller has named. */
export function askedTags({ source, target }: Languages): string[] {
  return [source, target].flatMap((language) => (language ? [languageTag(language)] : []));
}

/** `pt` for `pt-BR`. */
export const baseOf = (tag: string): string => tag.split("-", 1)[0];

function canonical(tag: string): string | undefined {
  if (!/^[a-z]{2,3}($|[-_])/i.test(tag)) return undefined;
  try {
    return new Intl.Locale(tag.replaceAll("_", "-")).baseName;
  } catch {
    return undefined;
  }
}

/** Adds the script and the region that a label's last words name: `Latin, Serbia`, `Brazil`, `BR` or `pt-BR`. */
function qualified(code: string, qualifiers: string): string {
  if (!qualifiers) return code;
  const whole = canonical(qualifiers);
  if (whole && baseOf(whole) === code) return whole;
  const subtags = qualifiers.split(",").map((name) => subtagsByName().get(foldLabel(name)));
  const [script, region] = [true, false].map((isScript) =>
    subtags.find((subtag) => subtag && SCRIPTS.includes(subtag) === isScript),
  );
  return new Intl.Locale(code, { script, region }).baseName;
}

function subtagsByName(): ReadonlyMap<string, string> {
  if (subtagOfName.size > 0) return subtagOfName;
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const regions = ["419", ...letters.flatMap((first) => letters.map((second) => first + second))];
  for (const [type, subtags] of [
    ["region", regions],
    ["script", SCRIPTS],
  ] as const) {
    for (const locale of [...NAMING_LOCALES, "pt"]) {
      const names = new Intl.DisplayNames(locale, { type, fallback: "none" });
      for (const subtag of subtags) {
        const name = names.of(subtag);
        if (name) subtagOfName.set(foldLabel(name), subtag).set(subtag.toLowerCase(), subtag);
      }
    }
  }
  // As Windows and Trados name them.
  return subtagOfName.set("prc", "CN").set("hong kong", "HK").set("hong kong sar", "HK");
}

function namesOf(code: string): string[] {
  if (!TAG.test(code)) return [];
  const names =
    namesOfCode.get(code) ??
    [...NAMING_LOCALES, code].map((locale) =>
      foldLabel(new Intl.DisplayNames([locale, "en"], { type: "language" }).of(code) ?? code),
    );
  namesOfCode.set(code, names);
  return names;
}
