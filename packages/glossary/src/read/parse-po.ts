import { GlossaryError } from "../glossary-error.js";
import { languageTag } from "./language-label.js";
import type { Unit } from "./unit.js";

/** A keyword with its first string, or a string that continues the last. */
const STATEMENT = /^(msgctxt|msgid|msgid_plural|msgstr(?:\[\d+\])?)?\s*"((?:[^"\\]|\\.)*)"$/;
/** Messages whose "translation" is the translators' names or addresses. */
const CREDITS = /^(translator[-_]credits|Your names|Your emails)$/;

interface Message {
  line: number;
  isFuzzy: boolean;
  readonly fields: Map<string, string>;
}

function* linesOf(pieces: Iterable<string>): Generator<string> {
  let rest = "";
  for (const piece of pieces) {
    // A carriage return at the end of a piece may be half of a line break.
    const lines = (rest + piece).split(/\r\n|\n|\r(?!$)/);
    rest = lines.pop() ?? "";
    yield* lines;
  }
  yield rest;
}

const unescaped = (text: string): string => text.replace(/\\(.)/g, (_, sign) => (/[abfnrtv]/.test(sign) ? " " : sign));

function* messagesOf(pieces: Iterable<string>, place: string): Generator<Message> {
  const damaged = (at: number, cause: string): GlossaryError =>
    new GlossaryError("BAD_PO", `${place}:${at}: ${cause}. Correct it, or export the file again.`);
  let message: Message = { line: 0, isFuzzy: false, fields: new Map() };
  let [keyword, line] = ["", 0];
  for (const written of linesOf(pieces)) {
    line++;
    const text = written.trim();
    if (!text) continue;
    const isComment = text.startsWith("#");
    const statement = isComment ? [] : STATEMENT.exec(text);
    if (!statement) throw damaged(line, "neither a comment nor a keyword with a string in quotes");
    const [, name, string] = statement;
    if (keyword.startsWith("msgstr") && (isComment || name === "msgctxt" || name === "msgid")) {
      yield message;
      [message, keyword] = [{ line: 0, isFuzzy: false, fields: new Map() }, ""];
    }
    // The flags before an obsolete message are its own.
    if (isComment) message.isFuzzy = !text.startsWith("#~") && (message.isFuzzy || /^#,.*\bfuzzy\b/.test(text));
    if (isComment) continue;
    if (name && message.fields.has(name)) throw damaged(line, `a second ${name} in one message`);
    keyword = name ?? keyword;
    if (keyword === "msgid") message.line ||= line;
    if (keyword !== "msgctxt" && !message.line) throw damaged(line, "a string that follows no msgid");
    message.fields.set(keyword, (message.fields.get(keyword) ?? "") + string);
  }
  if (keyword.startsWith("msgstr")) yield message;
  else if (keyword) throw damaged(message.line || line, "a message with no msgstr");
}

/** Reads a gettext catalogue. A message with plural forms gives two units: the singular, and the first plural. */
export function* parsePo(pieces: Iterable<string>, place: string): Generator<Unit> {
  let languages = ["", ""];
  for (const { line, isFuzzy, fields } of messagesOf(pieces, place)) {
    if (fields.get("msgid") === "") {
      const header = (fields.get("msgstr") ?? "").replaceAll("\\n", "\n");
      languages = ["X-Source-Language", "Language"].map((name) => {
        const label = new RegExp(`^${name}: *([a-z]{2,3}\\b[\\w-]*|[a-z]{2,3}_\\w+)`, "im").exec(header)?.[1];
        return label ? languageTag(label) : "";
      });
      continue;
    }
    for (const texts of [
      [fields.get("msgid"), fields.get("msgstr") ?? fields.get("msgstr[0]")],
      [fields.get("msgid_plural"), fields.get("msgstr[1]")],
    ]) {
      if (!texts[0] || CREDITS.test(texts[0])) continue;
      const [source, target] = [texts[0], isFuzzy ? "" : (texts[1] ?? "")].map(unescaped);
      yield { line, versions: [source, target].map((text, side) => ({ language: languages[side], text })) };
    }
  }
}
