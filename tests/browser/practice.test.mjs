import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SINGLE_FILE, Tab, click, eventually, launch } from "./browser.mjs";

const browser = await launch();
after(() => browser.close());

test("a task has an address of its own, so a step's address opens the step", async () => {
  const tab = await Tab.open(browser, `${SINGLE_FILE}#gravity/2`);
  const question = () => tab.page.locator("#controls p", { hasText: "the speed changes first" }).first().textContent();
  await click(tab, "Practice");
  await eventually(() => assert.equal(tab.page.url(), `${SINGLE_FILE}#gravity/task-1`));
  const asked = await question();
  await click(tab, "Hint");
  await tab.says("#controls", /Hint 1/);
  await tab.reload();
  await tab.says("#controls", /Hint 1/);
  assert.equal(await question(), asked);

  await tab.page.goto("about:blank");
  await tab.page.goto(`${SINGLE_FILE}#gravity/2`);
  await tab.ready();
  await tab.says("#step-title", /How high/);
  await click(tab, "Practice");
  assert.equal(await question(), asked);
  await tab.page.context().close();
});

test("on a touch screen, presenting goes on when the browser leaves full screen", async () => {
  const tab = await Tab.open(browser, `${SINGLE_FILE}#circles`, { viewport: { width: 1024, height: 768 }, hasTouch: true });
  const isFull = (is) => eventually(async () => assert.equal(await tab.page.evaluate("!!document.fullscreenElement"), is));
  await click(tab, "Present");
  await isFull(true);
  await tab.page.evaluate("document.exitFullscreen()");
  await isFull(false);
  await click(tab, "Stop presenting");
  await tab.centre("button", "Present");
  await tab.close(SINGLE_FILE);
});
