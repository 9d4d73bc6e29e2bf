import { expect, test } from "vitest";
import { extractCandidates, listDocuments, lookUpWords, prepareCorpus } from "../src/index.js";
import { folderOf } from "./folder-of.js";

async function read(language, ...paragraphs) {
  const corpus = await prepareCorpus(await listDocuments(folderOf({ "a.txt": paragraphs.join("\n\n") })), language);
  const candidates = extractCandidates(corpus);
  return { corpus, candidates, texts: candidates.map(({ text }) => text) };
}

test.each([
  ["it", "Il sistema controlla le schede grafiche.", "scheda grafica", "feminine"],
  ["it", "Il testo è nelle barre degli strumenti.", "barra degli strumenti", "feminine"],
  ["pt", "O programa usa as expressões regulares.", "expressão regular", "feminine"],
  ["pt-BR", "Ele trabalha com os números complexos.", "número complexo", "masculine"],
  ["nl", "Zij meten het elektrische veld.", "elektrisch veld", "neuter"],
  ["nl", "Wij kopen de digitale kaarten.", "digitale kaart", "common"],
  ["sv", "Vi använder de grafiska programmen.", "grafiskt program", "neuter"],
  ["sv", "Hon öppnar den tillfälliga tabellen.", "tillfällig tabell", "common"],
  ["ru", "Текст остаётся в буфере обмена.", "буфер обмена", "masculine"],
  ["ru", "Он работает с операционными системами.", "операционная система", "feminine"],
  ["ru", "Мы говорим о выделенном слове.", "выделенное слово", "neuter"],
  ["ru", "Он стоит в окне главной программы.", "окно главной программы", "neuter"],
  ["pl", "Nie mamy karty graficznej.", "karta graficzna", "feminine"],
  ["pl", "Tekst jest w pasku narzędzi.", "pasek narzędzi", "masculine"],
  ["cs", "Pracujeme s operačním systémem.", "operační systém", "masculine"],
  ["cs", "Mluvíme o nové verzi programu.", "nová verze programu", "feminine"],
  ["cs", "Zvolte komplexní rozvržení textu.", "komplexní rozvržení textu", "neuter"],
  ["tr", "Bu düğme araç çubuğunda bulunur.", "araç çubuğu", undefined],
  ["tr", "Bu dosya adlarını değiştirdik.", "dosya adı", undefined],
  ["tr", "Bu bir Z ekseninde bulunur.", "Z ekseni", undefined],
  ["tr", "Bu destek kitaplığını kurduk.", "destek kitaplığı", undefined],
  ["tr", "Bu kayıt eski bir hesap kaydında bulunur.", "hesap kaydı", undefined],
  ["tr", "Şimdi mevcut satırı sildik.", "mevcut satır", undefined],
])("%s takes %s to a dictionary form that finds it again", async (language, sentence, term, gender) => {
  const { corpus, candidates, texts } = await read(language, sentence, `${sentence.slice(0, -1)}!`);
  expect(texts).toContain(term);
  const candidate = candidates[texts.indexOf(term)];
  expect(candidate.gender).toBe(gender);
  expect(lookUpWords(term, corpus.vocabulary).map(({ id }) => id)).toEqual(candidate.words);
});

test("two nouns are a term only if the second is in the genitive", async () => {
  const { texts } = await read("ru", "Он даёт пользователю программу.", "Она даёт пользователю программу.");
  expect(texts.filter((text) => text.includes(" "))).toEqual([]);
});

test("an order is no noun, and a noun made of a verb is one", async () => {
  const { candidates } = await read("pl", "Wprowadź hasło.", "Użyj klawiatury.", "Trwa formatowanie dysku.");
  const nouns = candidates.filter(({ gender, length }) => gender && length === 1).map(({ text }) => text);
  expect(nouns.sort()).toEqual(["dysk", "formatowanie", "hasło", "klawiatura"]);
});

