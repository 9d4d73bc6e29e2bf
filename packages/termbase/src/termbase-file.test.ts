import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readTermbase, writeTermbase } from "@phrasalign/glossary";
import { writeModel } from "@phrasalign/store";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { ConceptView, revisionOf } from "./concept-view.js";
import { digestOf, termName } from "./ledger.js";
import { decisionsBetween, statusOf } from "./pair-view.js";
import { openTermbase } from "./termbase-file.js";

const folder = mkdtempSync(join(tmpdir(), "phrasalign-termbase-"));
const opened = [];
afterAll(() => {
  for (const file of opened) file.close();
  rmSync(folder, { recursive: true });
});

function reviewers(count = 1) {
  const path = join(folder, `${opened.length}.db`);
  writeModel(path, { parts: {}, glossary: [] });
  const files = Array.from({ length: count }, () => openTermbase(path));
  opened.push(...files);
  return files;
}

const [DE, FR] = ["de", "fr"].map((target) => ({ source: "en", target }));
const accept = (source, target, was) => ({ source, target, status: "accepted", was });
const reject = (source, target, was) => ({ source, target, status: "rejected", was });
const CONFLICT = expect.objectContaining({ code: "CONFLICT" });
const termsOf = (file) =>
  file.concepts.all().map(({ terms }) => terms.map(({ text, status }) => (status ? `${text} ${status}` : text)));
const seen = (file, term) =>
  file.conceptsOf("en", term).map(({ concept, revision }) => ({ id: concept.id, was: revision, concept }))[0];

const OWNER = { name: "admin", attributes: { type: "x-owner" }, content: ["Sales"] };
const BUTTON = {
  id: "ACME-1",
  definition: "A control.",
  fields: [OWNER],
  terms: [
    { language: "en-US", text: "button" },
    { language: "de-DE", text: "Knopf", status: "forbidden" },
    { language: "de-DE", text: "Taste", status: "admitted" },
    { language: "de-DE", text: "Schaltfläche", status: "preferred", gender: "feminine" },
    { language: "ja", text: "ボタン" },
  ],
};

test("a change that names no state overturns nothing, and withdraws only the decision that it can have meant", () => {
  const [ann, bob] = reviewers(2);
  const withdraw = (source, target, was) => ({ source, target, status: null, was });
  ann.decide(FR, [accept("hive", "ruche"), accept("wax", "cire")]);
  expect(() => bob.decide(FR, [reject("hive", "ruche")])).toThrow(CONFLICT);
  expect(() => bob.decide(FR, [withdraw("hive", "ruche"), reject("hive", "ruche")])).toThrow(CONFLICT);
  expect(bob.decide(FR, [accept("hive", "ruche")]).step).toBeUndefined();
  bob.decide({ source: "fr", target: "en" }, [reject("ruche", "hive", "accepted")]);
  expect(() => ann.decide(FR, [withdraw("hive", "ruche")])).toThrow('give "was": "rejected"');
  ann.decide(FR, [withdraw("hive", "ruche", "rejected"), withdraw("wax", "cire")]);
  expect(decisionsBetween(ann.ledger, FR)).toEqual([]);
});

test("accepted synonyms and other languages make one concept, with one preferred term in each", () => {
  const [file] = reviewers();
  file.decide(DE, [accept("password", "Passwort"), accept("password", "Kennwort"), reject("password", "Pass")]);
  file.decide(FR, [accept("password", "mot de passe")]);
  file.decide({ source: "fr", target: "es" }, [accept("mot de passe", "contraseña")]);
  expect(termsOf(file)).toEqual([
    ["password preferred", "Passwort preferred", "Kennwort admitted", "mot de passe preferred", "contraseña preferred"],
  ]);
});

test("an imported concept stays whole, gives its preferred term first, and cannot be contradicted by accident", () => {
  const [file] = reviewers();
  const brand = { id: "ACME-2", terms: [{ language: "en-US", text: "Acme", doNotTranslate: true }] };
  file.import({ concepts: [BUTTON, brand] });
  expect(decisionsBetween(file.ledger, DE).map(({ target }) => target)).toEqual(["Schaltfläche", "Taste", "Acme"]);
  expect(() => file.decide(DE, [accept("button", "Knopf")])).toThrow("forbidden in concept ACME-1");
  expect(() => file.decide(DE, [{ source: "button", target: "Taste", status: null }])).toThrow("approved in concept");
  const { undo } = file.decide(DE, [reject("button", "Taste", "accepted"), accept("button", "Button")]);
  expect(file.concepts.get("ACME-1").terms.slice(2)).toMatchObject([
    { text: "Taste", status: "forbidden" },
    {},
    {},
    { language: "de-DE", text: "Button", status: "admitted" },
  ]);
  file.decide(DE, undo);
  expect(file.concepts.all()).toEqual([BUTTON, brand]);
});

