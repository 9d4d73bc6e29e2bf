import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeHTMLStrict } from "entities";
import { mo } from "gettext-parser";
import type { Packages } from "./debian.js";
import type { Segment } from "./segments.js";
import { type Catalogue, LANGUAGES, type Language } from "./subjects.js";

/** printf, Qt, Python and shell placeholders. */
const PLACEHOLDER = /%[-+#.\d$]*[a-zA-Z(\d]|\{[^}]*\}|\$[\w({]|~[aAsS]\b/;
/** The context that Wesnoth (`female^Mage`) and Freeciv (`?unit:Workers`) put before a message. */
const CONTEXT = /^[\w +-]+\^|^\?[\w -]+:/;
/** Wesnoth's help markup, as in `<ref>dst='units' text='Units'</ref>`. */
const HELP_MARKUP = /<(ref|italic|bold|header|format)>[^<]*?text='((?:\\'|[^'])*)'[^<]*<\/\1>/g;
const PARAGRAPH_BREAK = /\n\s*\n|<\/?(?:p|li|h\d|tr)\b[^>]*>/;
/** Translators' credits, feminine variants of another message, and identifiers such as `residence_source`. */
const NOT_TRANSLATIONS =
  /^(translator-credits|Your names|Your emails|[a-z]{3,}(_[a-z]{3,})+)$|^[\w+]*female[\w+]*\^|^\?female:/;
/** A catalogue has no documents, so this many messages in a row stand for one. */
const MESSAGES_PER_DOCUMENT = 100;

function clean(text: string): string {
  const plain = text
    .replace(HELP_MARKUP, "$2")
    .replace(/<(img|jump)>[^<]*<\/\1>|<br ?\/?>|\[br\]/g, " ")
    .replace(/<\/?[a-zA-Z][^>]*>/g, "")
    .replaceAll("\\'", "'");
  return decodeHTMLStrict(plain)
    .replace(/\s*[(（][_&][A-Za-z\d][)）]/g, "")
    .replace(/\s+/g, " ")
    .replace(/[\s:：…]*(\.\.\.)?[\s:：…]*$/, "")
    .trim();
}

/** A message has at most one accelerator, so more marks than one belong to identifiers. */
function withoutAccelerator(text: string): string {
  const marks = /[_&](?=[\p{L}\d])/gu;
  return text.match(marks)?.length === 1 ? text.replace(marks, "") : text.replaceAll("&&", "&");
}

function paragraphs(message: string): string[] {
  return message.replace(CONTEXT, "").split(PARAGRAPH_BREAK).map(clean).map(withoutAccelerator).filter(Boolean);
}

/** The translated messages of a package, cut into paragraphs, without those that hold placeholders. */
export function catalogueSegments(catalogue: Catalogue, language: Language, packages: Packages): Segment[] {
  const folder = join(packages.root(catalogue.package), catalogue.folder ?? "usr/share/locale");
  return catalogue.domains.flatMap((domain) => {
    const path = LANGUAGES[language]
      .flatMap((code) => [join(folder, code, "LC_MESSAGES", `${domain}.mo`), join(folder, code, `${domain}.mo`)])
      .find(existsSync);
    if (!path) return [];
    const messages = Object.values(mo.parse(readFileSync(path)).translations).flatMap((group) => Object.values(group));
    return messages.flatMap(({ msgid, msgstr }, index) => {
      const english = paragraphs(msgid);
      const translated = paragraphs(msgstr[0] ?? "");
      if (english.length !== translated.length || NOT_TRANSLATIONS.test(msgid)) return [];
      const document = `${domain}.mo#${Math.floor(index / MESSAGES_PER_DOCUMENT)}`;
      return english
        .map((text, at) => ({ document, english: text, translation: translated[at] as string }))
        .filter((pair) => /\p{L}/u.test(pair.english) && !PLACEHOLDER.test(`${pair.english} ${pair.translation}`));
    });
  });
}
