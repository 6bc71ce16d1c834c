import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { ROOT, Tab, click, drop, launch, serve } from "./browser.mjs";

const browser = await launch();
const host = await serve();
const folder = await mkdtemp(join(tmpdir(), "ugoki-"));
after(() => Promise.all([browser.close().then(host.close), rm(folder, { recursive: true })]));

/** What axe-core finds with all of its default rules, a line each. */
async function faults(page, where) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations.map(({ id, nodes }) => `${where}: ${id} in ${nodes.length}, such as ${nodes[0].html.slice(0, 200)} ${nodes[0].any[0]?.message ?? ""}`);
}

async function faultsOfFile(path, colorScheme = "light") {
  const page = await browser.newPage({ colorScheme });
  await page.goto(pathToFileURL(path).href);
  return faults(page, path).finally(() => page.close());
}

async function faultsOfSheet(tab, button) {
  const [sheet] = await Promise.all([tab.page.waitForEvent("popup"), click(tab, button)]);
  await sheet.waitForSelector("table");
  return faults(sheet, button).finally(() => sheet.close());
}

test("axe-core finds nothing in the page, while it loads or on any kind of screen", async () => {
  const found = [];
  let release;
  const isReleased = new Promise((resolve) => (release = resolve));
  host.change = (name, bytes) => (name.endsWith(".bin") ? isReleased.then(() => bytes) : bytes);
  const tab = await Tab.open(browser, `${host.url}#direction/triangle`, { isReady: false });
  await tab.says("#preview", /Two lengths/);
  found.push(...(await faults(tab.page, "the preview")));
  release();
  await tab.ready();
  for (const address of ["", "direction/triangle", "circles/task-1", "studio", "python", "teachers"]) {
    await tab.page.evaluate((address) => (location.hash = address), address);
    await tab.page.waitForSelector("#waiting", { state: "hidden" });
    await tab.settle();
    found.push(...(await faults(tab.page, `#${address}`)));
  }
  await drop(tab, "class.json", await readFile(join(ROOT, "tests/samples/class-1.json")));
  await tab.page.getByRole("button", { name: "Slips to print", disabled: false }).waitFor({ state: "attached" });
  found.push(...(await faults(tab.page, "a class")), ...(await faultsOfSheet(tab, "Slips to print")));
  await tab.page.evaluate(() => (location.hash = ""));
  await click(tab, "My progress");
  found.push(...(await faults(tab.page, "a dialog")), ...(await faultsOfSheet(tab, "Result sheet")));
  assert.deepEqual(found, []);
  await tab.close(host.url);
});

test("axe-core finds nothing in the book or on a worksheet", async () => {
  const found = [];
  const book = join(ROOT, "dist/site/book");
  const all = (await readdir(book, { recursive: true })).filter((name) => name.endsWith(".html"));
  const sample = ["index.html", "en/index.html", "en/direction.html", "ja/jump.html", "ja/game.html"];
  for (const name of process.env.UGOKI_EVERY_PAGE ? all : sample) found.push(...(await faultsOfFile(join(book, name))));
  found.push(...(await faultsOfFile(join(book, "ja/circles.html"), "dark")));
  const sheet = join(folder, "sheet.html");
  execFileSync(join(ROOT, "target/debug/ugoki"), ["worksheet", "circles", "--lang", "ja", "-o", sheet]);
  found.push(...(await faultsOfFile(sheet)));
  assert.deepEqual(found, []);
});
