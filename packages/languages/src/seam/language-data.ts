import type { Tag } from "../text/tags.js";

/** What phrasalign knows of a language, as plain data. Word lists are separated by white space. */
export interface LanguageData {
  /** Whether the language is known only by a public stop list, which a corpus may correct. */
  readonly guessed?: boolean;
  /** Whether a tagger's weights ship for it, as `weights/CODE.tagger`. */
  readonly hasWeights?: boolean;
  /** Whether `weights/CODE.grammar` ships too. Its lemmas then come from a word list, and its dictionary forms from that grammar. */
  readonly hasGrammar?: boolean;
  /** What its text counts for when a corpus's language is detected. 1 by default. */
  readonly detectionWeight?: number;
  /** Whether titles put its function words into the sentences of every other language, of which they are still no words. */
  readonly isWidelyQuoted?: boolean;
  /** Whether a language with only a stop list may share too many of its function words to be told from it. */
  readonly hasCloseRelatives?: boolean;
  /** Matches the foreign words, where their script tells them. By default, the company that they keep does. */
  readonly foreignWords?: RegExp;
  /** The tag of every phrase, where that of its head says nothing. */
  readonly phraseTag?: number;
  /** Closed-class words by tag. */
  readonly functionWords: Partial<Record<Tag, string>>;
  /** Prepositions that join the words of a term, as `du` in *direction du vent*. `LINK` in `pattern`. */
  readonly links: string;
  /** Articles that may follow a link, as `l'` in *densité de l'air*. `ARTICLE` in `pattern`. */
  readonly articles: string;
  /** Determiners that only a singular follows. */
  readonly singulars?: RegExp;
  /** The determiners that tell a noun's gender, and the endings that tell a singular adjective's. */
  readonly genders?: Readonly<Record<"masculine" | "feminine" | "masculineAdjective" | "feminineAdjective", RegExp>>;
  /** Matches the lemmas that are neuter, whatever a grammar predicts of a loan that does not inflect. */
  readonly neuters?: RegExp;
  /** Function words that turn a phrase into its opposite, so that a look-up keeps them. */
  readonly negations?: RegExp;
  /** Prepositions that set a term against its opposite, and are kept likewise. */
  readonly contrasts?: RegExp;
  /** Matches the words whose affix surely negates: *wireless*. */
  readonly negatives?: RegExp;
  /** Matches a prefix that negates if the rest is a word: *unstable*, but not *unit*. */
  readonly negatingPrefix?: RegExp;
  /** Prepositions that hold an article, and are no links. */
  readonly contractions?: RegExp;
  /** The conjunctions that may stand inside a term. */
  readonly conjunctions?: RegExp;
  /** Matches a link, a space and an infinitive, where they may follow a noun in a term: *machine à laver*. */
  readonly linkedInfinitive?: RegExp;
  /** Nouns whose number or letter is a reference or a date: *figure 3*. */
  readonly labels?: RegExp;
  /** Nouns whose number or letter names a kind: *type 2*. */
  readonly classifiers?: RegExp;
  /** Nouns that any letter beside them tells apart: *x axis*. */
  readonly lettered?: RegExp;
  /** Whether a classifier may follow its number. */
  readonly numberFirst?: boolean;
  /** Matches a word that has lost its vowel to the next one, at the start of a token. */
  readonly elision?: RegExp;
  /** Inflectional endings and what replaces them, tried in order. */
  readonly endings: readonly (readonly [RegExp, string])[];
  /** Endings of nouns alone, tried in order. A noun loses one if the corpus has the result. */
  readonly nounEndings: readonly (readonly [RegExp, string])[];
  /** Matches the plurals that are undone with no singular in the corpus. By default, all are. */
  readonly certainPlurals?: RegExp;
  /** Matches the lemmas of nouns whose plural is a term of its own, and is shown where the corpus prefers it. */
  readonly usualPlurals?: RegExp;
  /** The shape of a term, as a regular expression over tag names. */
  readonly pattern: string;
  /** The shape of a verb phrase. */
  readonly verbPattern: string;
  /** Whether the head of a noun phrase comes before its modifiers. */
  readonly headFirst?: boolean;
  /** The case of a noun that modifies another with no link. A genitive follows its head: *буфер обмена*. */
  readonly complementCase?: "Gen" | "Nom";
  /** Whether an adjective may stand between its noun and that noun's complement: *karta graficzna komputera*. */
  readonly adjectivesFollow?: boolean;
  /** Whether many nouns also serve as verbs, before a word for *do*: 設定する, 설정하다. */
  readonly verbalNouns?: boolean;
  /** Whether all nouns are written with a capital. */
  readonly capitalNouns?: boolean;
  /** Matches participles and gerunds, which in a term stand for adjectives or nouns. */
  readonly participle?: RegExp;
  /** Matches the participles that take an object. */
  readonly activeParticiple?: RegExp;
  /** Matches the ending of a verb's lemma. */
  readonly infinitive?: RegExp;
  /** Matches what a verb's form may have besides its ending: a joined pronoun, or a participle's prefix. */
  readonly verbAffix?: RegExp;
  /** Matches a suffix that makes a new verb of a word, and that a word list may leave to rules. */
  readonly derivedVerb?: RegExp;
  /** Matches the forms of verbs that serve as nouns. */
  readonly gerund?: RegExp;
  /** Matches the suffixes that make a word after a noun an adjective, whatever the tagger says. */
  readonly adjective?: RegExp;
  /** Matches the few adjectives that go before a noun where most follow it. */
  readonly preposed?: RegExp;
  /** How a language that forms closed compounds freely joins their parts. */
  readonly compounding?: {
    /** What a part may gain before the next one, and what it may lose. */
    readonly joints: readonly (readonly [gained: string, lost: string])[];
    /** Prefixes and suffixes that look like words. */
    readonly affixes: RegExp;
  };
}
