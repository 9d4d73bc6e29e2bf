import { expect, test } from "vitest";
import { ModelRegistry } from "../src/models/model-registry.js";
import { modelWithTermbase } from "./reviewed-model.js";

function registryOf(ids: readonly string[], maxOpen: number): ModelRegistry {
  const models = new ModelRegistry(maxOpen);
  for (const id of ids)
    models.add(modelWithTermbase(), { id, name: id, sourceLanguage: "", targetLanguage: "", terms: 0 });
  return models;
}

test("thirty look-ups at once over six models load each once, and never hold more than four", async () => {
  const ids = [..."abcdef"];
  const models = registryOf(ids, 4);
  const held: number[] = [];
  const burst = () =>
    Promise.all(
      Array.from({ length: 30 }, async (_, at) => {
        const { answer } = await models.use(ids[at % 6], (model) => model.translate({ term: "hive" }));
        held.push(models.openCount);
        return JSON.parse(answer).source;
      }),
    );
  expect(await burst()).toEqual(Array(30).fill("hive"));
  expect(models.loadCount).toBe(6);
  await burst();
  expect([models.loadCount, Math.max(...held)]).toEqual([8, 4]);
  await models.close();
  expect(models.openCount).toBe(0);
});

test("a model gets its turn while the open one is never idle", async () => {
  const models = registryOf(["busy", "other"], 1);
  let isAnswered = false;
  const keepAsking = async () => {
    while (!isAnswered) await models.use("busy", (model) => model.catchUp());
  };
  const asking = Promise.all([keepAsking(), keepAsking()]);
  expect((await models.describe("other")).sourceLanguage).toBe("en");
  isAnswered = true;
  await asking;
  await models.close();
});
