import { SaxesParser, type SaxesTagPlain } from "saxes";
import { tidyTerm } from "../cell.js";
import { GlossaryError } from "../glossary-error.js";
import { languageTag } from "./language-label.js";
import { describeMalformed, localName } from "./stream-xml.js";
import { forbids, isStatusField } from "./term-status.js";

export interface Term {
  language: string;
  text: string;
  /** Marked as not to be used. */
  deprecated: boolean;
}

export interface Termbase {
  /** The terms of each TBX entry or TMX unit, in all languages. */
  concepts: Term[][];
  /** The `xml:lang` of a TBX file, or the `srclang` of a TMX file. */
  mainLanguage?: string;
}

type Role = "concept" | "language" | "group" | "term" | "status" | "code";

const ROOTS = ["martif", "tbx", "tmx"];

/** TBX 2, TBX 3 and TMX have one shape under different names. `code` is the markup of a term's original document. */
const ELEMENTS: Record<Role, string[]> = {
  concept: ["termEntry", "conceptEntry", "tu"],
  language: ["langSet", "langSec", "tuv"],
  group: ["tig", "ntig", "termSec"],
  term: ["term", "seg"],
  status: ["administrativeStatus", "normativeAuthorization"],
  code: ["bpt", "ept", "it", "ph", "ut"],
};
const ROLES = new Map(Object.entries(ELEMENTS).flatMap(([role, names]) => names.map((name) => [name, role as Role])));

const isScope = (role?: Role): boolean => role === "concept" || role === "language" || role === "group";

/** Elements whose `type` names their data category. */
const NOTES = ["termNote", "descrip", "admin", "prop"];

/** Reads TBX 2, TBX 3 in both styles, and TMX. No DTD is opened, and no entity that one declares is expanded. */
export function parseTermbase(xml: string, path: string): Termbase {
  const termbase: Termbase = { concepts: [] };
  const parser = new SaxesParser({ xmlns: false });
  const open: (Role | undefined)[] = [];
  const codes = new Map<string, string>();
  // A status holds for all terms of the nearest concept, language or group around it, also for those that follow it.
  const scopes: { firstTerm: number; deprecated: boolean }[] = [];
  let concept: Term[] = [];
  let language = "";
  let text = "";
  let inCode = 0;

  const start = xml.indexOf("<");
  const refuse = (problem: string): never => {
    const line = parser.line + xml.slice(0, start).split("\n").length - 1;
    throw new GlossaryError("BAD_XML", `${path}:${line}: ${problem}`);
  };
  const codeOf = (label: string): string => {
    const code = codes.get(label) ?? languageTag(label);
    codes.set(label, code);
    return code;
  };

  parser.on("opentag", (tag) => {
    const { name, attributes } = tag;
    if (open.length === 0 && !ROOTS.includes(localName(name).toLowerCase())) {
      refuse(`<${name}> starts neither TBX nor TMX. Export the terms as TBX, TMX, XLSX or CSV.`);
    }
    const main = open.length === 0 ? attributes["xml:lang"] : name === "header" && attributes.srclang;
    if (main) termbase.mainLanguage = codeOf(main);

    const role = roleOf(tag);
    open.push(role);
    if (role === "concept") concept = [];
    else if (role === "term" || role === "status") text = "";
    else if (role === "code") inCode++;
    else if (role === "language") {
      // TMX 1.1 has `lang`.
      language = codeOf(
        attributes["xml:lang"] || attributes.lang || refuse(`<${name}> names no language. Give it an xml:lang.`),
      );
    }
    if (isScope(role)) scopes.push({ firstTerm: concept.length, deprecated: false });
  });
  const collect = (piece: string): void => {
    if (inCode === 0) text += piece;
  };
  parser.on("text", collect);
  parser.on("cdata", collect);
  parser.on("closetag", ({ name, attributes }) => {
    const role = open.pop();
    const scope = isScope(role) ? scopes.pop() : scopes.at(-1);
    if (isScope(role) && scope?.deprecated) for (const term of concept.slice(scope.firstTerm)) term.deprecated = true;
    if (role === "concept") termbase.concepts.push(concept.filter((term) => term.text));
    else if (role === "term") concept.push({ language, text: tidyTerm(text), deprecated: false });
    else if (role === "code") inCode--;
    else if (role === "language") language = "";
    else if (role === "status" && scope && forbids(attributes.type ?? name, text)) scope.deprecated = true;
  });
  parser.on("error", ({ message }) => refuse(describeMalformed(message)));
  parser.write(xml.slice(start)).close();
  return termbase;
}

/** TBX names a data category either by a note's `type` or by an element of its own. */
function roleOf({ name, attributes }: SaxesTagPlain): Role | undefined {
  const local = localName(name);
  if (!NOTES.includes(local)) return ROLES.get(local);
  return isStatusField(attributes.type ?? "") ? "status" : undefined;
}
