import type { Concept, ConceptTerm } from "@phrasalign/glossary";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatVerification, type VerifyOptions, verifySegments } from "../src/index.js";

/** `a, b = c, !d`: source terms and target terms. `!` forbids one, `*` marks a verb, and `@` one not to translate. */
function conceptsOf(entries: string, languages: string[]): Concept[] {
  const termOf = (written: string, language: string): ConceptTerm => ({
    language,
    text: written.replace(/^[!*@]/, ""),
    ...(written[0] === "!" && { status: "forbidden" }),
    ...(written[0] === "*" && { partOfSpeech: "verb" }),
    ...(written[0] === "@" && { doNotTranslate: true }),
  });
  return entries.split("; ").map((entry, at) => ({
    id: `c${at + 1}`,
    terms: entry
      .split("=")
      .flatMap((side, place) =>
        side.split(",").flatMap((term) => (term.trim() ? termOf(term.trim(), languages[place]) : [])),
      ),
  }));
}

async function problems(
  pair: string,
  entries: string,
  source: string,
  target: string,
  options?: VerifyOptions,
): Promise<string> {
  const languages = pair.split("-");
  const termbase = { concepts: conceptsOf(entries, languages) };
  const { findings } = await verifySegments(termbase, [{ source, target }], {
    source: languages[0],
    target: languages[1],
    ...options,
  });
  return findings.map(({ problem, found, term }) => `${problem} ${found ?? term}`).join("; ");
}

const BUTTON = "button = Schaltfläche, !Knopf";

test.each([
  ["en-de", BUTTON, "Two buttons.", "Zwei Schaltflächen."],
  ["en-de", BUTTON, "The button bar.", "Die Schaltflächenleiste."],
  ["en-de", "colour = Farbe", "The colour wheel.", "Das Farbrad."],
  ["en-de", "mouse = Maus", "Two mice.", "Zwei Mäuse."],
  ["en-fr", "criterion = critère", "Two criteria.", "Deux critères."],
  ["en-fr", "shelf = étagère", "Two shelves.", "Deux étagères."],
  ["fr-en", "dent = tooth", "Deux dents.", "Two teeth."],
  ["en-de", "tree = Baum", "Fruit trees.", "Obstbäume."],
  ["en-de", "*save = *speichern", "It was saved.", "Es wurde gespeichert."],
  ["en-de", "file manager = Dateimanager", "The file manager.", "Der Datei-Manager."],
  ["en-fr", "wind turbine = éolienne", "Wind-turbines.", "Les Eoliennes."],
  ["en-fr", "rotor blade = pale du rotor", "Rotor blades.", "Les pales des rotors."],
  ["en-fr", "lung disease = maladie pulmonaire", "Chronic lung diseases.", "Des maladies chroniques pulmonaires."],
  ["en-es", "dry cough = tos seca", "Dry coughs.", "Toses secas."],
  [
    "en-ru",
    "cough = кашель; immune system = иммунная система",
    "A cough and the immune system.",
    "От кашля и иммунной системы.",
  ],
  ["en-pl", "window = okno; file = plik", "Windows with files.", "Wiele okien z plikami."],
  ["en-tr", "book = kitap", "In your books and my book.", "Kitaplarınızda ve kitabımda."],
  ["en-fi", "shop = kauppa", "In the shop.", "Kaupassa."],
  ["en-zh", "vaccine = 疫苗", "New vaccines.", "新的疫苗研发。"],
  ["en-zh", "locked = 已锁定", "Locked layers.", "锁定图层。"],
  ["en-zh", "be deleted = 被删除", "It will be deleted.", "将会删除。"],
  ["en-zh", "external disk = 外部磁盘", "An external disk.", "外部的备份磁盘。"],
  ["en-ru", "update = обновляется", "The update.", "Последние обновления."],
  ["en-ru", "wash hands = мойте руки", "Wash hands.", "Затем вымойте руки."],
  ["en-ja", "*save = 保存する", "Saved.", "保存しました。"],
  ["en-ko", "file manager = 파일 관리자", "Open the file manager.", "파일관리자를 여세요."],
  ["de-en", "Schaltfläche = button", "Die Schaltflächenleiste.", "The bar of buttons."],
  ["ru-en", "вакцина = vaccine", "Без вакцины.", "Without vaccines."],
  ["zh-en", "疫苗 = vaccine", "新的疫苗研发。", "New vaccines."],
])("%s: %s is met in %j → %j, and missed without its translation", async (pair, entries, source, target) => {
  expect(await problems(pair, entries, source, target)).toBe("");
  expect(await problems(pair, entries, source, "Xyz.")).toMatch(/^missing /);
});

