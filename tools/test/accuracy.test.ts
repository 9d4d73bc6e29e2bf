import { expect, test } from "vitest";
import type { ListName } from "../src/accuracy/gold-lists.js";
import { mean } from "../src/accuracy/ranking.js";
import { scoreList, type Track } from "../src/accuracy/score-list.js";
import { hasData, NO_DATA } from "../src/data-folder.js";

/**
 * The least MAP, in percent. A list's floor is about two points under what `bench.js accuracy` gives, which is one to
 * four terms. The mean moves less by chance, so its floor is one point under. Raise them when accuracy rises.
 */
const FLOORS: { track: Track; mean: number; lists: Partial<Record<ListName, number>> }[] = [
  {
    track: "offline",
    mean: 78.2,
    lists: {
      "wind-phrases.en-fr": 84.2,
      "wind-words.en-fr": 82.1,
      "wind-terms.en-de": 76.5,
      // It scores 66.1, so this floor has no room to spare.
      "office-terms.en-zh": 66,
    },
  },
  { track: "default", mean: 78.5, lists: { "wind-terms.en-de": 79.4, "office-terms.en-zh": 76 } },
];

// The runs are cold, so that no cached stage can hide a fault.
test.for(FLOORS)(
  "accuracy on the $track track stays above its floors",
  { timeout: 900_000 },
  async (floors, { skip }) => {
    if (!hasData()) {
      console.warn(`The accuracy gate is skipped. ${NO_DATA}`);
      skip();
    }
    const maps: number[] = [];
    for (const [name, floor] of Object.entries(floors.lists)) {
      const map = 100 * (await scoreList(name as ListName, floors.track)).tolerant.all.map;
      expect.soft(map, `MAP on ${name}`).toBeGreaterThanOrEqual(floor);
      maps.push(map);
    }
    expect(mean(maps), "the mean MAP").toBeGreaterThanOrEqual(floors.mean);
  },
);
