import { PARAGRAPH_BREAK, Prose } from "./prose.js";
import { attribute, walkXml, type XmlElement } from "./walk-xml.js";
import { ZipPackage } from "./zip-package.js";

/** `number` is a list item's label, and `desc` describes a picture. */
const DROPPED = new Set(
  `annotation tracked-changes note-citation ruby-text number page-number desc binary-data object script scripts forms
   content-validations`.split(/\s+/),
);
const ASIDES = new Set(["note-body", "text-box", "custom-shape"]);
const RUNNING = new Set(["header", "footer", "date-time", "page-number"]);
const CHARACTERS = new Map([
  ["s", " "],
  ["tab", " "],
  ["line-break", "\n"],
]);

interface Style {
  readonly parent?: string;
  isHidden?: boolean;
  isRaised?: boolean;
}

/** Text and sections are hidden by `display="none"`, sheets by `display="false"`, and slides by `visibility`. */
const hides = (element: XmlElement): boolean =>
  /^(?:none|false)$/.test(attribute(element, "display") ?? "") || attribute(element, "visibility") === "hidden";

/** Notes what an element of a style sheet says of the style that it is in. */
function readStyle(element: XmlElement, parent: XmlElement, styles: Map<string | undefined, Style>): void {
  if (element.name === "style") {
    styles.set(attribute(element, "name") ?? "", { parent: attribute(element, "parent-style-name") });
  }
  const style = parent.name === "style" && styles.get(attribute(parent, "name"));
  if (!style || !/^(?:text|table|drawing-page)-properties$/.test(element.name)) return;
  if (attribute(element, "display") ?? attribute(element, "visibility")) style.isHidden = hides(element);
  const position = attribute(element, "text-position");
  if (position) style.isRaised = position.startsWith("super") || Number.parseFloat(position) > 0;
}

function isProse(element: XmlElement): boolean {
  const { name, tag } = element;
  if (name === "table-cell") return (attribute(element, "value-type") ?? "string") === "string";
  if (name === "frame") return !RUNNING.has(attribute(element, "class") ?? "");
  if (name === "section") return !hides(element);
  if (name === "hidden-text") return attribute(element, "is-hidden") !== "true";
  return !DROPPED.has(name) && tag !== "svg:title" && !name.endsWith("-source");
}

/**
 * The text of an OpenDocument text, presentation or spreadsheet (ODF 1.3, part 3), with tracked changes accepted.
 * Headers, footers, comments, cells with numbers, and hidden text, slides and sheets are left out.
 */
export async function odfText(bytes: Buffer): Promise<string> {
  const file = await ZipPackage.open(bytes);
  // The parts of a file with a password are encrypted, and its manifest says so.
  const manifest = "META-INF/manifest.xml";
  if (file.has(manifest) && (await file.read(manifest)).includes(":encryption-data")) throw new Error("It is locked.");
  const styles = new Map<string | undefined, Style>();
  if (file.has("styles.xml")) {
    walkXml(await file.read("styles.xml"), { open: (element, parent) => readStyle(element, parent, styles) });
  }
  const prose = new Prose();
  let paragraphs = 0;
  walkXml(await file.read("content.xml"), {
    open(element, parent) {
      const { name } = element;
      readStyle(element, parent, styles);
      // Text names an automatic style, whose parent is the style that the author chose.
      const style = styles.get(attribute(element, "style-name"));
      const base = styles.get(style?.parent);
      element.isDropped = !isProse(element) || (style?.isHidden ?? base?.isHidden ?? false);
      element.isRaised = style?.isRaised ?? base?.isRaised ?? element.isRaised;
      if (ASIDES.has(name) && paragraphs > 0) prose.startAside();
      if (name === "p" || name === "h") paragraphs++;
      if (CHARACTERS.has(name)) prose.write(CHARACTERS.get(name) ?? "");
    },
    text: (text, { isRaised }) => paragraphs > 0 && prose.write(text.replace(/[ \t\r\n]+/g, " "), isRaised),
    close({ name }) {
      if (ASIDES.has(name) && paragraphs > 0) prose.endAside();
      if (name !== "p" && name !== "h") return;
      paragraphs--;
      prose.write(PARAGRAPH_BREAK);
    },
  });
  return prose.toString();
}