test.each([
  ["the opposite of a Chinese verb", "en-zh", "paid = 已付款", "Paid orders.", "未付款订单。", "missing paid"],
  [
    "a Chinese noun without its first character",
    "en-zh",
    "insured = 被保险人",
    "The insured.",
    "保险人。",
    "missing insured",
  ],
  ["a forbidden plural", "en-de", BUTTON, "Two buttons.", "Zwei Knöpfe.", "forbidden Knöpfe"],
  ["a forbidden term in a compound", "en-de", BUTTON, "A radio button.", "Ein Radioknopf.", "forbidden Radioknopf"],
  [
    "a forbidden term beside the approved",
    "en-de",
    BUTTON,
    "A button, a button.",
    "Eine Schaltfläche, ein Knopf.",
    "forbidden Knopf",
  ],
  ["a forbidden term in another sense", "en-de", BUTTON, "Turn the knob.", "Drehen Sie den Knopf.", ""],
  [
    "a term that another concept approves",
    "en-de",
    `${BUTTON}; knob = Knopf`,
    "A button, a knob.",
    "Eine Schaltfläche, ein Knopf.",
    "",
  ],
  ["a ban with no source term", "en-de", `${BUTTON}; = !User`, "Anyone.", "Alle User.", "forbidden User"],
  ["a forbidden spelling", "en-de", "email = E-Mail, !Email", "An email.", "Eine Email.", "forbidden Email"],
  ["the approved spelling", "en-de", "email = E-Mail, !Email", "Emails.", "Die E-Mails.", ""],
  [
    "a forbidden term inside the approved",
    "en-fr",
    "email = courrier électronique, !courrier",
    "Email.",
    "Courrier électronique.",
    "",
  ],
  ["a longer term", "en-fr", "wind = vent; wind turbine = éolienne", "A wind turbine.", "Une éolienne.", ""],
  [
    "a shorter term beside it",
    "en-fr",
    "wind = vent; wind turbine = éolienne",
    "A wind turbine in the wind.",
    "Une éolienne.",
    "missing wind",
  ],
  [
    "a longer compound",
    "de-en",
    "Fläche = area; Schaltfläche = button",
    "Die Schaltflächenleiste.",
    "The button bar.",
    "",
  ],
  ["two meanings", "en-fr", "bank = banque; bank = rive", "The bank.", "La rive.", ""],
  ["another word of one stem", "en-fr", "isolation = isolement", "In isolation.", "En isolation.", "missing isolation"],
  ["a noun turned into an adjective", "en-fr", "dyspnea = essoufflement", "Any dyspnea?", "Êtes-vous essoufflé ?", ""],
  [
    "another term of one root",
    "en-fr",
    "fan = ventilateur; airing = ventilation",
    "A fan.",
    "Une ventilation.",
    "missing fan",
  ],
  ["an entry in the plural", "en-fr", "news = nouvelles", "Something new.", "Du neuf.", ""],
  ["a derived source word", "en-fr", "infection = infection", "Infected cells.", "Des cellules malades.", ""],
  [
    "an opposite",
    "en-fr",
    "brushless motor = moteur sans balais",
    "A brushless motor.",
    "Un moteur à balais.",
    "missing brushless motor",
  ],
  ["another number", "en-fr", "type 2 = type 2", "Of type 2.", "De type 1, en 2 jours.", "missing type 2"],
  ["an acronym's homograph", "en-fr", "WHO = OMS; aid = aide", "Who has AIDS?", "Qui a le sida ?", ""],
  ["a letter that names a kind", "en-fr", "vitamin A = vitamine A", "Take vitamin C a day.", "Prenez-en.", ""],
  ["words across a comma", "en-fr", "wind speed = vitesse du vent", "In wind, speed drops.", "On ralentit.", ""],
  ["an address", "en-de", BUTTON, "See https://a.example/button or ok_button.", "Siehe dort.", ""],
  [
    "a name that is kept",
    "en-fr",
    "health = santé",
    "Ask Public Health England.",
    "Demandez à Public Health England.",
    "",
  ],
  [
    "a segment left in the source language",
    "en-fr",
    "health = santé",
    "Public Health",
    "Public Health",
    "missing health",
  ],
  ["a translated name", "en-fr", "@Windows =; a = b", "Start Windows.", "Lancez Fenêtres.", "missing Windows"],
  ["a name's homograph", "en-fr", "@Windows =; x = y", "Window and windows.", "Des fenêtres.", ""],
  ["characters of two words", "zh-en", "和服 = kimono", "产品和服务", "Products and services", ""],
])("%s", async (_name, pair, entries, source, target, expected) => {
  expect(await problems(pair, entries, source, target)).toBe(expected);
});

test("forbiddenAnywhere needs no source term, but spares what another concept approves", async () => {
  const options = { forbiddenAnywhere: true };
  expect(await problems("en-de", BUTTON, "Press it.", "Den Knopf drücken.", options)).toBe("forbidden Knopf");
  expect(await problems("en-de", `${BUTTON}; knob = Knopf`, "Turn it.", "Den Knopf drehen.", options)).toBe("");
});

test("a segment that holds both terms of a concept as they are has no finding, and one without the target has", async () => {
  const word = fc.stringMatching(/^[a-zéü]{3,9}$|^[一-丟]{2,3}$|^[а-я]{3,8}$/);
  const term = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(" "));
  await fc.assert(
    fc.asyncProperty(fc.constantFrom("en-de", "fr-ru", "de-zh", "sw-fi"), term, term, async (pair, source, target) => {
      expect(await problems(pair, `${source} = ${target}`, `7, ${source}.`, `(${target})`)).toBe("");
      expect(await problems(pair, `${source} = ${target}`, `7, ${source}.`, "7")).toBe(`missing ${source}`);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("a report counts what was checked, and keeps a segment's place and its text as text", async () => {
  const segments = [
    { file: "a.po", line: 3, source: "A button.", target: "" },
    { file: "a.po", line: 9, id: "u2", source: "=A button", target: "=Eine Taste" },
    { file: "b.po", line: 1, source: "A button.", target: "Eine Schaltfläche." },
  ];
  const verification = await verifySegments({ concepts: conceptsOf(BUTTON, ["en", "de"]) }, segments, { target: "de" });
  expect(verification).toMatchObject({ sourceLanguage: "en", segments: 2, untranslated: 1, terms: 2 });
  expect(String(await formatVerification(verification, "tsv")).split("\n")[1]).toBe(
    "a.po\t9\t2\tu2\tmissing\tc1\tbutton\tSchaltfläche\t\t'=A button\t'=Eine Taste",
  );
});
