import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT, SINGLE_FILE, Tab, click, drop, eventually, launch, serve } from "./browser.mjs";

const browser = await launch();
const host = await serve();
after(() => browser.close().then(host.close));

const ugoki = (...args) => execFileSync(join(ROOT, "target/debug/ugoki"), args).toString().trim();

test("a link from the desktop opens the same numbers, and leaves the student's own alone", async () => {
  const tab = await Tab.open(browser, `${host.url}#direction/1`);
  await tab.page.keyboard.press("ArrowRight");
  await tab.reads("dx", 330);
  for (const [lesson, set] of [["step", "target_x=-0.1"], ["scroll", "tile=17.3"], ["direction", "y=1e-7"]]) {
    const link = ugoki("link", lesson, "--set", set, "--note", "<img src=x> 見て", "--app", host.url);
    await tab.page.goto(link);
    const [first] = JSON.parse(ugoki("trace", lesson, "--set", set, "--format", "json"));
    for (const [key, value] of Object.entries(first)) await tab.reads(key, value);
    await tab.says("#step-text", /<img src=x> 見て/);
    assert.equal(tab.page.url(), link);
  }
  await tab.reload();
  await tab.reads("dx", 320);
  const whole = tab.page.url();
  await click(tab, "My own work");
  await tab.reads("dx", 330);
  await tab.page.goto(whole.slice(0, -20));
  await tab.says("#controls", /cut short/);
  await tab.close(host.url);
});

test("zbar reads the QR code from a screenshot of presenter mode", async () => {
  const tab = await Tab.open(browser, `${host.url}#jump/4`, { viewport: { width: 1024, height: 768 }, colorScheme: "dark", draws: true });
  const isFull = (is) => eventually(async () => assert.equal(await tab.page.evaluate("!!document.fullscreenElement"), is));
  await click(tab, "Present");
  await isFull(true);
  await click(tab, "QR code");
  const link = await eventually(async () => {
    const input = await tab.page.screenshot();
    return execFileSync("zbarimg", ["--quiet", "--raw", "png:-"], { input, stdio: "pipe" }).toString().trim();
  });
  assert(link.startsWith(`${host.url}#UGOKI1-`));
  assert.equal(JSON.parse(ugoki("trace", link, "--format", "json"))[18].height, 180);

  await tab.page.evaluate("document.exitFullscreen()");
  await isFull(false);
  await tab.centre("button", "Present");
  await tab.close(host.url);
});

test("the single file opens a dropped scene, and a page in Shift_JIS", async () => {
  const tab = await Tab.open(browser, SINGLE_FILE);
  await drop(tab, "scene.txt", await readFile(join(ROOT, "tests/samples/scene-1.txt")));
  await tab.reads("offset_x", 36);
  await drop(tab, "page.md", execFileSync("iconv", ["-f", "UTF-8", "-t", "CP932", join(ROOT, "tests/samples/page-1.md")]));
  await tab.says("#step-text", /距離は d = 150 です。<script>/);
  await tab.reload();
  await tab.says("#step-title", /円どうし/);
  await click(tab, "Share");
  await tab.centre("button", "Copy the share code");
  await tab.close(SINGLE_FILE);
});