test.each([
  ["nl", "De kleur staat in het profiel.", "Dit is een kleurprofiel.", "kleurprofiel", ["kleur", "profiel"]],
  ["sv", "Ett verktyg ligger på en rad.", "Detta är en verktygsrad.", "verktygsrad", ["verktyg", "rad"]],
])("a compound in %s has its parts", async (language, parts, whole, compound, lemmas) => {
  const { corpus } = await read(language, `${parts} `.repeat(8), whole);
  expect(lookUpWords(compound, corpus.vocabulary)[0].parts.map(({ lemma }) => lemma)).toEqual(lemmas);
});

const ENGLISH = "The window shows all of the files that you have opened.";

test.each([
  ["it", "La finestra mostra tutti i documenti che sono nella cartella."],
  ["pt", "A janela mostra todos os documentos que estão na pasta."],
  ["nl", "Het venster toont alle bestanden die u hebt geopend."],
  ["sv", "Fönstret visar alla filer som du har öppnat."],
  ["ru", "В окне показаны все файлы, которые вы открыли."],
  ["pl", "Okno pokazuje wszystkie pliki, które są otwarte."],
  ["cs", "Okno ukazuje všechny soubory, které jste otevřeli."],
  ["tr", "Bu pencere tüm açık dosyaları ve klasörleri gösterir."],
])("English is dropped from a corpus in %s, and that language from an English one", async (language, sentence) => {
  const [own, english] = [await read(language, sentence, ENGLISH), await read("en", sentence, ENGLISH)];
  expect(own.corpus.forms).not.toContain("window");
  expect(english.corpus.forms.filter((form) => form.length > 1 && sentence.includes(` ${form} `))).toEqual([]);
});

test("a word that is another language's function word does not make its heading foreign", async () => {
  const { corpus, texts } = await read("tr", "Ses ayarları", "Bu ses çok yüksek.", "Bir ses ve bir resim seçin.");
  expect(corpus.foreignTokens).toBe(0);
  expect(texts).toContain("ses");
});

const lemmaOf = ({ vocabulary }, form) => lookUpWords(form, vocabulary)[0].lemma;

test.each([
  ["tr", "bağlayıcıları", "bağlayıcı", "Bu bağlayıcı çok uzun. Tüm bağlayıcıları seçin."],
  ["tr", "değiştirin", "değiştir", "Dosyanın adını değiştirin."],
  ["tr", "kodunu", "kod", "Bu kod çok uzun. Programın kodunu okuyun."],
  ["nl", "ingeschakeld", "inschakelen", "De functie wordt ingeschakeld."],
  ["pl", "liczbę", "liczba", "Liczbę stron podaje program. Liczba stron jest duża."],
  ["pl", "kryteria", "kryterium", "To są nowe kryteria."],
  ["ru", "числовые", "числовой", "Это числовой формат. Он читает числовые значения."],
  ["cs", "softwaru", "software", "Software je nový. Mluvíme o softwaru. Pracujeme se softwarem."],
  ["cs", "postranní", "postranní", "Postranní panel je otevřený."],
  ["sv", "hemsidan", "hemsida", "Hon öppnar hemsidan."],
  ["pt", "tosse", "tosse", "Ele sofre de tosse seca. Os casos de tosse são raros."],
])("in %s, %s is a form of %s", async (language, form, lemma, text) => {
  expect(lemmaOf((await read(language, text)).corpus, form)).toBe(lemma);
});

test("no verb is made up for a form that fits none", async () => {
  const { corpus } = await read("cs", "Potom klikněte na tlačítko.", "Zkontrolujte, že je soubor uložen.");
  expect(["klikněte", "kliknout"]).toContain(lemmaOf(corpus, "klikněte"));
});

test("a noun after a negating preposition keeps its case", async () => {
  const { texts } = await read("ru", "Он входит без пароля.", "Вход без пароля разрешён.", "Это новый пароль.");
  expect(texts).toContain("без пароля");
});
