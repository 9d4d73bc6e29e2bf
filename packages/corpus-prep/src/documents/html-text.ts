import { type Handler, Parser } from "htmlparser2";
import { DEEPEST, tooDeep } from "./limits.js";
import { isNoteMark, PARAGRAPH_BREAK } from "./prose.js";

const names = (list: string): Set<string> => new Set(list.split(/\s+/));

const BLOCKS = names(`address article aside blockquote body caption center dd details div dl dt fieldset figcaption
  figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table td th tr ul`);
const NOT_PROSE = names(`button del footer iframe math nav noscript rp rt script select style svg template textarea
  title`);
const FURNITURE_ROLES = names("banner contentinfo navigation search doc-backlink doc-noteref doc-pagebreak");
const CONTENT = names("article main section");

/** Where the parser is. */
interface Scope {
  readonly isDropped: boolean;
  readonly isRaised: boolean;
  readonly inContent: boolean;
  readonly inPre: boolean;
}

/** The prose of a page, with an empty line between blocks. Menus, banners, footers and code listings are left out. */
export function htmlText(html: string): string {
  const pieces: string[] = [];
  const scopes: Scope[] = [{ isDropped: false, isRaised: false, inContent: false, inPre: false }];
  const handler: Partial<Handler> = {
    onopentag(name, { hidden, role }) {
      if (scopes.length > DEEPEST.elements) throw tooDeep("elements");
      const { isDropped, isRaised, inContent, inPre } = scopes[scopes.length - 1];
      const isFurniture = FURNITURE_ROLES.has(role) || (name === "header" && !inContent);
      // What is hidden "until-found" is only folded away.
      const isHidden = hidden !== undefined && hidden.toLowerCase() !== "until-found";
      scopes.push({
        isDropped: isDropped || isFurniture || NOT_PROSE.has(name) || isHidden || (name === "code" && inPre),
        isRaised: isRaised || name === "sup",
        inContent: inContent || CONTENT.has(name),
        inPre: inPre || name === "pre",
      });
      if (BLOCKS.has(name)) pieces.push(PARAGRAPH_BREAK);
      if (name === "br") pieces.push("\n");
    },
    ontext(text) {
      const { isDropped, isRaised, inPre } = scopes[scopes.length - 1];
      if (isDropped || (isRaised && isNoteMark(text))) return;
      pieces.push(inPre ? text : text.replace(/[ \t\r\n\f]+/g, " "));
    },
    onclosetag(name) {
      if (scopes.length > 1) scopes.pop();
      if (BLOCKS.has(name)) pieces.push(PARAGRAPH_BREAK);
    },
  };
  // XHTML closes any element with `/>`, and is often saved as `.html`.
  new Parser(handler, { recognizeSelfClosing: true }).end(html);
  return pieces.join("");
}
