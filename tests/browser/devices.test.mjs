// What schools' servers and tablets do differently: plain HTTP, sound that needs a gesture, and no network.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { SINGLE_FILE, Tab, click, eventually, launch, launchOptions, serve } from "./browser.mjs";

// A browser trusts 127.0.0.1 as it does HTTPS, so the test's own host is given another name too.
const browser = await launch(["--host-resolver-rules=MAP school.test 127.0.0.1", "--no-proxy-server"]);
const host = await serve();
const plainUrl = host.url.replace("127.0.0.1", "school.test");
after(() => browser.close().then(host.close));

/** Reads the clipboard by pasting in another tab. */
async function pasted(tab) {
  const page = await tab.page.context().newPage();
  await page.setContent("<textarea></textarea>");
  await page.press("textarea", "Control+v");
  const text = await page.inputValue("textarea");
  await page.close();
  return text;
}

test("over plain HTTP, Copy puts the link and the listing on the clipboard", async () => {
  const tab = await Tab.open(browser, `${plainUrl}#circles`);
  assert.equal(await tab.page.evaluate("isSecureContext"), false);
  await click(tab, "Share");
  await click(tab, "Copy the link");
  await tab.centre("button", "Copied");
  assert((await pasted(tab)).startsWith(`${plainUrl}#UGOKI1-`));

  for (const button of ["Close", "Code", "View as: Python", "JavaScript", "Copy"]) await click(tab, button);
  await eventually(async () => assert.match(await pasted(tab), /function hit\(/));

  for (const button of ["View as: JavaScript", "Python", "Python code. Esc leaves it."]) await click(tab, button);
  for (const key of ["Control+a", "Control+c"]) await tab.settle().then(() => tab.page.keyboard.press(key));
  await eventually(async () => assert.match(await pasted(tab), /def hit\(/));
  await tab.close(plainUrl);
});

test("a link that cannot be copied is shown, selected, and is not called copied", async () => {
  const tab = await Tab.open(browser, `${plainUrl}#circles`, { before: () => (document.execCommand = () => false) });
  await click(tab, "Share");
  await click(tab, "Copy the link");
  await tab.page.getByText("did not allow copying").waitFor();
  await tab.page.keyboard.press("Control+c");
  await tab.page.locator("#copy-close").click();
  await tab.resting("Copy the link");
  assert((await pasted(tab)).startsWith(`${plainUrl}#UGOKI1-`));
  await tab.close(plainUrl);
});

/** Records each audio context, and whether an event was being handled when it was made. */
function recordSpeakers() {
  globalThis.speakers = [];
  globalThis.AudioContext = class extends AudioContext {
    constructor() {
      super();
      globalThis.speakers.push(Object.assign(this, { gesture: globalThis.event?.type }));
    }
  };
}

test("sound starts inside a gesture, and again after an interruption", async () => {
  const tab = await Tab.open(browser, `${SINGLE_FILE}#direction`, { before: recordSpeakers });
  const speakersAre = (expected) =>
    eventually(async () => assert.deepEqual(await tab.page.evaluate("speakers.map((each) => `${each.gesture} ${each.state}`)"), expected));
  await tab.page.keyboard.press("ArrowRight");
  await speakersAre(["keydown running"]);
  await tab.page.evaluate("void Object.defineProperty(speakers[0], 'state', { value: 'interrupted' })");
  await tab.page.keyboard.press("ArrowRight");
  await speakersAre(["keydown interrupted", "keydown running"]);
  await tab.close(SINGLE_FILE);
});

test("offline, the site and the book open without their last slash", async () => {
  const gone = await serve();
  const context = await chromium.launchPersistentContext("", { ...launchOptions(), locale: "en-GB" });
  after(() => context.close().then(gone.close));
  const tab = await Tab.openIn(context, gone.url);
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  gone.close();

  await tab.page.goto(`${gone.url}book/en`);
  assert.equal(tab.page.url(), `${gone.url}book/en/`);
  await tab.page.goto(`${gone.url.slice(0, -1)}#jump/4`);
  await tab.ready();
  await eventually(() => assert.equal(tab.page.url(), `${gone.url}#jump/top`));
});
