import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { ROOT, Tab, click, drop, eventually, launch, serve, storedWorks, writeCode } from "./browser.mjs";

const [browser, host] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(host.close));

const CODE = "def hit(x1, y1, r1, x2, y2, r2):\n    return ";
const open = (fragment, options) => Tab.open(browser, host.url + fragment, { serviceWorkers: "block", ...options });
const holds = (tab, contents) => eventually(async () => assert.deepEqual((await storedWorks(tab)).map((work) => work.content).sort(), contents));

async function editing(tab, code) {
  await click(tab, "Code");
  await writeCode(tab, code);
  return tab;
}

function exportOf(contents) {
  const work = (content, index) => ({ id: `${index}`, slot: "page", name: `Page ${index}`, created: 1, changed: 1, is_in_bin: false, history: [[`${index}`, 1]], content });
  return JSON.stringify({ format: "ugoki-progress", version: 2, works: { items: contents.map(work) } });
}

async function importFile(tab, text) {
  await tab.page.setInputFiles("#picker", { name: "export.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await tab.says("#controls", /has been added/);
}

test("progress 1 is taken over from localStorage, and an older tab destroys nothing", async () => {
  const sample = await readFile(`${ROOT}/tests/samples/progress-1-making.json`, "utf8");
  const released = Object.values(JSON.parse(sample).drafts).map((draft) => draft.value);
  const tab = await open("");
  const saveAsOlderTab = (text) => tab.page.evaluate((text) => localStorage.setItem("ugoki/progress.json", text), text);
  await saveAsOlderTab(sample);
  await tab.reload();
  await holds(tab, released.toSorted());
  assert.equal(await tab.page.evaluate(() => localStorage["ugoki/progress.json"]), sample);
  await tab.says("#controls", /saved only in this browser/);

  const drafts = { map: { changed: 4e12, value: "PG\nBB" } };
  await saveAsOlderTab(JSON.stringify({ format: "ugoki-progress", version: 1, cleared: 3e12, drafts }));
  await tab.reload();
  await holds(tab, [...released, "PG\nBB"].sort());
  await tab.close(host.url);
});

test("thirty megabytes of work are kept", async () => {
  const tab = await open("");
  await importFile(tab, exportOf(["a", "b", "c"].map((letter) => letter.repeat(10_000_000))));
  await eventually(async () => assert.equal((await storedWorks(tab, 1)).length, 3));
  await tab.reload();
  await click(tab, "My work");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), click(tab, "Save as a file: Page 2")]);
  assert.ok(String(await readFile(await download.path())) === "c".repeat(10_000_000));
  await tab.close(host.url);
});

test("an edit just before a reload is kept, though its commit never ends", async () => {
  const tab = await open("#circles");
  await tab.page.evaluate(() => void (indexedDB.open = () => ({})));
  await editing(tab, `${CODE}True`);
  await tab.settle();
  await tab.reload();
  await holds(tab, [`${CODE}True`]);
  await eventually(async () => assert.deepEqual(await tab.page.evaluate(() => Object.keys(localStorage)), ["ugoki/settings"]));
  await tab.close(host.url);
});

test("two tabs that edit the same code keep both", async () => {
  const first = await editing(await open("#circles"), `${CODE}0`);
  await holds(first, [`${CODE}0`]);
  const second = await Tab.openIn(first.page.context(), `${host.url}#circles`);
  // Tabs keep up with each other, so a conflict needs one that is cut off for a while.
  await second.page.evaluate(() => void (indexedDB.open = undefined));
  await editing(second, `${CODE}2`);
  await second.centre("button", "Not saved");
  await first.page.bringToFront();
  await writeCode(first, `${CODE}1`);
  await holds(first, [`${CODE}1`]);
  await second.page.bringToFront();
  await second.page.evaluate(() => delete indexedDB.open);
  await writeCode(second, `${CODE}3`);
  await second.says("#controls", /Both versions are in My work/);
  await holds(second, [`${CODE}1`, `${CODE}3`]);
  await first.close(host.url);
});

test("past the quota, work is flagged and can be exported, and is saved once there is room", async () => {
  // Chromium remembers how much room there was, so the quota is set before the first save.
  const [tab, origin] = [await open("icon.svg", { isReady: false }), new URL(host.url).origin];
  await tab.devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 200_000 });
  await tab.page.goto(`${host.url}#circles`);
  await tab.ready();
  await editing(tab, `${CODE}0`);
  await holds(tab, [`${CODE}0`]);
  const large = crypto.getRandomValues(new Uint32Array(16_000)).join("");
  await importFile(tab, exportOf([large]));
  await click(tab, "Not saved");
  await tab.says("#controls", /Not saved · Page/);
  const [download] = await Promise.all([tab.page.waitForEvent("download"), click(tab, "Export everything")]);
  assert.ok(String(await readFile(await download.path())).includes(large));

  await tab.devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await click(tab, "Make a copy: Page 0");
  await holds(tab, [large, large, `${CODE}0`].sort());
  await eventually(async () => assert.doesNotMatch(await tab.page.textContent("#controls"), /Not saved ·/));
  await tab.close(host.url);
});

test("the browser is asked to keep the work once there is some", async () => {
  const before = () => (StorageManager.prototype.persist = async () => (globalThis.wasAsked = true));
  const tab = await open("#game/8", { before });
  await click(tab, "Edit the map");
  assert.equal(await tab.page.evaluate("globalThis.wasAsked"), undefined);
  await drop(tab, "level.txt", Buffer.from("PG\nBB"));
  await tab.page.waitForFunction("globalThis.wasAsked");
  await tab.close(host.url);
});
