import { type Language, loadLanguage, withoutAccents } from "@phrasalign/languages";
import { snowballInflection } from "@phrasalign/languages/analysis";

/** What a spelling may be an inflection of. All is in lower case and without accents. */
export interface Lexeme {
  readonly form: string;
  /** The form, and all that the language's endings make of it. */
  readonly bases: readonly string[];
  /** What its plural may be. That finds the plurals that no ending undoes: *mice*, *criteria*. */
  readonly plurals: readonly string[];
  /** By Snowball, where the language has a stemmer. */
  readonly stem: string;
}

/** In letters. A longer suffix mostly derives another word, except where suffixes pile up. */
const LONGEST_ENDING = 3;
/** In letters. Shorter starts are shared by chance. */
const SHORTEST_STEM = 3;
/** From this length on, a word's own ending may be two letters long, and not just one. */
const LONG_WORD = 6;
/** A root is so long at least, and such a share of its word: *essouffl-* but not *isol-* or *trans-*. */
const ROOT = { letters: 6, share: 0.6 };
/** Endings come off one after another, as in *mechanischen*, but never many. */
const MOST_ENDINGS = 3;
/** Keeps a long delivery's vocabulary from filling the memory. */
const MOST_CACHED = 500_000;

/** A last vowel that inflection drops, as in *кашель, кашля* and *okno, okien*. */
const FLEETING_VOWEL = /(?<=\p{L}{2})(?:i?e|[oео])(?=[^aeiouyаеиоуыэюя]ь?$)/u;

function sharedStart(a: string, b: string): number {
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  return shared;
}

/** Tells the forms of one word apart from other words, with no corpus and no tagger. */
export class Lexemes {
  /** Whether the language's endings undo the inflection of its nouns. Elsewhere stems and shared starts must do. */
  private readonly knowsNouns: boolean;
  private readonly cache = new Map<string, Lexeme>();

  private constructor(
    readonly language: Language,
    private readonly stemOf: (form: string) => string,
  ) {
    this.knowsNouns = language.nounEndings.length > 0;
  }

  static async load(code: string): Promise<Lexemes> {
    const language = loadLanguage(code);
    return new Lexemes(language, (await snowballInflection(language.code))?.stemOf ?? ((form) => form));
  }

  of(lower: string): Lexeme {
    const known = this.cache.get(lower);
    if (known) return known;
    const endings = [...this.language.endings, ...this.language.nounEndings];
    const bases = new Set([lower]);
    for (let round = 0; round < MOST_ENDINGS; round++) {
      for (const base of [...bases]) for (const [ending, instead] of endings) bases.add(base.replace(ending, instead));
    }
    const folded = (text: string): string => withoutAccents(text).normalize("NFC");
    const lexeme = {
      form: folded(lower),
      bases: [...new Set([...bases].map(folded))],
      // With the German endings, a possible plural is often another word: *Spiel*, *Spieler*.
      plurals: (this.knowsNouns && !this.language.compounding && this.language.plurals?.(lower, {}).map(folded)) || [],
      stem: folded(this.stemOf(lower)),
    };
    if (this.cache.size >= MOST_CACHED) this.cache.clear();
    this.cache.set(lower, lexeme);
    return lexeme;
  }

  /** Two forms that `isInflection` takes for one word share one of these. */
  keysOf({ form, bases, plurals, stem }: Lexeme): string[] {
    return [...new Set([...bases, ...plurals, stem, ...(this.knowsNouns ? [] : [form.slice(0, SHORTEST_STEM)])])];
  }

  /**
   * Whether `used` is surely a form of a term's word. A stemmer also joins *infect* and *infection*, so beside known
   * endings it is trusted only `byStem`: for a verb, or where the term's other words vouch for the match.
   */
  isInflection(own: Lexeme, used: Lexeme, byStem: boolean): boolean {
    if (used.bases.includes(own.form) || own.plurals.includes(used.form)) return true;
    // An entry in the plural, such as *news* or *settings*, is not met in the singular.
    if (this.knowsNouns && !byStem) return false;
    if (own.bases.some((base) => used.bases.includes(base))) return true;
    if (this.knowsNouns) return own.stem === used.stem && this.differInEnding(own.form, used.form, LONGEST_ENDING);
    if (own.stem === used.stem) return true;
    return this.variantsOf(own.form).some((a) =>
      this.variantsOf(used.form).some((b) => {
        const shared = sharedStart(a, b);
        const mayLose = !/[aeiouyаеиоуыэюяь]$/.test(a) ? 0 : a.length < LONG_WORD ? 1 : 2;
        return (
          shared >= Math.max(SHORTEST_STEM, a.length - mayLose) &&
          b.length - shared <= Math.min(LONGEST_ENDING, shared - 1)
        );
      }),
    );
  }

  /** Whether `used` may be a form of a term's word. A translator gets the benefit of the doubt. */
  mayBeInflection(own: Lexeme, used: Lexeme, isVerb: boolean): boolean {
    if (this.isInflection(own, used, false) || own.bases.some((base) => used.bases.includes(base))) return true;
    if (isVerb && own.stem === used.stem) return true;
    return this.variantsOf(own.form).some((a) => {
      const shared = sharedStart(a, used.form);
      if (shared < Math.max(SHORTEST_STEM, a.length - (a.length < LONG_WORD ? 1 : 2))) return false;
      return (
        used.form.length - shared <= Math.min(LONGEST_ENDING, shared - 1) ||
        (!this.knowsNouns && shared > SHORTEST_STEM)
      );
    });
  }

  /** Whether `used` has the root of a term's word, as when a translator turns a noun into a verb. Compounds share a start by chance. */
  isRelative(own: Lexeme, used: Lexeme): boolean {
    const shared = sharedStart(own.form, used.form);
    // Where endings are long, as in *обновляется*, they would outweigh the root.
    const word = this.knowsNouns ? own.form : own.stem;
    return !this.language.compounding && shared >= Math.max(ROOT.letters, ROOT.share * word.length);
  }

  /** What a word is written as inside a compound: *Farb* for *Farbe*. */
  partsOf({ form, bases }: Lexeme): string[] {
    const cut = (this.language.compounding?.joints ?? []).flatMap(([, lost]) =>
      lost && form.endsWith(lost) ? form.slice(0, -lost.length) : [],
    );
    return [...new Set([...bases, ...cut])];
  }

  private differInEnding(a: string, b: string, longest: number): boolean {
    return Math.max(a.length, b.length) - sharedStart(a, b) <= longest;
  }

  private variantsOf(form: string): string[] {
    return this.knowsNouns || !FLEETING_VOWEL.test(form) ? [form] : [form, form.replace(FLEETING_VOWEL, "")];
  }
}
