import { Parser } from "htmlparser2";
import { DEEPEST, tooDeep } from "./limits.js";

export interface XmlElement {
  /** As written, such as `w:p`. */
  readonly tag: string;
  /** Without its prefix, which each program may choose. */
  readonly name: string;
  readonly attributes: Record<string, string>;
  readonly parent?: XmlElement;
  /** A visitor sets this to hear nothing of the rest of the element's content. */
  isDropped: boolean;
  /** Whether it is in superscript. An element starts with its parent's value. */
  isRaised: boolean;
}

export interface XmlVisitor {
  open?(element: XmlElement, parent: XmlElement): void;
  text?(text: string, element: XmlElement): void;
  /** It is called for each element that `open` was called for. */
  close?(element: XmlElement): void;
}

const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

/** An attribute's value, whatever its prefix. */
export function attribute({ attributes }: XmlElement, name: string): string | undefined {
  for (const key in attributes) if (localName(key) === name) return attributes[key];
  return undefined;
}

/** Drops the rest of the nearest element of this name around `element`. */
export function dropEnclosing(element: XmlElement | undefined, name: string): void {
  let enclosing = element;
  while (enclosing && enclosing.name !== name) enclosing = enclosing.parent;
  if (enclosing) enclosing.isDropped = true;
}

/** Visits a document without building its tree. Entities that it declares are not expanded. */
export function walkXml(xml: string, visitor: XmlVisitor): void {
  const root: XmlElement = { tag: "", name: "", attributes: {}, isDropped: false, isRaised: false };
  let [current, depth, unseen] = [root, 0, 0];
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        if (++depth > DEEPEST.elements) throw tooDeep("elements");
        const parent = current;
        if (parent.isDropped) unseen++;
        else {
          current = { tag, name: localName(tag), attributes, parent, isDropped: false, isRaised: parent.isRaised };
          visitor.open?.(current, parent);
        }
      },
      ontext(text) {
        if (!current.isDropped) visitor.text?.(text, current);
      },
      onclosetag() {
        depth--;
        if (unseen > 0) unseen--;
        else {
          visitor.close?.(current);
          current = current.parent ?? root;
        }
      },
    },
    { xmlMode: true },
  );
  parser.write(xml);
  if (depth > 0) throw new SyntaxError("The XML ends inside an element.");
  parser.end();
}

/** The elements of one name, in order. */
export function findElements(xml: string, name: string): XmlElement[] {
  const found: XmlElement[] = [];
  walkXml(xml, { open: (element) => void (element.name === name && found.push(element)) });
  return found;
}
