// The Japanese and Korean treebanks keep what a dictionary needs outside the universal columns.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { StemmedWord } from "@phrasalign/corpus-prep/tagger";
import { TAG } from "@phrasalign/languages";
import { treebankPath } from "./treebanks.js";

export type Columns = Record<"form" | "lemma" | "upos" | "xpos" | "misc", string>;

/** The sentences of a treebank that has no multiword tokens. */
export function readColumns(name: string): Columns[][] {
  const text = gunzipSync(readFileSync(treebankPath(name))).toString();
  return text
    .trim()
    .split("\n\n")
    .map((block) =>
      block.split("\n").flatMap((line) => {
        const [id, form, lemma, upos, xpos, , , , , misc] = line.split("\t");
        return /^\d+$/.test(id) ? { form, lemma, upos, xpos, misc } : [];
      }),
    );
}

/** The Sejong and KAIST tags of a stem's last morpheme. Bound nouns, such as 것, carry as little as pronouns. */
const STEM_TAGS: readonly (readonly [RegExp, number])[] = [
  [/^(?:NNB|NP|nb|np)/, TAG.PRON],
  [/^(?:NR|SN|nn)/, TAG.NUM],
  [/^(?:NN|X[RSP]|SL|SH|ETN|nc|nq|x[sp]|etn|f)/, TAG.NOUN],
  [/^(?:VV|pv)/, TAG.VERB],
  [/^(?:VA|pa)/, TAG.ADJ],
  [/^(?:VX|VC|px|jp)/, TAG.AUX],
  [/^(?:MAJ|maj)/, TAG.CCONJ],
  [/^(?:MA|ma)/, TAG.ADV],
  [/^(?:MM|mm)/, TAG.DET],
  [/^[JjEe]/, TAG.ADP],
  [/^(?:IC|ii)/, TAG.INTJ],
];
/** Particles, endings, the copula, and the suffixes that make a verb or an adjective of a noun. */
const STARTS_TAIL = /^(?:[JE]|VCP|VX|XS[VA]|[je]|px|xs[vma])/;

/** A Korean word's stem and tags, from its morphemes. Undefined for a mark, or where the columns disagree. */
export function koreanWord({ form, lemma, xpos, misc }: Columns): StemmedWord | undefined {
  const [morphemes, tags] = [(/OrigLemma=([^|]+)/.exec(misc)?.[1] ?? lemma).split("+"), xpos.split("+")];
  if (morphemes.length !== tags.length) return undefined;
  let end = 1;
  while (end < tags.length && !STARTS_TAIL.test(tags[end]) && morphemes[end] !== "들") end++;
  const stemTag = STEM_TAGS.find(([names]) => names.test(tags[end - 1]))?.[1];
  if (stemTag === undefined) return undefined;
  const stem = morphemes.slice(0, end).join("");
  // 기 makes a noun of a verb: 보기, 내보내기.
  if (stemTag === TAG.VERB && morphemes[end] === "기")
    return { form, stem: `${stem}기`, stemTag: TAG.NOUN, tag: TAG.NOUN };
  // The treebanks split 선택하 in some sentences, and not in others.
  if ((stemTag === TAG.VERB || stemTag === TAG.ADJ) && /^..+[하되]$/.test(stem) && !/[아어]하$/.test(stem))
    return { form, stem: stem.slice(0, -1), stemTag: TAG.NOUN, tag: stemTag, lightVerb: stem.slice(-1) };
  const made = /^(?:XSV|xsv)/.test(tags[end]) ? TAG.VERB : /^(?:XSA|xsm)/.test(tags[end]) ? TAG.ADJ : undefined;
  if (made !== undefined && stemTag === TAG.NOUN) return { form, stem, stemTag, tag: made, lightVerb: morphemes[end] };
  return { form, stem, stemTag, tag: stemTag };
}
