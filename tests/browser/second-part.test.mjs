import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT, Tab, click, drop, eventually, launch, serve } from "./browser.mjs";

const browser = await launch();
after(() => browser.close());

const isRest = (name) => name.startsWith("rest-");

/** A host that sends half of the second part, and the other half when `release` is called. */
async function slowHost() {
  const host = await serve();
  after(host.close);
  const isReleased = new Promise((resolve) => (host.release = resolve));
  async function* halves(bytes) {
    yield bytes.subarray(0, bytes.length >> 1);
    await isReleased;
    yield bytes.subarray(bytes.length >> 1);
  }
  host.change = (name, bytes) => (isRest(name) ? halves(bytes) : bytes);
  return host;
}

const card = (tab, state) => tab.page.waitForSelector("#waiting", { state });

async function moveTarget(tab) {
  await tab.page.getByRole("slider", { name: /^target_x/ }).fill("100");
  await tab.reads("distance", 240);
}

test("a lesson works before the second part has come, and its Code tab shows the progress", async () => {
  const host = await slowHost();
  const tab = await Tab.open(browser, `${host.url}#direction/3`);
  await moveTarget(tab);
  await card(tab, "hidden");
  await click(tab, "Code");
  await card(tab, "visible");
  await eventually(async () => assert.equal(Number(await tab.page.getAttribute("#waiting progress", "value")).toFixed(2), "0.50"));
  host.release();
  await tab.centre("button", "Python code. Esc leaves it.");
  await card(tab, "hidden");
  await tab.reads("distance", 240);
  await tab.close(host.url);
});

test("a shared scene opens at once, and an address of the studio and a dropped file wait their turn", async () => {
  const host = await slowHost();
  const code = String(execFileSync(join(ROOT, "target/debug/ugoki"), ["link", "direction", "--set", "target_x=100"])).trim();
  const scene = await Tab.open(browser, `${host.url}#${code}`);
  await scene.reads("distance", 240);
  await drop(scene, "hello.py", Buffer.from("print(6 * 7, 'is here')\n"));
  await card(scene, "visible");
  const studio = await Tab.open(browser, `${host.url}#studio`, { isReady: false });
  await card(studio, "visible");

  host.release();
  await scene.says("#controls", /42 is here/);
  await studio.centre("button", "Breakout");
  await scene.close(host.url);
  await studio.close(host.url);
});

test("a download that breaks off loses nothing, and can be tried again", async () => {
  const host = await serve();
  after(host.close);
  host.change = (name, bytes) => (isRest(name) ? bytes.subarray(0, 1000) : bytes);
  const tab = await Tab.open(browser, `${host.url}#direction/3`);
  await moveTarget(tab);
  await click(tab, "Code");
  await tab.says("#waiting", /could not be downloaded/);
  host.change = (_, bytes) => bytes;
  await tab.page.locator("#waiting button").click();
  await tab.centre("button", "Python code. Esc leaves it.");
  await tab.reads("distance", 240);
  await tab.close(host.url);
});

test("if the site is updated before the second part has come, trying again takes up the new version", async () => {
  const host = await serve();
  after(host.close);
  const page = await readFile(join(ROOT, "dist/site/index.html"), "utf8");
  const old = page.replace(/rest-\w+\.bin/, "rest-gone.bin");
  host.change = (name, bytes) => (name === "index.html" ? old : bytes);
  const tab = await Tab.open(browser, `${host.url}#direction/3`);
  await moveTarget(tab);
  await click(tab, "Code");
  await tab.says("#waiting", /could not be downloaded/);
  host.change = (_, bytes) => bytes;
  await Promise.all([tab.page.waitForEvent("load"), tab.page.locator("#waiting button").click()]);
  await tab.ready();
  await tab.reads("distance", 240);
  await click(tab, "Code");
  await tab.centre("button", "Python code. Esc leaves it.");
  await tab.page.context().close();
});
