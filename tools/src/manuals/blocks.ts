import { decodeHTMLStrict } from "entities";
import { Parser } from "htmlparser2";

/** A paragraph, heading, list item, table cell or code listing. */
export interface Block {
  /** The element and its parent, which a translation keeps. */
  kind: string;
  text: string;
  /** False for code, which guides the alignment but is no text to learn from. */
  prose: boolean;
  /** How many section headings precede the block's end. */
  section: number;
}

const names = (list: string) => new Set(list.split(/\s+/));

/** The elements of HTML, DocBook and Mallard that end a block. Any other is part of its sentence. */
const BLOCKS = names(`p div li dt dd td th tr ul ol dl table caption blockquote h1 h2 h3 h4 h5 h6 pre body
  para simpara title subtitle term entry row listitem varlistentry member glossentry glossdef textobject
  itemizedlist orderedlist variablelist note tip warning important caution figure screenshot step question answer
  chapter section sect1 sect2 sect3 sect4 appendix programlisting screen literallayout synopsis item desc page`);
const CODE = names("pre programlisting screen literallayout synopsis");
const SKIPPED = names(`head script style nav indexterm info bookinfo sect1info sect2info chapterinfo screeninfo
  comment remark footnote legalnotice inlinemediaobject author`);
const SECTION_HEADINGS = /^(h[123]|(chapter|sect[12])>title)$|>h[123]$/;
/** Classes and ids of navigation and page furniture. */
const FURNITURE = /(^|\s)(docnav|toc|tocframe|nav_table|menu|banner|footer|footnote|footnotes|languages)(\s|$)/;
/** Parts of a menu path or a key combination, between which the source has no space. */
const SPACED = names("br guimenu guisubmenu guimenuitem keycap gui key");

/** Reads the blocks of an HTML, DocBook or Mallard file, in order. */
export function readBlocks(markup: string, xmlMode: boolean): Block[] {
  const blocks: Block[] = [];
  const open: string[] = [];
  let text = "";
  let section = 0;
  let skippedDepth = 0;

  function endBlock() {
    const plain = plainText(text);
    text = "";
    if (!plain) return;
    const kind = open.slice(-2).join(">");
    if (SECTION_HEADINGS.test(kind)) section++;
    blocks.push({ kind, text: plain, prose: !open.some((name) => CODE.has(name)), section });
  }

  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (skippedDepth > 0 || SKIPPED.has(name) || FURNITURE.test(`${attributes.class} ${attributes.id}`)) {
          skippedDepth++;
        } else if (BLOCKS.has(name)) {
          endBlock();
          open.push(name);
        } else if (SPACED.has(name) && /\p{L}$/u.test(text.slice(-1))) text += " ";
      },
      onclosetag(name) {
        if (skippedDepth > 0) skippedDepth--;
        else if (BLOCKS.has(name)) {
          endBlock();
          open.pop();
        }
      },
      ontext(piece) {
        if (skippedDepth === 0) text += piece;
      },
    },
    { xmlMode, decodeEntities: false, recognizeSelfClosing: true },
  );
  // The parser does not know a DOCTYPE's internal subset, and would read its end as text.
  parser.end(markup.replace(/<!DOCTYPE[^>[]*\[[\s\S]*?\]\s*>/, ""));
  return blocks;
}

/** DocBook's own entities mostly name programs (`&kstars;`), so the name stands for the text. */
function plainText(text: string): string {
  return text
    .replace(/&#?[\w.-]+;/g, (entity) => {
      const decoded = decodeHTMLStrict(entity);
      return decoded === entity ? entity.slice(1, -1) : decoded;
    })
    .replace(/[\u200b\u00ad]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}
