import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { Tab, eventually, launch, launchOptions, serve } from "./browser.mjs";

const browser = await launch();
after(() => browser.close());

async function site() {
  const host = await serve();
  after(host.close);
  return host;
}

const isInstalled = (tab) => tab.page.waitForFunction(() => navigator.serviceWorker.controller);

async function moveTarget(tab) {
  await tab.page.getByRole("slider", { name: /^target_x/ }).fill("100");
  await tab.reads("distance", 240);
}

test("after one visit to a sub-path, the app and the book work with the host gone", async () => {
  const host = await site();
  const context = await chromium.launchPersistentContext("", { ...launchOptions(), locale: "en-GB" });
  after(() => context.close());
  const tab = await Tab.openIn(context, `${host.url}#direction/3`);
  await isInstalled(tab);
  assert.deepEqual((await tab.devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  await moveTarget(tab);
  host.close();
  await tab.devtools.send("Network.clearBrowserCache");
  await tab.reload();
  await tab.reads("distance", 240);

  await tab.page.goto(`${host.url}book/ja/jump.html`);
  await tab.page.locator("#jump-4 a.live").click();
  await tab.ready();
  await tab.says("#topic", /ジャンプ/);
  assert(tab.page.url().endsWith("#jump/top"));
  await tab.close(host.url);
});

test("an update reaches a returning user, waits for one who is busy, and keeps their work", async () => {
  const host = await site();
  const release = (number) => (host.change = (name, bytes) => {
    if (name === "worker.js") return String(bytes).replace(/(version\\": \\")/, `$1${number}`);
    return name === "index.html" ? String(bytes).replace("<body>", `<body data-release="${number}">`) : bytes;
  });
  const tab = await Tab.open(browser, `${host.url}#direction/3`);
  const runs = (number) => tab.page.waitForSelector(`[data-ready] [data-release="${number}"]`, { state: "attached" });
  await isInstalled(tab);
  await moveTarget(tab);

  release(2);
  await tab.page.reload();
  await runs(2);
  await tab.reads("distance", 240);

  await tab.page.keyboard.press("q");
  release(3);
  await tab.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await tab.page.getByRole("button", { name: "Update now" }).click();
  await runs(3);
  await tab.reads("distance", 240);
  assert.equal((await tab.page.evaluate(() => caches.keys())).length, 1);
  await tab.close(host.url);
});

test("the page shows progress while the wasm is on its way, and says so if it never comes", async () => {
  const host = await site();
  let cut;
  const isCut = new Promise((resolve) => (cut = resolve));
  async function* half(bytes) {
    yield bytes.subarray(0, bytes.length / 2);
    await isCut;
  }
  host.change = (name, bytes) => (name.endsWith(".bin") ? half(bytes) : bytes);
  const tab = await Tab.open(browser, host.url, { isReady: false });
  await eventually(async () => assert.equal(Number(await tab.page.getAttribute("#progress", "value")).toFixed(2), "0.50"));
  assert(await tab.page.getByRole("heading", { name: "Ugoki" }).isVisible());
  assert.equal(await tab.page.getAttribute("html", "data-ready"), null);

  cut();
  await tab.says("#status", /could not be downloaded/);
  host.change = (_, bytes) => bytes;
  await tab.page.getByRole("button", { name: "Try again" }).click();
  await tab.ready();
  await tab.page.context().close();
});

test("two tabs lose nothing of each other's", async () => {
  const host = await site();
  const first = await Tab.open(browser, `${host.url}#direction/3`);
  const second = await Tab.openIn(first.page.context(), `${host.url}#jump`);
  await second.page.keyboard.press("n");
  await moveTarget(first);
  await second.says("#step-title", /One variable/);
  await first.reload();
  await second.page.goto(host.url);
  await second.reload();
  await second.page.keyboard.press("1");
  await second.reads("distance", 240);
  await second.page.keyboard.press("5");
  await second.says("#step-title", /One variable/);
  await first.close(host.url);
});

test("without WebGL, or without scripts, the site offers the book", async () => {
  const [host, plain] = [await site(), await launch(["--disable-3d-apis"])];
  after(() => plain.close());
  for (const [javaScriptEnabled, problem] of [[true, /WebGL is off or missing/], [false, /need JavaScript/]]) {
    const tab = await Tab.open(plain, host.url, { isReady: false, javaScriptEnabled });
    await eventually(async () => assert.match(await tab.page.innerText("#splash"), problem));
    await tab.page.getByRole("link", { name: "Read the lessons as a book" }).click();
    await tab.page.getByRole("link", { name: "A character that jumps" }).click();
    await tab.says("#jump-1 h2", /A character that jumps/);
    await tab.close(host.url);
  }
});
