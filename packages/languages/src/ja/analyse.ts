import { type Tokenizer, TokenizerBuilder } from "lindera-wasm-nodejs-ipadic";
import { TAG } from "../text/tags.js";

/** A token as Lindera gives it. One that IPADIC lacks has a surface and the part of speech `UNK` alone. */
interface Morpheme {
  readonly surface: string;
  readonly baseForm?: string;
  readonly partOfSpeech: string;
  readonly partOfSpeechSubcategory1?: string;
  readonly partOfSpeechSubcategory2?: string;
  /** Lindera 2 has IPADIC's 活用形, such as 連用形, under this name. */
  readonly conjugationType?: string;
}

export interface JapaneseWord {
  readonly form: string;
  readonly lemma: string;
  readonly tag: number;
  /** Whether it is a noun that する makes a verb of. */
  readonly isVerbal?: boolean;
}

/** IPADIC's parts of speech (Asahara and Matsumoto 2003) as those of Universal Dependencies. Any other is a noun. */
const UNIVERSAL: readonly (readonly [RegExp, number])[] = [
  [/^名詞 固有名詞/, TAG.PROPN],
  [/^名詞 数/, TAG.NUM],
  [/^名詞 代名詞/, TAG.PRON],
  [/^名詞 \S+ 助動詞語幹|^名詞 特殊|^助動詞|^(?:動詞|形容詞) (?:非自立|接尾)|^助詞 副詞化/, TAG.AUX],
  [/^名詞 非自立|^助詞 接続助詞/, TAG.SCONJ],
  [/^名詞 接尾 副詞可能|^助詞 \S*終助詞/, TAG.PART],
  [/^助詞/, TAG.ADP],
  [/^動詞/, TAG.VERB],
  [/^形容詞/, TAG.ADJ],
  [/^副詞/, TAG.ADV],
  [/^連体詞/, TAG.DET],
  [/^接続詞/, TAG.CCONJ],
  [/^(?:感動詞|フィラー)/, TAG.INTJ],
  [/^記号/, TAG.SYM],
];

/** The affixes that make a new word of a kanji noun: 再起動, 暗号化, 互換性. */
const [PREFIX, SUFFIX] = [/^[再非不未無]$/, /^[化的性者]$/];
/** The suffixes that make a noun of a word with a tag: 使い方, 高さ. */
const NOMINAL = new Map(Object.entries({ 方: TAG.VERB, さ: TAG.ADJ }));
const DOING = /^(?:する|できる|出来る)$/;

function tagOf(morpheme: Morpheme, next: Morpheme | undefined): number {
  const { partOfSpeech, partOfSpeechSubcategory1: kind, partOfSpeechSubcategory2: subkind, conjugationType } = morpheme;
  const name = `${partOfSpeech} ${kind} ${subkind}`;
  const tag = UNIVERSAL.find(([names]) => names.test(name))?.[1] ?? TAG.NOUN;
  // IPADIC has these among its adverbial nouns, but they build terms: 仕入先, 送信元.
  if (/^[先元]$/.test(morpheme.surface)) return TAG.NOUN;
  if (tag === TAG.NOUN && DOING.test(next?.baseForm ?? "")) return TAG.VERB;
  if (tag === TAG.NOUN && name.includes("形容動詞語幹") && /^[なにだでか]/.test(next?.surface ?? "")) return TAG.ADJ;
  // The stem of a verb is a noun before a case particle: 折り返しの.
  if (tag === TAG.VERB && conjugationType === "連用形" && /^[のをがは]$/.test(next?.surface ?? "")) return TAG.NOUN;
  // 新しく modifies no noun.
  if (tag === TAG.ADJ && morpheme.surface.endsWith("く") && (!next || next.partOfSpeech === "名詞")) return TAG.ADV;
  return tag;
}

let tokenizer: Tokenizer | undefined;

function buildTokenizer(): Tokenizer {
  const builder = new TokenizerBuilder();
  builder.setDictionary("embedded://ipadic");
  builder.setMode("normal");
  return builder.build();
}

/** The words of some Japanese text without spaces, by Lindera, which follows MeCab (Kudo et al. 2004). */
export function analyseJapanese(text: string): JapaneseWord[] {
  tokenizer ??= buildTokenizer();
  const morphemes: Morpheme[] = tokenizer.tokenize(text);
  const words: JapaneseWord[] = [];
  morphemes.forEach((morpheme, at) => {
    const { surface, baseForm = surface } = morpheme;
    const [tag, before] = [tagOf(morpheme, morphemes[at + 1]), words.at(-1)];
    const isDerived = before?.tag === TAG.NOUN && (PREFIX.test(before.form) || SUFFIX.test(surface));
    const isVerbal = morpheme.partOfSpeechSubcategory1 === "サ変接続";
    const isNominal = morpheme.partOfSpeech === "名詞" && before && NOMINAL.get(surface) === before.tag;
    if (isNominal || (isDerived && tag <= TAG.VERB && /^\p{sc=Han}+$/u.test(before.form + surface))) {
      words[words.length - 1] = {
        form: before.form + surface,
        lemma: before.form + surface,
        tag: isNominal ? TAG.NOUN : tag,
      };
    } else
      words.push({ form: surface, lemma: tag === TAG.NOUN || baseForm === "*" ? surface : baseForm, tag, isVerbal });
  });
  return words;
}
