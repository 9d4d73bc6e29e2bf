export const LIMITS = {
  /** About five million dictionary rows, which the default heap of Node still holds. */
  fileBytes: 128 * 2 ** 20,
  /** TMX, XLIFF and PO are parsed piece by piece, so only their bytes are held. */
  memoryBytes: 1024 * 2 ** 20,
  /** About two million segments. A table's text is held whole. */
  memoryTableBytes: 256 * 2 ** 20,
  /** The parts of a workbook are held unpacked while they are parsed. */
  unpackedBytes: 500 * 2 ** 20,
  /** From A1 to the last filled row and column of each sheet: the reader keeps the empty cells too. */
  workbookCells: 50_000_000,
  /** Of a table or a list. XML and JSON Lines may rightly have longer lines. */
  lineCharacters: 100_000,
  /** Of a termbase, where the synonyms of two languages multiply. */
  pairs: 5_000_000,
  /** Elements within an entry of TBX or TMX. Real ones nest less than ten deep. */
  xmlDepth: 100,
} as const;