test("the same file again undoes no edit; a changed one rules, says so, and can be undone", () => {
  const [file] = reviewers();
  file.import({ concepts: [BUTTON] });
  file.edit([{ ...seen(file, "button"), concept: { ...BUTTON, definition: "Ours." } }]);
  expect(file.import({ concepts: [BUTTON] })).toMatchObject({ unchanged: 1, step: undefined });
  const report = file.import({ concepts: [{ ...BUTTON, definition: "Theirs." }] });
  expect([report.overruled, file.concepts.get("ACME-1").definition]).toEqual([["ACME-1"], "Theirs."]);
  file.undo(report.step.id);
  expect(file.concepts.get("ACME-1").definition).toBe("Ours.");
});

test("an edited sheet changes its own languages and fields, and another file's like id is another concept", () => {
  const [file] = reviewers();
  file.import({ concepts: [BUTTON] });
  file.decide(DE, [accept("hive", "Beute")]);
  const row = (id, en, de) => ({
    id,
    terms: [
      { language: "en", text: en },
      { language: "de", text: de },
    ],
  });
  file.import({ concepts: [row("ACME-1", "button", "Schaltfläche"), row(seen(file, "hive").id, "hive", "Stock")] });
  expect(file.concepts.get("ACME-1")).toMatchObject({
    definition: "A control.",
    fields: [OWNER],
    terms: [{ text: "button" }, { text: "Schaltfläche", gender: "feminine" }, { text: "ボタン" }],
  });
  expect(statusOf(file.ledger, DE, { source: "hive", target: "Beute" })).toBeNull();
  file.import({ concepts: [row("ACME-1", "wax", "Wachs")] });
  expect(termsOf(file).map(([first]) => first.split(" ")[0])).toEqual(["button", "hive", "wax"]);
});

test("a sheet that comes back late changes the rows that its reader edited, and undoes no work on the others", async () => {
  const [[file], path] = [reviewers(), join(folder, "away.csv")];
  file.decide(DE, [accept("hive", "Beute"), accept("wax", "Wachs"), accept("comb", "Kamm"), accept("bee", "Imme")]);
  await writeTermbase(path, file.concepts.termbase());
  file.decide(DE, [accept("hive", "Stock"), reject("comb", "Kamm", "accepted")]);
  const wax = seen(file, "wax");
  file.edit([{ ...wax, concept: { ...wax.concept, definition: "What combs are made of." } }]);
  const before = ["hive", "wax", "comb"].map((term) => seen(file, term));
  writeFileSync(path, readFileSync(path, "utf8").replace("Imme", "Biene"));
  expect(file.import(await readTermbase(path))).toMatchObject({ added: 0, changed: 1, unchanged: 3 });
  expect(["hive", "wax", "comb"].map((term) => seen(file, term))).toEqual(before);
  expect(seen(file, "bee").concept.terms[1].text).toBe("Biene");
});

test("the client's file, given again, keeps what they have since edited in an exported sheet", async () => {
  const [[file], path] = [reviewers(), join(folder, "returned.csv")];
  file.import({ concepts: [BUTTON] });
  for (const [from, to, changed] of [
    ["", "", 0],
    ["A control.", "A key.", 1],
    ["A key.", "A switch.", 1],
  ]) {
    await writeTermbase(path, file.concepts.termbase());
    writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
    expect(file.import(await readTermbase(path))).toMatchObject({ changed, overruled: [] });
  }
  expect(file.import({ concepts: [BUTTON] })).toMatchObject({ changed: 0 });
  expect(file.concepts.get("ACME-1").definition).toBe("A switch.");
});

test("a list of pairs adds no second concept for a pair that one holds", async () => {
  const [[file], path] = [reviewers(), join(folder, "pairs.csv")];
  file.import({ concepts: [BUTTON] });
  writeFileSync(path, "en,de\nbutton,Schaltfläche\nbutton,Taste\nhive,Beute\n");
  expect(file.import(await readTermbase(path))).toMatchObject({ added: 1, unchanged: 2 });
});

