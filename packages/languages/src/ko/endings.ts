import { TAG } from "../text/tags.js";

/** `final` is the `finalOf` the stems that take it, and `lost` what they lose to it: the ㅜ of 바꾸 in 바꿔. */
export type Ending = [stemTag: number, final: number, lost: string, tail: string, tag: number];

const [VOWEL, RIEUL, CONSONANT] = [0, 1, 2];

/** How a stem ends, which chooses between 이 and 가, or 로 and 으로. */
export function finalOf(stem: string): number {
  const last = stem.slice(-1);
  return last === "\u11af" ? RIEUL : last >= "\u11a8" ? CONSONANT : VOWEL;
}

const inJamo = (list: string): string[] => list.normalize("NFD").split(" ");

/** The polite endings of instructions and questions, which manuals are full of and news lacks. */
const POLITE = inJamo("십시오 세요 시오 시겠습니까 시기 시면 시려면 려면 ᆯ까요 ᆸ시다 ᆸ니까");
/** What follows the infinitive, such as 눌러: endings, the past tense, and the auxiliary 주다. */
const AFTER_INFINITIVE = inJamo("도 야 야만 요 ᆻ다 ᆻ습니다 ᆻ는지 ᆻ다면 ᆻ으면 ᆻ을 ᆻ던 ᆻ고 ᆻ지만 ᆻ으나 주세요 주십시오 줍니다");
/** The particles that a second one may follow, and those second ones. */
const STACKED = {
  first: /^들?(?:에|에서|에게|으?로|와|과|까지|부터|보다|처럼|마다)$/,
  second: inJamo("는 도 만 의 나 든"),
};
const LIGHT_VERBS = { 하: TAG.VERB, 되: TAG.VERB, 시키: TAG.VERB, 이: TAG.NOUN };
const [CONDITIONAL, SEQUENTIAL] = inJamo("면 서");

/** A polite ending joins a stem as 면 does, but the ㄹ of a stem is lost before ㅅ and before a final consonant. */
function polite([stemTag, final, lost, tail, tag]: Ending): Ending[] {
  if (stemTag === TAG.NOUN || !tail.endsWith(CONDITIONAL) || tail.length > "으면".normalize("NFD").length) return [];
  const joint = tail.slice(0, -CONDITIONAL.length);
  const drops = (ending: string): boolean => final === RIEUL && !lost && /^[\u1109\u11a8-\u11c2]/.test(ending);
  return POLITE.map((ending) => [stemTag, final, drops(ending) ? "\u11af" : lost, joint + ending, tag]);
}

/** What comes before the 서 of a verb's ending, as in 눌러서, is its infinitive. 면서 and 고서 are other endings. */
function onInfinitive([stemTag, final, lost, tail, tag]: Ending): Ending[] {
  const infinitive = tail.slice(0, -SEQUENTIAL.length);
  if (stemTag === TAG.NOUN || !tail.endsWith(SEQUENTIAL) || /[\u1169\u11a8-\u11c2]$/.test(infinitive)) return [];
  return ["", ...AFTER_INFINITIVE].map((ending) => [stemTag, final, lost, infinitive + ending, tag]);
}

function stacked([stemTag, final, lost, tail, tag]: Ending): Ending[] {
  if (stemTag !== TAG.NOUN || !STACKED.first.test(tail.normalize("NFC"))) return [];
  return STACKED.second.map((particle) => [stemTag, final, lost, tail + particle, tag]);
}

/** A noun takes a light verb or the copula with any ending that a verb has. */
function onLightVerb([stemTag, final, lost, tail]: Ending): Ending[] {
  if (stemTag !== TAG.VERB || final !== VOWEL || !tail) return [];
  return Object.entries(LIGHT_VERBS).flatMap(([verb, tag]) => {
    const stem = verb.normalize("NFD");
    if (!stem.endsWith(lost) || stem === lost) return [];
    const light = stem.slice(0, stem.length - lost.length) + tail;
    return [VOWEL, RIEUL, CONSONANT].map((after): Ending => [TAG.NOUN, after, "", light, tag]);
  });
}

/** Endings combine, and a treebank shows few of the combinations. Each of these, in turn, makes more from one. */
export const COMPOSITIONS = [polite, onInfinitive, stacked, onLightVerb];
