import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { SINGLE_FILE, Tab, click, drop, eventually, launch, serve, storedWorks, writeCode } from "./browser.mjs";

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const MARKUP = "</title></div><img src=x>&amp;";

const browser = await launch();
const host = await serve();
const folder = await mkdtemp(join(tmpdir(), "ugoki-"));
after(() => Promise.all([browser.close().then(host.close), rm(folder, { recursive: true })]));

const shows = (tab, pattern) => tab.says("#controls", pattern);
const has = (tab, name) => tab.page.getByRole("button", { name, exact: true }).waitFor({ state: "attached" });
const programs = async (tab) => (await storedWorks(tab)).filter(({ slot }) => slot === "program");

async function shareBird(url) {
  const tab = await Tab.open(browser, `${url}#studio`, { draws: true });
  await click(tab, "Flapping bird");
  await click(tab, "Share");
  return tab;
}

/** Saves the HTML file from the Share dialog, and returns its address. */
async function saveHtml(tab, name) {
  const [download] = await Promise.all([tab.page.waitForEvent("download"), click(tab, "Save one HTML file")]);
  assert.match(download.suggestedFilename(), /\.ugoki\.html$/);
  await download.saveAs(join(folder, name));
  return pathToFileURL(join(folder, name)).href;
}

test("a starter's QR code opens on a phone as a game, which is kept only when it is asked to be", async () => {
  const author = await shareBird(host.url);
  await click(author, "QR code");
  const link = await eventually(async () => {
    const input = await author.page.screenshot();
    return execFileSync("zbarimg", ["--quiet", "--raw", "png:-"], { input, stdio: "pipe" }).toString().trim();
  });
  await author.close(host.url);

  const tab = await Tab.open(browser, link, PHONE);
  await shows(tab, /Flapping bird/);
  await tab.tap("Play");
  await has(tab, "Key: Space");
  await tab.reload();
  await has(tab, "Play");
  assert.equal(tab.page.url(), link);
  await tab.tap("See inside");
  await has(tab, "main.py");
  assert.deepEqual(await programs(tab), []);

  await tab.tap("Keep a copy");
  await eventually(async () => assert.deepEqual((await programs(tab)).map(({ name }) => name), ["Flapping bird (copy)"]));
  await eventually(() => assert.match(tab.page.url(), /#studio\/./));
  await tab.page.goBack();
  await has(tab, "See inside");
  await tab.close(host.url);
});

test("a link that is followed over one's own program leaves it, and Back returns to it", async () => {
  const tab = await shareBird(host.url);
  const link = await tab.page.locator("#controls").getByText(/#UGOKI1-/).textContent();
  await click(tab, "Close");
  await writeCode(tab, "print('mine')");
  await tab.page.locator("#controls").getByText("mine", { exact: true }).waitFor({ state: "attached" });
  await tab.page.goto(link);
  await click(tab, "Play");
  await has(tab, "Pause");
  await tab.page.goBack();
  await click(tab, "Run");
  await tab.page.locator("#controls").getByText("mine", { exact: true }).waitFor({ state: "attached" });
  await eventually(async () => assert.deepEqual((await programs(tab)).map(({ content }) => content.includes("mine")), [true]));
  await tab.page.goto(link.slice(0, -20));
  await shows(tab, /cut short/);
  await tab.close(host.url);
});

test("the site makes one HTML file that plays offline", async () => {
  const author = await shareBird(host.url);
  const file = await saveHtml(author, "bird.html");
  await author.close(host.url);
  const tab = await Tab.open(browser, file, { offline: true });
  await click(tab, "Play");
  await has(tab, "Pause");
  await tab.reload();
  await click(tab, "See inside");
  await has(tab, "Keep a copy");
  await tab.close(file);
});

test("markup in a title, an author and a source stays text, through an HTML file that is made from another", async () => {
  const files = [{ path: "main.py", text: `print("${MARKUP}!")` }];
  const stored = { format: "ugoki-project", version: 1, name: MARKUP, author: MARKUP, main: "main.py", files };
  let tab = await Tab.open(browser, SINGLE_FILE);
  let home = SINGLE_FILE;
  await drop(tab, "game.ugoki.json", Buffer.from(JSON.stringify(stored)));
  for (const name of ["first.html", "second.html"]) {
    await click(tab, "See inside");
    await click(tab, "Share");
    const file = await saveHtml(tab, name);
    await tab.close(home);
    [tab, home] = [await Tab.open(browser, file, { offline: true }), file];
    await click(tab, "Play");
    for (const words of [`by ${MARKUP}`, `${MARKUP}!`]) await tab.page.locator("#controls").getByText(words, { exact: true }).waitFor({ state: "attached" });
    assert.equal(await tab.page.title(), `${MARKUP} · Ugoki`);
    assert.equal(await tab.page.locator("img").count(), 0);
  }
  await tab.close(home);
});

test("a clicker stops a presented game, and leaving full screen ends presenting", async () => {
  const tab = await Tab.open(browser, `${SINGLE_FILE}#studio`);
  await click(tab, "Flapping bird");
  await click(tab, "Present");
  await has(tab, "Stop presenting");
  await eventually(async () => assert.ok(await tab.page.evaluate("!!document.fullscreenElement")));
  await tab.page.keyboard.press("PageDown");
  await shows(tab, /PageDown goes one frame on/);
  await tab.page.keyboard.press("m");
  await shows(tab, /What happens next\?/);
  await tab.page.evaluate("document.exitFullscreen()");
  await has(tab, "Present");
  await tab.close(SINGLE_FILE);
});
