import type { Corpus, Tokens, Vocabulary } from "../text/corpus.js";
import type { Lemmatise, TagCounts, TaggedText } from "../text/tagged-text.js";
import type { Token } from "../text/token.js";
import type { TokenisedText } from "../text/tokenised-text.js";
import type { LanguageData } from "./language-data.js";

/** All that the other packages ask of a language. Its words are in lower case. */
export interface Language
  extends Omit<LanguageDefinition, "functionWords" | "links" | "articles" | "lower" | "segment" | "dictionaryForms"> {
  readonly code: string;
  readonly functionWords: ReadonlyMap<string, number>;
  readonly links: ReadonlySet<string>;
  readonly articles: ReadonlySet<string>;
  /** A text in lower case, by this language's alphabet. */
  readonly lower: (text: string) => string;
  /** Cuts text into words, numbers and marks. */
  segment(text: string): Token[];
  /** Loads what tags and lemmatises. `weights` is the path of a file to use in place of the one that ships. */
  loadTagging(weights?: string): Promise<Tagging>;
  /** Writes the spans of a corpus as a dictionary would. */
  dictionaryForms(corpus: Corpus): ShowTerm;
}

/** What a language's folder gives: its data, and its own way to do any step. A step left out follows the shared rules. */
export interface LanguageDefinition extends LanguageData {
  readonly lower?: (text: string) => string;

  // Segmenting
  segment?(text: string, language: Language): Token[];
  readonly runs?: Runs;

  // Tagging and lemmatising
  /** A tagger of its own, which takes no weights. It should import its library, so that only its users load that. */
  tag?(text: TokenisedText, language: Language, foreignWords: ReadonlySet<string>): Promise<TaggedText>;
  /** Corrects the tags of a tagger with weights, in place, after the shared rules have. */
  retag?(text: Tokens, tags: Uint8Array): void;
  /** Loads the language's words, uninflected. Only names have capitals. */
  loadWords?(): Promise<ReadonlySet<string>>;
  /** The spellings that a noun's singular may have, where they differ from the `base` that its plural shows. */
  singularSpellings?(base: string, plural: string): string[];
  /** A noun's lemma, where a list of inflections leaves no doubt. */
  nounLemma?(form: string, isName?: boolean): string | undefined;
  /** The lemma of a noun that treebanks take back to its verb, which is `lemma`, though it is a term of its own. */
  nounOfVerb?(form: string, lemma: string): string | undefined;
  /** The words that a form may be an inflection of, longest first, in place of what the treebanks say. */
  stems?(form: string, tag: number): string[];
  /** Corrects the lemmas that a word list gave, by the corpus. */
  mendLemmas?(tagged: TaggedText): Lemmatise;
  adjectiveLemma?(form: string, evidence: LemmaEvidence): string;
  /** Whether a noun is an inflection of `base`. Undefined leaves it to their frequencies. */
  isNounBase?(base: string, form: string, evidence: LemmaEvidence): boolean | undefined;

  // Dictionary forms: either the whole step, or the parts of it that follow.
  dictionaryForms?(corpus: Corpus, language: Language): ShowTerm;
  /** `capitalised` has each word's usual form with a capital, and is negative for a word with none. */
  agreement?(corpus: Corpus, capitalised: Int32Array): Agree;
  /** The singular of an adjective, in the gender that it has. */
  singularAdjective?(form: string, lemma: string): string;
  /** A noun with the suffix that joins it to the noun before. `forms` are those that the corpus has of it. */
  possessive?(noun: string, forms: readonly string[]): string;
  /** The form that a singular adjective takes before its noun. */
  preposedForm?(form: string, noun: string): string;

  // Plurals
  /** For a noun. Where adjectives follow their nouns, it serves those too. */
  readonly plurals?: Pluralise;
  /** For an adjective that agrees, from the form that it has beside the singular. */
  readonly pluralAdjectives?: Pluralise;

  // Ranking
  /** How likely a noun or noun phrase with these words is to be a term, from 0 to 1. */
  termWeight?(words: readonly number[], vocabulary: Vocabulary): number;
}

/** The nominative plurals that a lower-case singular may have, likeliest first. A corpus decides among them. */
export type Pluralise = (word: string, head: PluralHead) => string[];

/** What is known of the noun that heads a term. */
export interface PluralHead {
  /** Such as `feminine`. */
  readonly gender?: string;
  /** Whether it heads a compound, and has a suffix for that: *dosya adları*. */
  readonly isPossessed?: boolean;
  /** Its own plural, once that is chosen. */
  readonly plural?: string;
}

/** For a script without spaces whose runs stay whole until `tag` has learnt the corpus's own words. */
export interface Runs {
  /** Whether a token is such a run. */
  readonly isRun: (form: string) => boolean;
  /** Matches a phrase that is one run and nothing else, and so needs no segmenting. */
  readonly bare: RegExp;
  /** How many function words a run is worth, as a sign that its sentence is in the language. */
  readonly weight: number;
  /** Takes out the spaces that mean nothing. */
  closeUp(text: string): string;
  /** Cuts runs into words by a vocabulary's `cutCosts`. */
  cutter(costs: ReadonlyMap<string, number>): (run: string) => string[];
  /** The parts of a word; none for a simple one. */
  split(word: string, lexicon: Lexicon): string[];
}

/** Tags a text, and says how to lemmatise it. `foreignWords`, in lower case, are not taken for content words. */
export type Tagging = (text: TokenisedText, foreignWords: ReadonlySet<string>) => Promise<TaggedText>;

/** The dictionary form of the tokens from `start` up to `end`. */
export type ShowTerm = (start: number, end: number) => ShownTerm;

/** The form that a token takes beside the head of its phrase. Undefined leaves it to the shared rules. */
export type Agree = (token: number, head: number, isPlural: boolean) => string | undefined;

export interface ShownTerm {
  readonly text: string;
  /** Whether it looks like the name of a person, place or body. */
  readonly isName: boolean;
  /** Whether the span is misspelled as it stands, or its words disagree. */
  readonly isSlip?: boolean;
  /** Its head noun's gender, such as `feminine`. */
  readonly gender?: string;
  /** Whether its cases show that its words only stand side by side. */
  readonly isIllFormed?: boolean;
}

/** What splitting needs to know of a word of the corpus. */
export interface KnownWord {
  readonly lemma: string;
  readonly frequency: number;
  readonly tag: number;
}

export interface Lexicon {
  readonly language: Language;
  /** The word that a lower-case form stands for. */
  find(form: string): KnownWord | undefined;
  /** Whether the corpus also writes these two forms with a space between. Absent where the text is not at hand. */
  isWrittenOpen?(first: string, second: string): boolean;
}

/** What lemmas are chosen by. Forms and lemmas are in lower case. */
export interface LemmaEvidence {
  readonly language: Language;
  readonly counts: TagCounts;
  /** What `loadWords` gave. */
  readonly words: ReadonlySet<string>;
  /** How often a noun follows a determiner that only a singular follows. */
  readonly singularUses: ReadonlyMap<string, number>;
  /** The lemma that the treebanks give. */
  listed(form: string, tag: number): string | undefined;
  /** The lemmas that the form's ending suggests, likeliest first. */
  guesses(form: string, tag: number): string[];
  /** The corpus's usual spelling of a form. */
  spelled(form: string): string;
}
