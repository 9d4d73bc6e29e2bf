import type { Element, UnitOutput, UnitReader } from "./xml-units.js";

/** The states of XLIFF 1.2 and 2 in which a target is a draft, a copy or a match that nobody has confirmed. */
const UNFINISHED = /^(new|initial|needs-.*)$/;
const SUGGESTED = /^(fuzzy-match|mt-suggestion|tm-suggestion|rejected-.*)$/;
const MEMOQ_UNFINISHED = /^(NotStarted|PartiallyEdited|AssembledFromFragments|MachineTranslated|Rejected)$/;
const TRADOS_FINISHED = /^(Translated|Approved.*)$/;
/** Phrase writes inline codes as text: `{1}`, and `{b>bold<b}`. */
const PHRASE_CODES = { paired: /\{[\w^]{1,4}>|<[\w^]{1,4}\}/g, single: /\{(\d+|j)\}/g };

/** The key of an element's whole text, beside those of its marked segments. */
const WHOLE = "";

const isUnit = (element?: Element): boolean => element?.name === "trans-unit" || element?.name === "segment";

function isTranslatable(element?: Element): boolean {
  const translate = element?.attributes.translate;
  return !element || (translate ? translate !== "no" : isTranslatable(element.parent));
}

function isFinished({ attributes }: Element): boolean {
  const { state, "state-qualifier": qualifier = "", "mq:status": status = "", "mq:percent": match } = attributes;
  if (state ? UNFINISHED.test(state) : SUGGESTED.test(qualifier)) return false;
  if (status === "PreTranslated") return Number(match) >= 100;
  return !MEMOQ_UNFINISHED.test(status) && attributes["m:confirmed"] !== "0";
}

/** XLIFF 1.2 and 2, with what Trados, memoQ and Phrase add. Alternatives, matches and earlier versions are not read. */
export function xliffReader({ add, tagOf }: UnitOutput): UnitReader {
  let declared = ["", ""];
  /** A unit's `source`, `seg-source` and `target`, each with its texts. */
  const parts = new Map<string, { element: Element; texts: Map<string, string> }>();
  const drafts = new Set<string>();
  let texts: Map<string, string> | undefined;
  let segment: string | undefined;

  function finish(unit: Element): void {
    const [source, segmented, target] = ["source", "seg-source", "target"].map((name) => parts.get(name));
    const languages = [source, target].map((part, at) => tagOf(part?.element.attributes["xml:lang"]) || declared[at]);
    const isSplit = segmented && segmented.texts.size > 1 && target && target.texts.size > 1;
    const isDone = target && isFinished(unit) && isFinished(target.element);
    const name = (unit.name === "segment" ? unit.parent : unit)?.attributes.id;
    for (const [key, original] of (isSplit ? segmented : (source ?? segmented))?.texts ?? []) {
      if (isSplit && key === WHOLE) continue;
      const translation = isDone && !drafts.has(key) ? (target.texts.get(key) ?? "") : "";
      const versions = [original, translation].map((text, at) => ({
        language: languages[at],
        text:
          "m:confirmed" in unit.attributes
            ? text.replace(PHRASE_CODES.paired, "").replace(PHRASE_CODES.single, " ")
            : text,
      }));
      add({ line: unit.line, id: key || name, versions, mainLanguage: languages[0] });
    }
  }

  return {
    open(element) {
      const { name, attributes, parent } = element;
      if (name === "xliff") declared = [attributes.srcLang, attributes.trgLang].map((label) => tagOf(label));
      else if (name === "file" && "source-language" in attributes) {
        declared = [attributes["source-language"], attributes["target-language"]].map((label) => tagOf(label));
      } else if (isUnit(element)) {
        parts.clear();
        drafts.clear();
      } else if (isUnit(parent) && /^(source|seg-source|target)$/.test(name)) {
        texts = new Map([[WHOLE, ""]]);
        parts.set(name, { element, texts });
      } else if (name === "mrk" && attributes.mtype === "seg") segment = attributes.mid?.replaceAll("_x0020_", " ");
      else if (name === "seg" && parent?.name === "seg-defs" && !TRADOS_FINISHED.test(attributes.conf ?? "")) {
        drafts.add(attributes.id ?? WHOLE).add(WHOLE);
      }
    },
    text(piece) {
      for (const key of segment ? [WHOLE, segment] : [WHOLE]) texts?.set(key, (texts.get(key) ?? "") + piece);
    },
    close(element) {
      if (isUnit(element.parent)) texts = undefined;
      else if (element.attributes.mtype === "seg") segment = undefined;
      else if (isUnit(element) && isTranslatable(element)) finish(element);
    },
  };
}
