import type { Unit } from "./unit.js";
import type { UnitOutput, UnitReader } from "./xml-units.js";

/** TMX 1.1 to 1.4. */
export function tmxReader({ add, tagOf, refuse }: UnitOutput): UnitReader {
  let versions: Unit["versions"][number][] = [];
  let mainLanguage: string | undefined;
  let text = "";
  return {
    open({ name, attributes }) {
      if (name === "header" && attributes.srclang !== "*all*") mainLanguage = tagOf(attributes.srclang) || undefined;
      else if (name === "tu") versions = [];
      else if (name === "seg") text = "";
    },
    text(piece) {
      text += piece;
    },
    close({ name, attributes, line, parent }) {
      if (name === "tu" && versions.length > 0) add({ line, id: attributes.tuid, versions, mainLanguage });
      if (name !== "seg") return;
      // TMX 1.1 has `lang`.
      const label = parent?.attributes["xml:lang"] || parent?.attributes.lang;
      versions.push({ language: tagOf(label || refuse("<tuv> names no language. Give it an xml:lang.")), text });
    },
  };
}