test("a merge keeps one preferred term, and every definition", () => {
  const [file] = reviewers();
  file.decide(FR, [
    accept("wind farm", "parc éolien"),
    accept("wind park", "parc éolien"),
    accept("wind park", "ferme"),
  ]);
  for (const term of ["wind farm", "wind park"]) {
    const now = seen(file, term);
    file.edit([{ ...now, concept: { ...now.concept, definition: `A ${term}.` } }]);
  }
  const before = file.concepts.all();
  const { step } = file.merge([seen(file, "wind farm"), seen(file, "wind park")]);
  expect(termsOf(file)).toEqual([
    ["wind farm preferred", "parc éolien preferred", "wind park admitted", "ferme admitted"],
  ]);
  expect(file.concepts.all()).toMatchObject([{ definition: "A wind farm.", notes: ["A wind park."] }]);
  file.undo(step.id);
  expect(file.concepts.all()).toEqual(before);
  const twice = { terms: ["a", "b"].map((text) => ({ language: "en", text, status: "preferred" })) };
  expect(() => file.edit([{ id: "c1", was: null, concept: twice }])).toThrow("two preferred terms in en");
});

test("a respelling takes every language's decisions along, also one that a colleague makes on the old spelling", () => {
  const [ann, bob] = reviewers(2);
  ann.decide(FR, [accept("hives", "ruche")]);
  ann.respell("en", "hives", "hive");
  bob.decide(DE, [accept("hives", "Beute", null)]);
  expect(termsOf(bob)).toEqual([["hive preferred", "ruche preferred", "Beute preferred"]]);
  expect(() => bob.respell("en", "hives", "Hive")).toThrow(CONFLICT);
});

test("a term is not dropped over an acceptance that was not seen, nor accepted over a drop", () => {
  const [ann, bob] = reviewers(2);
  ann.decide(FR, [accept("figure", "figure")]);
  expect(() => bob.drop("en", [{ term: "figure", dropped: true }])).toThrow(CONFLICT);
  bob.drop("en", [{ term: "figure", dropped: true, was: seen(bob, "figure").was }]);
  expect(() => ann.decide(FR, [accept("figure", "image", null)])).toThrow(CONFLICT);
  expect(ann.concepts.all()).toEqual([]);
});

test("a bulk step is undone later by somebody else, wholly or but for what changed since", () => {
  const [ann, bob] = reviewers(2);
  const { step } = ann.decide(
    FR,
    Array.from({ length: 250 }, (_, at) => accept(`bee ${at}`, `abeille ${at}`)),
    { by: "Ann" },
  );
  ann.decide(FR, [reject("bee 7", "abeille 7", "accepted"), accept("wax", "cire")]);
  expect(() => bob.undo(step.id)).toThrow("bee 7 → abeille 7 changed again");
  const undone = bob.undo(step.id, { partly: true, by: "Bob" });
  expect([undone.left, decisionsBetween(bob.ledger, FR).length]).toEqual([["bee 7 → abeille 7"], 2]);
  expect(bob.history()).toMatchObject([
    { by: "Bob", undoes: 1, summary: "Undid: Accepted 250 pairs" },
    { undone: false },
    { by: "Ann", undone: true, time: expect.stringMatching(/^\d{4}-.*Z$/) },
  ]);
  ann.undo(undone.step.id);
  expect([decisionsBetween(ann.ledger, FR).length, ann.history().at(-1).undone]).toEqual([251, false]);
});

const [SOURCES, TARGETS] = [
  ["hive", "bee"],
  ["ruche", "abeille"],
];

/** All that a reviewer can have decided, as the library shows it. */
function factsOf(file) {
  const facts = new Map();
  for (const source of SOURCES) {
    for (const target of TARGETS) facts.set(`${source} ${target}`, statusOf(file.ledger, FR, { source, target }));
    facts.set(`${source} definition`, seen(file, source)?.concept.definition ?? null);
    facts.set(`${source} dropped`, file.ledger.all("dropped").has(termName("en", source)) || null);
  }
  return facts;
}

