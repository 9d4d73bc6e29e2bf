import { posix } from "node:path";
import { unzipSync } from "fflate";
import { GlossaryError } from "../glossary-error.js";
import { LIMITS } from "./limits.js";
import type { Table } from "./split-rows.js";
import { localName, streamPart } from "./stream-xml.js";
import { sharedStrings, sheetRows } from "./workbook-cells.js";
import { dateTexts } from "./workbook-dates.js";

type Parts = Record<string, Uint8Array>;

/** The sheets of an XLSX file that hold any text. A formula gives the value that was saved with it. */
export function parseWorkbook(bytes: Buffer, path: string): Table[] {
  try {
    return sheetsOf(unpack(bytes, path), path).filter(({ rows }) => rows.length > 0);
  } catch (cause) {
    if (cause instanceof GlossaryError) throw cause;
    const message = `${path}: a ZIP archive, but no sound XLSX workbook. Save it again as XLSX or CSV.`;
    throw new GlossaryError("BAD_WORKBOOK", message, { cause });
  }
}

/** A part is unpacked to no more than its declared size. */
function unpack(bytes: Buffer, path: string): Parts {
  let unpacked = 0;
  return unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      unpacked += originalSize;
      if (unpacked <= LIMITS.unpackedBytes) return /\.(xml|rels)$/.test(name);
      throw new GlossaryError(
        "FILE_TOO_LARGE",
        `${path}: unpacks to more than ${LIMITS.unpackedBytes / 2 ** 20} MiB. Save the sheet that you need as CSV.`,
      );
    },
  });
}

function sheetsOf(parts: Parts, path: string): Table[] {
  const links = elements(parts["xl/_rels/workbook.xml.rels"], "Relationship");
  const partOf = ({ Target }: Record<string, string>): Uint8Array => parts[posix.resolve("/xl", Target).slice(1)];
  const [strings, styles] = ["/sharedStrings", "/styles"].map(
    (kind) => links.filter(({ Type }) => Type.endsWith(kind)).map(partOf)[0],
  );
  const from1904 = elements(parts["xl/workbook.xml"], "workbookPr").some(({ date1904 }) =>
    /^(?:1|true)$/.test(date1904),
  );
  const shared = { strings: strings ? sharedStrings(strings) : [], dateText: dateTexts(styles, from1904) };
  let spanned = 0;
  return elements(parts["xl/workbook.xml"], "sheet").map(({ name, id }) => {
    const before = spanned;
    const [part] = links.filter(({ Id }) => Id === id).map(partOf);
    const rows = sheetRows(part, shared, (cells) => {
      spanned = before + cells;
      if (spanned <= LIMITS.workbookCells) return;
      throw new GlossaryError(
        "FILE_TOO_LARGE",
        `${path}: its sheets span more than ${LIMITS.workbookCells.toLocaleString("en")} cells. Delete stray cells far to the right or below, or copy the terms to a new workbook.`,
      );
    });
    return { place: `${path}[${name}]`, rows };
  });
}

/** The attributes of each element of a name. */
function elements(part: Uint8Array, wanted: string): Record<string, string>[] {
  const found: Record<string, string>[] = [];
  streamPart(part, {
    open(name, attributes) {
      if (name !== wanted) return;
      found.push(Object.fromEntries(Object.entries(attributes).map(([key, value]) => [localName(key), value])));
    },
  });
  return found;
}
