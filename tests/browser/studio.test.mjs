import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFile, mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT, SINGLE_FILE, TABLET, Tab, click, eventually, launch, serve, storedWorks } from "./browser.mjs";

const STAGE = /^The program’s picture/;

const browser = await launch();
const top = await mkdtemp(join(tmpdir(), "ugoki-"));
after(() => Promise.all([browser.close(), rm(top, { recursive: true })]));
const folder = join(top, "Steering");
const [source, picture] = [join(folder, "steer.py"), join(folder, "art/ship.png")];
await mkdir(join(folder, "art"), { recursive: true });
await copyFile(join(ROOT, "tests/python/studio/steer.py"), source);
await copyFile(join(ROOT, "assets/icon.png"), picture);

/** Drops as the system does, which is the only way that a page is given a folder. */
async function dropPaths(tab, files) {
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await tab.devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data: { items: [], files, dragOperationsMask: 1 } });
  }
}

const shows = (tab, pattern) => tab.says("#controls", pattern);

test("a dropped folder plays with the desktop's numbers, rewinds, and is there after a reload", async () => {
  const printed = String(execFileSync(join(ROOT, "target/debug/ugoki"), ["run", folder, "--frames", "1"])).trim();
  assert.match(printed, /^ship \(\d+, \d+\) 0\.32383276483316237 /);
  const tab = await Tab.open(browser, SINGLE_FILE);
  await dropPaths(tab, [folder]);
  await shows(tab, /Your keys go to the program/);
  await tab.page.locator("#controls").getByText(printed, { exact: true }).waitFor({ state: "attached" });
  await tab.page.keyboard.press("ArrowRight");
  await shows(tab, /down right\nup right/);

  await tab.page.getByRole("slider", { name: "frame" }).fill("1");
  await shows(tab, /Play repeats/);
  assert.doesNotMatch(await tab.page.textContent("#controls"), /down right/);
  await click(tab, "Play");
  await shows(tab, /down right\nup right/);

  await eventually(async () => assert.equal((await storedWorks(tab, 0)).length, 2));
  await tab.reload();
  await click(tab, "Run the program");
  await shows(tab, /ship \(/);
  await tab.close(SINGLE_FILE);
});

test("floats, random numbers, hashes and pixels are the desktop's", async () => {
  const program = join(ROOT, "tests/python/studio/same_everywhere.py");
  const printed = String(execFileSync(join(ROOT, "target/debug/ugoki"), ["run", program])).trim();
  assert.match(printed, /\n.* done$/);
  const tab = await Tab.open(browser, SINGLE_FILE);
  await dropPaths(tab, [program]);
  await shows(tab, /The program has finished/);
  assert.equal(await tab.page.locator("#controls").getByText(/ done$/).textContent(), printed);
  await tab.close(SINGLE_FILE);
});

test("a slider replays a starter to the same frame, and its number is there after a reload", async () => {
  const tab = await Tab.open(browser, `${SINGLE_FILE}#studio`);
  await click(tab, "Flapping bird");
  const [frame, gap] = ["frame", "GAP"].map((name) => tab.page.getByRole("slider", { name, exact: true }));
  await frame.waitFor({ state: "attached" });
  await click(tab, "Pause");
  await shows(tab, /Paused/);
  const paused = await frame.inputValue();
  await gap.fill("250");
  await shows(tab, /The same play, with your change/);
  assert.equal(await frame.inputValue(), paused);
  await eventually(async () => assert.ok((await storedWorks(tab)).some(({ content }) => content.includes("GAP = 250"))));
  await tab.reload();
  await eventually(async () => assert.equal(await gap.inputValue(), "250"));
  await tab.close(SINGLE_FILE);
});

test("a folder is read by its entries where there are no handles, as in Firefox and Safari", async (context) => {
  const host = await serve();
  context.after(host.close);
  const tab = await Tab.open(browser, host.url, { before: () => delete DataTransferItem.prototype.getAsFileSystemHandle });
  await dropPaths(tab, [folder]);
  await shows(tab, /ship \(/);
  await tab.close(host.url);
});

test("a lone program asks for its picture, and two thumbs then play it", async () => {
  const tab = await Tab.open(browser, `${SINGLE_FILE}#studio`, TABLET);
  for (const [button, file] of [["Open files", source], ["Choose files", picture]]) {
    const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.tap(button)]);
    await chooser.setFiles(file);
  }
  await shows(tab, /ship \(/);
  await tab.finger(1, await tab.resting("Key: Right"));
  await shows(tab, /down right/);
  await tab.tap("Key: Space");
  await shows(tab, /both\nup space/);
  await tab.tapAt(await tab.centre("img", STAGE));
  await shows(tab, /click \((99|100), (49|50)\)/);
  assert.doesNotMatch(await tab.page.textContent("#controls"), /up right/);
  await tab.finger(1);
  await shows(tab, /up right/);
  await tab.close(SINGLE_FILE);
});

test("a finger turns on the X-ray and steps back from the line that it shows", async () => {
  const tab = await Tab.open(browser, `${SINGLE_FILE}#studio`, TABLET);
  await tab.tap("Ghost chase");
  await tab.page.getByRole("slider", { name: "frame" }).waitFor({ state: "attached" });
  await tab.tap("Pause");
  await tab.page.getByRole("slider", { name: "frame" }).fill("1");
  await tab.tap("X-ray");
  // The ghost at (60, 80) heads for the player at (320, 280).
  const degrees = ((Math.atan2(200, 260) * 180) / Math.PI).toFixed(1);
  await shows(tab, new RegExp(`direction of this arrow: ${degrees}°`));
  await tab.tap("Line by line");
  await shows(tab, /angle becomes 0\.6557/);
  await tab.tap("The line before");
  await shows(tab, /dy becomes 200/);
  await tab.close(SINGLE_FILE);
});

test("an on-screen keyboard corrects nothing, and the app moves out from under it", async () => {
  const tab = await Tab.open(browser, `${SINGLE_FILE}#python`, TABLET);
  const field = tab.page.locator("#stage input");
  assert.deepEqual([await field.getAttribute("spellcheck"), await field.getAttribute("autocorrect")], ["false", "off"]);
  for (const height of [400, 768]) {
    await tab.page.evaluate((value) => {
      Object.defineProperty(visualViewport, "height", { value, configurable: true });
      visualViewport.dispatchEvent(new Event("resize"));
    }, height);
    await eventually(async () => {
      const { y } = await tab.centre("button", "Next");
      assert(height - 60 < y && y < height, `${y} of ${height}`);
    });
  }
  await tab.close(SINGLE_FILE);
});
