// The web pages that "Take it with you" saves. They need no web build.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT, TABLET, Tab, eventually, launch } from "./browser.mjs";

const browser = await launch();
const folder = await mkdtemp(join(tmpdir(), "ugoki-"));
after(() => Promise.all([browser.close(), rm(folder, { recursive: true })]));

/** Saves a lesson's page, with a way to read its variables, and opens it. */
async function openSaved(args, options) {
  const page = String(execFileSync(join(ROOT, "target/debug/ugoki"), ["code", ...args, "--program", "html", "--lang", "en"]));
  const file = join(folder, "game.html");
  await writeFile(file, page.replace("</script>", "globalThis.peek = (name) => eval(name);</script>"));
  const tab = await Tab.open(browser, pathToFileURL(file).href, { ...options, isReady: false });
  await tab.page.waitForFunction(() => globalThis.peek);
  const holds = (condition) => eventually(async () => assert(await tab.page.evaluate((text) => globalThis.peek(text), condition), condition));
  return { tab, holds };
}

test("by touch alone, the saved game runs and jumps at once, stops, and starts again", async () => {
  const { tab, holds } = await openSaved(["game", "--set", "sight=0"], TABLET);
  await tab.finger(1, await tab.centre("button", "→"));
  // The first wall's side is at 8 × 32, and the player is 24 wide.
  await holds("player_x === 232 && coins === 2");
  await tab.tapAt(await tab.centre("button", "Jump"));
  await holds("player_x > 232");
  await tab.finger(1);
  await holds("!is_held('right')");
  await tab.tapAt(await tab.centre("button", "Restart"));
  await holds("player_x === 68 && player_y === 324 && coins === 0 && is_left('C', 5, 10)");
  await tab.finger(1, await tab.centre("button", "←"));
  await holds("player_x === 0");
  await tab.close("file:");
});

test("the game and its buttons fit on a phone, upright and on its side", async () => {
  for (const viewport of [{ width: 375, height: 553 }, { width: 844, height: 340 }]) {
    const { tab } = await openSaved(["game"], { ...TABLET, viewport });
    const boxes = await tab.page.$$eval("canvas, button", (all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    assert.equal(boxes.length, 5);
    for (const { left, right, bottom, height } of boxes) assert(left >= 0 && right <= viewport.width && bottom <= viewport.height && height >= 44);
    assert(Math.abs(boxes[0].width / boxes[0].height - 576 / 416) < 0.01);
    await tab.close("file:");
  }
});

test("a finger drags on a scaled canvas, and the browser's names are free for a student", async () => {
  const rule = join(folder, "rule.py");
  await writeFile(rule, "top = 1\nchrome = 2\nlocation = 3\ndef hit(a, b, c, d, e, f):\n    return top + chrome == location\n");
  const { tab, holds } = await openSaved(["circles", "--rule", rule], { ...TABLET, viewport: { width: 316, height: 600 } });
  assert.deepEqual(await tab.page.locator("button").allTextContents(), ["Restart"]);
  const { x, y, width, height } = await tab.page.locator("canvas").boundingBox();
  await tab.finger(1, { x: x + width / 4, y: y + height / 2 });
  await holds("Math.hypot(x2 - 150, y2 - 200) < 2 && hit()");
  await tab.close("file:");
});
