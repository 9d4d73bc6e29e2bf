import { SaxesParser } from "saxes";
import { GlossaryError } from "../glossary-error.js";
import { languageTag } from "./language-label.js";
import { describeMalformed, localName } from "./stream-xml.js";
import type { Unit } from "./unit.js";

export interface Element {
  /** Without its prefix. */
  readonly name: string;
  readonly attributes: Record<string, string | undefined>;
  readonly line: number;
  readonly parent?: Element;
}

/** What one format makes of elements. `text` gets no inline code. */
export interface UnitReader {
  open(element: Element): void;
  text(piece: string): void;
  close(element: Element): void;
}

/** What a format's reader can call. */
export interface UnitOutput {
  add(unit: Unit): void;
  /** The tag of a language label, or nothing for none. */
  tagOf(label: string | undefined): string;
  refuse(problem: string): never;
}

/** Their content is the markup of the original document. */
const CODES = new Set(["bpt", "ept", "it", "ph", "ut"]);
/** They stand for a line break, a picture or a variable, and so part two words. */
const PLACEHOLDERS = new Set(["ph", "x", "cp"]);

/** Trados and memoQ keep the text of a tracked deletion. */
const isDeleted = ({ name, attributes }: Element): boolean =>
  name === "mrk" && (attributes.mtype === "x-sdl-deleted" || attributes["mq:tctype"] === "del");

/** Streams an XML file through the reader for its root. No DTD is opened, and no entity that one declares is expanded. */
export function* xmlUnits(
  pieces: Iterable<string>,
  place: string,
  readers: ReadonlyMap<string, (output: UnitOutput) => UnitReader>,
): Generator<Unit> {
  const parser = new SaxesParser({ xmlns: false });
  const [units, tags] = [[] as Unit[], new Map([["", ""]])];
  let [blankLines, hasStarted] = [0, false];
  const output: UnitOutput = {
    add: (unit) => units.push(unit),
    tagOf: (label = "") => tags.get(label) ?? (tags.set(label, languageTag(label)).get(label) as string),
    refuse: (problem) => {
      throw new GlossaryError("BAD_XML", `${place}:${parser.line + blankLines}: ${problem}`);
    },
  };
  let [reader, current, code]: [UnitReader?, Element?, Element?] = [];
  parser.on("opentag", ({ name, attributes }) => {
    current = { name: localName(name), attributes, line: parser.line + blankLines, parent: current };
    reader ??=
      readers.get(current.name.toLowerCase())?.(output) ??
      output.refuse(`<${name}> starts neither TMX nor XLIFF. Export the memory as TMX, XLIFF, PO or a table.`);
    if (code) return;
    if (PLACEHOLDERS.has(current.name)) reader.text(" ");
    if (CODES.has(current.name) || isDeleted(current)) code = current;
    else reader.open(current);
  });
  for (const event of ["text", "cdata"] as const) parser.on(event, (piece) => code || reader?.text(piece));
  parser.on("closetag", () => {
    if (!code && current) reader?.close(current);
    if (code === current) code = undefined;
    current = current?.parent;
  });
  parser.on("error", ({ message }) => output.refuse(describeMalformed(message)));
  for (const piece of pieces) {
    // XML allows nothing before its declaration, but editors leave blank lines there.
    const text: string = hasStarted ? piece : piece.trimStart();
    if (!hasStarted) blankLines += piece.slice(0, piece.length - text.length).split("\n").length - 1;
    hasStarted ||= text !== "";
    parser.write(text);
    yield* units.splice(0);
  }
  parser.close();
}
