import type { AlignOptions } from "@phrasalign/aligner";
import type { ListName } from "../accuracy/gold-lists.js";
import { dataPath } from "../data-folder.js";

const general = {
  sourceGeneral: dataPath("general", "europarl.en.txt.gz"),
  targetGeneral: dataPath("general", "europarl.fr.txt.gz"),
};
const [plain, wmi, dsc, both] = [
  { measure: "pmi", decay: 0 },
  { measure: "wmi", decay: 0 },
  { measure: "pmi", decay: 0.25 },
  { measure: "wmi", decay: 0.25 },
] as const;
const merged = { ...general, generalVectors: "merged" } as const;

/** A name, the MAP that Liu (2020) gives on this corpus if there is one, and the options of `align`. */
type Run = readonly [string, number | null, Partial<AlignOptions>];

const EVERY_LIST: Run[] = [
  ["prior", null, { method: "prior" }],
  ["fused, no model", null, { prior: "none" }],
  ["fused", null, {}],
];

export const LISTS: { name: ListName; runs: Run[] }[] = [
  {
    name: "wind-words.en-fr",
    runs: [
      ["sa", 15.6, { method: "sa", ...plain }],
      ["sa + WMI", 21.4, { method: "sa", ...wmi }],
      ["sa + DSC", 15.8, { method: "sa", ...dsc }],
      ["sa + WMI + DSC", 21.8, { method: "sa", ...both }],
      ["sa, odds ratio", 19.4, { method: "sa", measure: "odds-ratio" }],
      ["sa + Europarl (SSA)", 44.4, { method: "sa", ...general, ...plain }],
      ["SSA + WMI", 33.9, { method: "sa", ...general, ...wmi }],
      ["SSA + DSC", 45.3, { method: "sa", ...general, ...dsc }],
      ["SSA + WMI + DSC", 35.7, { method: "sa", ...general, ...both }],
      ["sa + Europarl (GSA)", null, { method: "sa", ...general, ...plain, generalCounts: "global" }],
      ["mean, skip-gram, supervised", 21.8, { method: "mean", vectorModel: "skip-gram", supervision: "supervised" }],
      ["mean", null, { method: "mean" }],
      ["mean + Europarl", null, { method: "mean", ...general }],
      ["mean + Europarl, merged", null, { method: "mean", ...merged }],
      ["mean + Europarl, supervised", 83.1, { method: "mean", ...general, supervision: "supervised" }],
      ...EVERY_LIST,
    ],
  },
  {
    name: "wind-phrases.en-fr",
    runs: [
      ["ca", 61.5, { method: "ca" }],
      ["ca, variable lengths", null, { method: "ca", lengths: "variable" }],
      ["cmcbp without WMI or DSC", 61.4, { method: "cmcbp", ...plain }],
      ["cmcbp", 63.2, { method: "cmcbp" }],
      ["cmcbp, same lengths", null, { method: "cmcbp", lengths: "same" }],
      ["cmcbp + Europarl", 66.3, { method: "cmcbp", ...general }],
      ["cmwep", 67.8, { method: "cmwep" }],
      ["cmwep, same lengths", null, { method: "cmwep", lengths: "same" }],
      ["cmwep + Europarl", 73.4, { method: "cmwep", ...general }],
      ["cmwep + Europarl, merged", null, { method: "cmwep", ...merged }],
      ["mean", null, { method: "mean" }],
      ["mean + Europarl", 58.5, { method: "mean", ...general }],
      ["mean + Europarl, merged", null, { method: "mean", ...merged }],
      ...EVERY_LIST,
    ],
  },
];
