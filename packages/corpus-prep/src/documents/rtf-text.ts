import iconv from "iconv-lite";
import { DEEPEST, tooDeep } from "./limits.js";
import { Prose } from "./prose.js";
import { ASIDES, CHARACTER_SETS, CHARACTERS, CODE_PAGES, NOT_PROSE, STARRED_PROSE } from "./rtf-words.js";
import { rubyBase } from "./ruby-field.js";

/** A control word with its number, a byte in hexadecimal, a control symbol, a brace, or text. */
const TOKEN = /\\([a-zA-Z]+)(-?\d+)? ?|\\'([\da-fA-F]{2})|\\([^\\{}])|([{}])|\\([\\{}])|([^\\{}\r\n\0]+)/g;

/** What holds until the end of a group. */
interface Group {
  isDropped?: boolean;
  isAside?: boolean;
  isHidden?: boolean;
  isDeleted?: boolean;
  isRaised?: boolean;
  font?: number;
  /** The code of the field that is being read. The groups inside it share it. */
  code?: string[];
  /** The number of characters after each `\u` that stand in for it in older programs. */
  standIns: number;
}

class RtfReader {
  readonly prose = new Prose();
  private group: Group = { standIns: 1 };
  private readonly outer: Group[] = [];
  private readonly fontPages = new Map<number | undefined, string | undefined>();
  private codePage = "cp1252";
  private defaultFont?: number;
  private isStarred = false;
  private toSkip = 0;
  /** Bytes that wait to be decoded together, since a character may take two. */
  private bytes = "";

  /** Returns whether the document goes on. */
  brace(brace: string): boolean {
    this.flush();
    this.toSkip = 0;
    if (brace === "{") {
      if (this.outer.push(this.group) > DEEPEST.elements) throw tooDeep("elements");
      this.group = { ...this.group, isAside: false };
    } else {
      if (this.group.isAside) this.prose.endAside();
      const { code } = this.group;
      this.group = this.outer.pop() ?? this.group;
      if (code && !this.group.code) this.write(rubyBase(code.join("")));
    }
    return this.outer.length > 0;
  }

  text(bytes: string): void {
    if (!this.group.isDropped || this.group.code) this.bytes += bytes.slice(this.toSkip);
    this.toSkip = Math.max(0, this.toSkip - bytes.length);
  }

  control(word: string, value?: number): void {
    this.flush();
    const { group } = this;
    if (word === "fldinst" && !group.isDropped) group.code = [];
    if (NOT_PROSE.has(word) || (this.isStarred && !STARRED_PROSE.has(word))) group.isDropped = true;
    this.isStarred = word === "*";
    const character = CHARACTERS.get(word);
    if (character !== undefined && this.toSkip > 0) this.toSkip--;
    else if (character !== undefined) this.write(character);
    else if (word === "u") {
      this.write(String.fromCharCode(value ?? 0));
      this.toSkip = group.standIns;
    } else if (ASIDES.has(word) && !group.isAside) {
      Object.assign(group, { isAside: true, isRaised: false });
      this.prose.startAside();
    } else this.format(word, value);
  }

  private format(word: string, value?: number): void {
    const { group } = this;
    if (word === "uc") group.standIns = value ?? 1;
    else if (word === "f") group.font = value;
    else if (word === "v") group.isHidden = value !== 0;
    else if (word === "deleted") group.isDeleted = value !== 0;
    else if (word === "super" || word === "sub" || word === "nosupersub") group.isRaised = word === "super";
    else if (word === "plain")
      Object.assign(group, { isHidden: false, isDeleted: false, isRaised: false, font: undefined });
    else if (word === "deff") this.defaultFont = value;
    else if (word === "fcharset") this.fontPages.set(group.font, CODE_PAGES[value ?? 0]);
    else if (word === "ansicpg" && iconv.encodingExists(`cp${value}`)) this.codePage = `cp${value}`;
    else this.codePage = CHARACTER_SETS.get(word) ?? this.codePage;
  }

  private flush(): void {
    if (this.bytes === "") return;
    const codePage = this.fontPages.get(this.group.font ?? this.defaultFont) ?? this.codePage;
    this.write(iconv.decode(Buffer.from(this.bytes, "latin1"), codePage));
    this.bytes = "";
  }

  private write(text: string): void {
    const { isDropped, isHidden, isDeleted, isRaised, code } = this.group;
    if (!isHidden && !isDeleted) code?.push(text);
    if (!isDropped && !isHidden && !isDeleted) this.prose.write(text, isRaised);
  }
}

/** The body, tables, text boxes and notes of an RTF file. Headers, footers, comments and hidden text are left out. */
export function rtfText(bytes: Buffer): string {
  const rtf = bytes.toString("latin1");
  const tokens = new RegExp(TOKEN);
  tokens.lastIndex = rtf.slice(0, 100).indexOf("{\\rtf");
  if (!rtf.startsWith("{\\rtf", tokens.lastIndex)) throw new SyntaxError("The RTF header is missing.");
  const reader = new RtfReader();
  for (let token = tokens.exec(rtf); token; token = tokens.exec(rtf)) {
    const [, word, number, hex, symbol, brace, escaped, text] = token;
    if (word === "bin") tokens.lastIndex += Math.max(0, Number(number ?? 0));
    else if (word ?? symbol) reader.control(word ?? symbol, number === undefined ? undefined : Number(number));
    else if (!brace) reader.text(hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (escaped ?? text));
    else if (!reader.brace(brace)) {
      // A brace too many ends the document early.
      if (rtf.includes("\\par", tokens.lastIndex)) break;
      return reader.prose.toString();
    }
  }
  throw new SyntaxError("The braces do not match.");
}
