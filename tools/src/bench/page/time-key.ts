import type { Page } from "playwright-core";

/**
 * Runs in the page. From the next key's own timestamp until the frame is drawn in which the text of `watched` is another,
 * and then until `complete` matches. It is a string since the tools are compiled without the DOM's types.
 */
const WATCH = `(watched, complete) => {
  const textOf = () => document.querySelector(watched)?.textContent;
  const before = textOf();
  const frameWhen = (passes) => new Promise((resolve) => {
    const look = () => (passes() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  });
  window.timed = new Promise((resolve) => addEventListener("keydown", async ({ timeStamp }) => {
    const [shown, whole] = await Promise.all([
      frameWhen(() => textOf() !== before),
      frameWhen(() => textOf() !== before && document.querySelector(complete)),
    ]);
    resolve([shown - timeStamp, whole - timeStamp]);
  }, { once: true, capture: true }));
}`;

/** Milliseconds until a key's result shows in `watched`, and until all that `complete` stands for is there too. */
export async function timeKey(page: Page, key: string, watched: string, complete: string): Promise<number[]> {
  await page.evaluate(`(${WATCH})(${JSON.stringify(watched)}, ${JSON.stringify(complete)})`);
  await page.keyboard.press(key);
  return page.evaluate("window.timed");
}