test("of two reviewers who act on what they last saw, neither replaces a decision that they had not seen", () => {
  const action = fc.record({
    who: fc.nat(1),
    kind: fc.constantFrom("decide", "decide", "decide", "define", "delete", "drop", "undo", "look"),
    source: fc.constantFrom(...SOURCES),
    target: fc.constantFrom(...TARGETS),
    status: fc.constantFrom("accepted", "accepted", "rejected", null),
    pick: fc.nat(),
  });
  const outcomes = { made: 0, refused: 0 };
  fc.assert(
    fc.property(fc.array(action, { minLength: 15, maxLength: 30 }), (actions) => {
      const [witness, ...files] = reviewers(3);
      // Each has a screen, which only their own looking brings up to date, and the steps that they made.
      const look = (file) => ({
        facts: factsOf(file),
        concepts: new Map(SOURCES.map((term) => [term, seen(file, term)])),
      });
      const [screens, steps] = [files.map(look), [[], []]];
      for (const [turn, { who, kind, source, target, status, pick }] of actions.entries()) {
        const [file, { facts, concepts }, before] = [files[who], screens[who], factsOf(witness)];
        const [shown, own] = [concepts.get(source), steps[who][pick % steps[who].length]];
        const acts = {
          decide: () => file.decide(FR, [{ source, target, status, was: facts.get(`${source} ${target}`) }]),
          define: () => shown && file.edit([{ ...shown, concept: { ...shown.concept, definition: `No. ${turn}` } }]),
          delete: () => shown && file.edit([{ ...shown, concept: null }]),
          drop: () =>
            file.drop("en", [
              { term: source, dropped: !facts.get(`${source} dropped`), was: revisionOf(shown?.concept) },
            ]),
          undo: () => own && file.undo(own.id),
          look() {
            file.refresh();
            screens[who] = look(file);
          },
        };
        let [done, isRefused] = [undefined, false];
        try {
          done = acts[kind]();
        } catch (error) {
          expect(["CONFLICT", "OPTION_INVALID"]).toContain(error.code);
          isRefused = true;
          outcomes.refused += Number(error.code === "CONFLICT");
        }
        witness.refresh();
        const after = factsOf(witness);
        if (isRefused) expect(after).toEqual(before);
        else if (kind === "decide" && status) expect(after.get(`${source} ${target}`)).toBe(status);
        // An undo names the state that its step left.
        const known = kind === "undo" ? own?.left : facts;
        for (const [name, value] of before) {
          if (value !== null && after.get(name) !== value) expect([name, known.get(name)]).toEqual([name, value]);
        }
        if (!done?.step) continue;
        outcomes.made++;
        expect(witness.history()[0].id).toBe(done.step.id);
        expect(digestOf(witness.concepts.all())).toBe(digestOf(file.concepts.all()));
        steps[who].push({ id: done.step.id, left: after });
        screens[who] = look(file);
      }
      for (const file of [witness, ...files]) file.close();
    }),
    { seed: 20, numRuns: 60 },
  );
  expect(Math.min(outcomes.made, 10 * outcomes.refused)).toBeGreaterThan(300);
});

test("the concepts that follow each decision, and the decisions on one term, are those that are worked out anew", () => {
  const [sources, targets] = [
    ["button", "key", "knob"],
    ["Taste", "Schaltfläche", "Drücker"],
  ];
  const action = fc.record({
    languages: fc.constantFrom(DE, FR),
    source: fc.constantFrom(...sources),
    target: fc.constantFrom(...targets),
    status: fc.constantFrom("accepted", "rejected", "undo", "undo"),
  });
  fc.assert(
    fc.property(fc.array(action, { minLength: 10, maxLength: 20 }), (actions) => {
      const [file] = reviewers();
      file.import({ concepts: [BUTTON] });
      const steps = [];
      for (const { languages, source, target, status } of actions) {
        const was = statusOf(file.ledger, languages, { source, target });
        if (status !== "undo") steps.push(file.decide(languages, [{ source, target, status, was }]).step ?? []);
        else if (steps.length > 0) for (const { id } of [steps.pop()].flat()) file.undo(id);
        const fresh = new ConceptView(file.ledger);
        expect(new Set(file.concepts.all())).toEqual(new Set(fresh.all()));
        expect(file.concepts.withTerm(languages.target, target)).toEqual(fresh.withTerm(languages.target, target));
        const own = decisionsBetween(file.ledger, languages).filter((decision) => decision.source === source);
        expect(decisionsBetween(file.ledger, languages, new Set([source]))).toEqual(own);
      }
    }),
    { seed: 1, numRuns: 20 },
  );
});
