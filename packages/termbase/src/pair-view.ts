// What a termbase says of one language pair: its reviewers' decisions, over what its concepts approve and forbid.
import { baseLanguage } from "@phrasalign/corpus";
import type { Concept, ConceptTerm, Decision, Pair } from "@phrasalign/glossary";
import type { Forbidden, Rules, SideRules } from "@phrasalign/model";
import type { DecisionRow, LanguagePair } from "@phrasalign/store";
import { type Change, decisionsFor, fits, tidy, turned } from "./decision.js";
import { decisionName, type Ledger } from "./ledger.js";

const NO_STATUS = 1;
const PLACES = { preferred: 0, admitted: 2, forbidden: 3 };
const placeOf = ({ status }: ConceptTerm): number => (status ? PLACES[status] : NO_STATUS);

export const isApproved = ({ status }: ConceptTerm): boolean => status !== "forbidden";

const textsOf = (terms: readonly ConceptTerm[]): string[] => [...new Set(terms.map(({ text }) => tidy(text)))];

/** The preferred translation first. A forbidden term may be a source, since documents use it, but is no target. */
function approvedPairs(ledger: Ledger, concept: Concept, languages: LanguagePair): Pair[] {
  const targets = ledger
    .termsIn(concept, languages.target)
    .filter(isApproved)
    .sort((a, b) => placeOf(a) - placeOf(b));
  return ledger.termsIn(concept, languages.source).flatMap((term) => {
    const others = targets.filter((target) => target !== term);
    const translations = others.length === 0 && term.doNotTranslate ? [term] : others;
    return textsOf(translations).map((target) => ({ source: tidy(term.text), target }));
  });
}

export function approverOf(ledger: Ledger, languages: LanguagePair, pair: Pair): Concept | undefined {
  const isPair = ({ source, target }: Pair): boolean => source === pair.source && target === pair.target;
  return ledger
    .conceptsWith(languages.source, pair.source)
    .find((concept) => approvedPairs(ledger, concept, languages).some(isPair));
}

/** The source's concept that forbids the target, unless another of its concepts approves it. */
export function forbidderOf(ledger: Ledger, languages: LanguagePair, pair: Pair): Concept | undefined {
  const forbids = (term: ConceptTerm): boolean => !isApproved(term) && tidy(term.text) === pair.target;
  const found = ledger
    .conceptsWith(languages.source, pair.source)
    .find((concept) => ledger.termsIn(concept, languages.target).some(forbids));
  return found && !approverOf(ledger, languages, pair) ? found : undefined;
}

/** The stored decisions on a pair, from either direction. */
export function rowsOn(ledger: Ledger, { source, target }: LanguagePair, pair: Pair): DecisionRow[] {
  return ledger.decidedLanguages.flatMap(({ source: sourceLanguage, target: targetLanguage }) => {
    const isForward = fits(sourceLanguage, source) && fits(targetLanguage, target);
    if (!isForward && !(fits(sourceLanguage, target) && fits(targetLanguage, source))) return [];
    const name = decisionName({ ...(isForward ? pair : turned(pair)), sourceLanguage, targetLanguage });
    return ledger.all("decision").get(name) ?? [];
  });
}

export function statusOf(ledger: Ledger, languages: LanguagePair, pair: Pair): Change["status"] {
  const statuses = rowsOn(ledger, languages, pair).map(({ status }) => status);
  if (statuses.includes("rejected")) return "rejected";
  const isAccepted = statuses.length > 0 ? !forbidderOf(ledger, languages, pair) : approverOf(ledger, languages, pair);
  return isAccepted ? "accepted" : null;
}

/** The concepts' pairs as accepted ones, then the reviewers' decisions, oldest first. With `sources`, only on those. */
export function decisionsBetween(ledger: Ledger, languages: LanguagePair, sources?: ReadonlySet<string>): Decision[] {
  const found = new Map<string, Decision>();
  const add = (decision: Decision): void => {
    const key = `${decision.source}\n${decision.target}`;
    if (sources?.has(decision.source) !== false && found.get(key)?.status !== "rejected") found.set(key, decision);
  };
  const holders = sources && new Set([...sources].flatMap((text) => ledger.conceptsWith(languages.source, text)));
  for (const concept of ledger.keptConcepts().filter((concept) => !holders || holders.has(concept))) {
    for (const pair of approvedPairs(ledger, concept, languages)) add({ ...pair, status: "accepted" });
  }
  const rows = [...ledger.all("decision").values()].filter(
    ({ source, target }) => !sources || sources.has(source) || sources.has(target),
  );
  for (const decision of decisionsFor(rows, languages)) {
    if (decision.status === "rejected" || !forbidderOf(ledger, languages, decision)) add(decision);
  }
  return [...found.values()];
}

function forbiddenIn(ledger: Ledger, language: string, other: string): Forbidden[] {
  const isUsed = (text: string): boolean =>
    ledger
      .conceptsWith(language, text)
      .some((concept) =>
        ledger.termsIn(concept, language).some((term) => isApproved(term) && tidy(term.text) === text),
      );
  return ledger.keptConcepts().flatMap((concept) => {
    if (concept.terms.every(isApproved)) return [];
    const terms = ledger.termsIn(concept, language);
    const [sources, approved] = [ledger.termsIn(concept, other), terms.filter(isApproved)].map(textsOf);
    return textsOf(terms.filter((term) => !isApproved(term))).map((term) => ({
      term,
      sources,
      approved,
      hasOtherUse: isUsed(term),
    }));
  });
}

/** The phrases of one language that were dropped or respelled. */
export function marksIn(ledger: Ledger, language: string): Omit<SideRules, "forbidden"> {
  const isOurs = (mark: { language: string }): boolean => mark.language === baseLanguage(language);
  const spellings = [...ledger.all("spelling").values()].filter(isOurs);
  return {
    dropped: [...ledger.all("dropped").values()].filter(isOurs).map(({ term }) => term),
    spellings: new Map(spellings.map(({ term, spelling }) => [term, spelling])),
  };
}

/** `forbidden` are target terms that are forbidden outside the termbase, as by a dictionary. */
export function rulesBetween(
  ledger: Ledger,
  { source, target }: LanguagePair,
  forbidden: readonly Forbidden[] = [],
): Rules {
  return {
    source: { ...marksIn(ledger, source), forbidden: forbiddenIn(ledger, source, target) },
    target: { ...marksIn(ledger, target), forbidden: [...forbiddenIn(ledger, target, source), ...forbidden] },
  };
}
