import { Parser } from "htmlparser2";

const names = (list: string): Set<string> => new Set(list.split(/\s+/));

const BLOCKS = names(`address article aside blockquote body caption center dd details div dl dt fieldset figcaption
  figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table td th tr ul`);
const NOT_PROSE = names(`button del footer iframe math nav noscript rp rt script select style svg template textarea
  title`);
const FURNITURE_ROLES = names("banner contentinfo navigation search");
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
  const parser = new Parser({
    onopentag(name, { hidden, role }) {
      const { isDropped, isRaised, inContent, inPre } = scopes[scopes.length - 1];
      const isFurniture = FURNITURE_ROLES.has(role) || (name === "header" && !inContent);
      scopes.push({
        isDropped:
          isDropped || isFurniture || NOT_PROSE.has(name) || hidden !== undefined || (name === "code" && inPre),
        isRaised: isRaised || name === "sup",
        inContent: inContent || CONTENT.has(name),
        inPre: inPre || name === "pre",
      });
      if (BLOCKS.has(name)) pieces.push("\n\n");
      if (name === "br") pieces.push("\n");
    },
    ontext(text) {
      const { isDropped, isRaised, inPre } = scopes[scopes.length - 1];
      // A footnote's number would become a part of the word before it.
      if (isDropped || (isRaised && /^[\d\s,[\]]+$/.test(text))) return;
      pieces.push(inPre ? text : text.replace(/[ \t\r\n\f]+/g, " "));
    },
    onclosetag(name) {
      if (scopes.length > 1) scopes.pop();
      if (BLOCKS.has(name)) pieces.push("\n\n");
    },
  });
  parser.end(html);
  return pieces.join("");
}
