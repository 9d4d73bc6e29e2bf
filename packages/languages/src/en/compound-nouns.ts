import type { Tokens } from "../text/corpus.js";
import { isNoun, TAG } from "../text/tags.js";

/** A pair of words is a compound throughout if it plainly is one in this share of its uses. */
const COMPOUND_SHARE = 0.4;
/** Grammar alone speaks for a compound only if it does so twice, since a subject may lie further off. */
const BY_GRAMMAR = 0.5;
const STRONG_PARTICIPLE = /(?:en|wn|lt|ade|ght|und|ept|ost|one)$/;

/**
 * Retags, in place, the parts of compound nouns that the tagger took for verbs: *bucket fill*, *print job*. A pair of
 * words has one reading in a corpus (after Yarowsky 1993), so its plain uses decide the doubtful ones.
 */
export function repairCompoundNouns({ forms, formIds, sentenceStarts }: Tokens, tags: Uint8Array): void {
  const ids = new Map<string, number>();
  const lower = forms.map((form) => form.toLowerCase());
  const stems = lower.map((form) => {
    const stem = form.replace(/s$/, "");
    if (!ids.has(stem)) ids.set(stem, ids.size);
    return ids.get(stem) ?? 0;
  });
  const endings = lower.map((form) => /(?<=..)(?:ing|ed|(?<!s)s)$/.exec(form)?.[0] ?? "");
  const isTitled = forms.map((form) => /^\p{Lu}\p{Ll}/u.test(form));
  const opensNoun = lower.map((form) => /^(?:the|an?|of|for|with|by|in|on|per|as|from|its|your)$/.test(form));
  const opensPlural = lower.map((form) => /^(?:the|its|their|your|of|with|from)$/.test(form));
  const isEverVerb = new Uint8Array(ids.size);
  const isEverNoun = new Uint8Array(ids.size);
  for (let token = 0; token < tags.length; token++) {
    if (tags[token] === TAG.VERB) isEverVerb[stems[formIds[token]]] = 1;
    if (isNoun(tags[token])) isEverNoun[stems[formIds[token]]] = 1;
  }
  const isSign = forms.map((form) => /^[A-HJ-Z]\d*$/.test(form));
  const isFirst = new Uint8Array(tags.length + 1);
  for (const start of sentenceStarts) isFirst[start] = 1;
  const tagBefore = (token: number): number => (isFirst[token] ? TAG.PUNCT : tags[token - 1]);
  const tagAfter = (token: number): number => (isFirst[token + 1] ? TAG.PUNCT : tags[token + 1]);
  const hasObject = (token: number): boolean => tagAfter(token) === TAG.DET || tagAfter(token) === TAG.PRON;

  /** How far a verb's place after a singular noun says that it is the head of a compound. */
  const headEvidence = (token: number): number => {
    const [ending, after] = [endings[formIds[token]], tagAfter(token)];
    if (ending === "ed" || endings[formIds[token - 1]] === "s" || hasObject(token)) return 0;
    if (isTitled[formIds[token]] && isTitled[formIds[token - 1]]) return BY_GRAMMAR;
    // A finite verb would agree with the noun, and a participle would have something after it.
    const closes = after === TAG.PUNCT || after === TAG.AUX;
    return (ending === "" ? closes || after <= TAG.VERB : ending === "ing" && closes) ? BY_GRAMMAR : 0;
  };

  // For each pair, first with the doubtful word as its head and then as its modifier: its uses, and the evidence.
  const [heads, modifiers] = [0, 1].map(() => new Map<number, { uses: number; evidence: number }>());
  const pairAt = (token: number): number => stems[formIds[token]] * ids.size + stems[formIds[token + 1]];
  const vote = (pairs: typeof heads, first: number, evidence: number): void => {
    const votes = pairs.get(pairAt(first));
    if (!votes) pairs.set(pairAt(first), { uses: 1, evidence });
    else [votes.uses, votes.evidence] = [votes.uses + 1, votes.evidence + evidence];
  };
  for (let token = 0; token < tags.length; token++) {
    const form = formIds[token];
    // The tagger takes the letter in *of vitamin A* for an article or an object.
    const isLettered = tags[token] <= TAG.ADV && isSign[formIds[token + 1]] && !isFirst[token + 1] && !endings[form];
    if (isLettered && isEverNoun[stems[form]] && (tagBefore(token) === TAG.VERB || opensNoun[formIds[token - 1]]))
      tags[token] = TAG.NOUN;
    if (tags[token] > TAG.VERB || !isEverVerb[stems[form]]) continue;
    // No plain verb follows an article or a preposition.
    const isMisplaced = !endings[form] && !hasObject(token) && !isFirst[token] && opensNoun[formIds[token - 1]];
    if (tags[token] === TAG.VERB && isMisplaced && !STRONG_PARTICIPLE.test(lower[form])) tags[token] = TAG.NOUN;
    // Nor does one in -s, which the treebank may know only as a verb: *the leaves*, *young leaves*.
    const isDetermined = tagBefore(token) === TAG.ADJ || (!isFirst[token] && opensPlural[formIds[token - 1]]);
    if (tags[token] === TAG.VERB && endings[form] === "s" && isDetermined && !hasObject(token)) tags[token] = TAG.NOUN;
    const isGerund = endings[form] === "ing" && tagBefore(token) === TAG.DET && opensNoun[formIds[token - 1]];
    if (tags[token] === TAG.VERB && isGerund && tagAfter(token) > TAG.ADJ) tags[token] = TAG.NOUN;
    const isVerb = tags[token] === TAG.VERB;
    if (isNoun(tagBefore(token))) vote(heads, token - 1, isVerb ? headEvidence(token) : Number(isNoun(tags[token])));
    if (isNoun(tagAfter(token)) || lower[formIds[token + 1]] === "per") vote(modifiers, token, Number(!isVerb));
  }

  for (let token = 0; token < tags.length; token++) {
    if (tags[token] !== TAG.VERB || hasObject(token)) continue;
    const [ending, before] = [endings[formIds[token]], tagBefore(token)];
    const head = isNoun(before) && ending !== "ed" ? heads.get(pairAt(token - 1)) : undefined;
    const mayBeFinite = ending === "s" && tagAfter(token) !== TAG.PUNCT && tagAfter(token) !== TAG.AUX;
    if (head && !mayBeFinite && head.evidence >= Math.max(1, COMPOUND_SHARE * BY_GRAMMAR * head.uses)) {
      tags[token] = TAG.NOUN;
      continue;
    }
    const hasSubject = before === TAG.PRON || before === TAG.AUX || lower[formIds[token - 1]] === "to";
    if (hasSubject || ending === "s" || isFirst[token + 1]) continue;
    const modifier = modifiers.get(pairAt(token));
    const isModifier = modifier && modifier.evidence >= Math.max(1, COMPOUND_SHARE * modifier.uses);
    // With no subject before it, a past form before a noun is a participle.
    const isParticiple = ending === "ed" && isNoun(tagAfter(token)) && (isFirst[token] || before === TAG.VERB);
    if (isModifier || isParticiple) tags[token] = ending === "" ? TAG.NOUN : TAG.ADJ;
  }
}
