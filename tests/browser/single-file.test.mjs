import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT, SINGLE_FILE, Tab, between, eventually, launch } from "./browser.mjs";

const browser = await launch();
after(() => browser.close());
const open = (fragment, options) => Tab.open(browser, SINGLE_FILE + fragment, { offline: true, ...options });

async function dragTo250(tab) {
  const [ship, target] = [await tab.centre("img", "The ship"), await tab.centre("img", "The target")];
  // The mouse moves by whole pixels, so it aims at the nearest point of the grid.
  await tab.page.getByRole("button", { name: "The grid" }).dispatchEvent("click");
  await tab.page.getByRole("button", { name: "The grid", pressed: true }).waitFor();
  await tab.drag(target, { x: between(ship, target, 150 / 320).x, y: between(ship, target, 200 / 240).y });
  await tab.reads("distance", 250);
}

test("from file://, dragging a handle changes the caption and the step's text", async () => {
  const tab = await open("#direction/3");
  await tab.says("#caption", /Sides of 320 and 240 put the target 400 px away/);
  await dragTo250(tab);
  await tab.says("#caption", /Sides of 150 and 200 put the target 250 px away/);
  await tab.says("#step-text", /distance = 250/);
  await tab.close(SINGLE_FILE);
});

test("the address follows the step, and Back, Forward and reload follow the address", async () => {
  const tab = await open("");
  const isAt = (fragment) => eventually(() => assert.equal(tab.page.url(), SINGLE_FILE + fragment));
  const steps = [["1", ""], ["n", "/positions"], ["n", "/predict-origin"], ["n", "/origin"], ["n", "/vector"], ["PageDown", "/triangle"]];
  for (const [key, step] of steps) {
    await tab.page.keyboard.press(key);
    await isAt(`#direction${step}`);
  }
  await tab.says("#step-title", /Two lengths/);
  await dragTo250(tab);
  await tab.page.goBack();
  await tab.says("#step-title", /vector/);
  await tab.page.goForward();
  await tab.says("#step-title", /Two lengths/);
  await tab.reads("distance", 250);
  await tab.reload();
  await tab.reads("distance", 250);

  await tab.page.goto(`${SINGLE_FILE}#jmup<b>`);
  await tab.says("#controls", /There is no lesson “jmup<b>”/);
  await isAt("");
  await tab.page.goto(`${SINGLE_FILE}?lang=ja#jump/2`);
  await tab.says("#topic", /ジャンプ/);
  assert.equal(await tab.page.getAttribute("html", "lang"), "ja");
  await tab.close(SINGLE_FILE);
});

test("a run gives the same numbers as ugoki trace, to the last digit", async () => {
  const runs = {
    direction: ["target_x=-123.456", "target_y=77.7"],
    step: ["speed=1.37", "target_x=333.3", "target_y=-41"],
    circles: ["vx2=-3.3", "y2=171.1"],
    boxes: ["px=12.5"],
    jump: ["up_speed=3.3", "tilt=0.07"],
    scroll: ["player_x=433.3"],
  };
  for (const [lesson, set] of Object.entries(runs)) {
    const at = { jump: ["2:jump"], scroll: ["3-30:right", "20:jump"] }[lesson] ?? [];
    const args = [...set.flatMap((one) => ["--set", one]), ...at.flatMap((one) => ["--at", one])];
    const ugoki = process.env.UGOKI ?? join(ROOT, "target/debug/ugoki");
    const rows = JSON.parse(execFileSync(ugoki, ["trace", lesson, ...args, "--frames", "40", "--format", "json"]));
    const listing = execFileSync(ugoki, ["list", lesson, "--lang", "en"]).toString();
    const defaults = [...listing.matchAll(/^ {2}(\w+) .*\n.*default ([^;]+);/gm)].map(([, key, value]) => `${key}=${value}`);

    // The browser plays 35 frames from a saved place, and five more by the keyboard.
    const place = { step: 1, set: [...defaults, ...set], at, frame: 35 };
    const saved = JSON.stringify({ format: "ugoki-progress", version: 1, places: { [lesson]: { changed: 1, value: place } } });
    const tab = await open(`#${lesson}/1`, { before: `localStorage.setItem("ugoki/progress.json", ${JSON.stringify(saved)})` });
    for (let frame = 35; frame < 40; frame += 1) await tab.page.keyboard.press(".");
    await tab.reads("frame", 40);
    assert.deepEqual(await tab.readouts(), Object.fromEntries(Object.entries(rows[40]).map(([key, value]) => [key, String(value)])));
    await tab.close(SINGLE_FILE);
  }
});

test("a screen reader can work the sliders and buttons", async () => {
  const tab = await open("#direction/3");
  await tab.page.getByRole("slider", { name: /^target_x/ }).fill("100");
  await tab.reads("distance", 240);
  await tab.page.getByRole("button", { name: "Next", exact: true }).dispatchEvent("click");
  await tab.says("#step-title", /Twice as far/);
  await tab.close(SINGLE_FILE);
});

test("Space and the arrows never scroll the page, and a hidden tab pauses", async () => {
  const tab = await open("#direction/recap");
  await tab.page.evaluate(() => addEventListener("keydown", (event) => (window.unclaimed ||= !event.defaultPrevented)));
  for (const key of ["ArrowDown", "ArrowUp", "ArrowLeft", "ArrowRight", "End", "Home", "Space"]) await tab.page.keyboard.press(key);
  assert.equal(await tab.page.evaluate(() => window.unclaimed), false);

  await eventually(() => tab.centre("button", "Pause"));
  await tab.page.evaluate(() => {
    for (const value of [true, false]) {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }
  });
  await eventually(() => tab.centre("button", "Play"));
  await tab.close(SINGLE_FILE);
});

test("a lost WebGL context comes back with the run and its undo", async () => {
  const tab = await open("#direction/3", { draws: true });
  await dragTo250(tab);
  const lost = await tab.page.$("canvas");
  await lost.evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await tab.page.waitForFunction((old) => !old.isConnected && document.activeElement.tagName === "CANVAS", lost);
  await tab.page.keyboard.press("Control+z");
  await tab.reads("distance", 400);
  assert((await tab.page.screenshot()).length > 50_000, "the canvas is blank");
  await tab.close(SINGLE_FILE);
});

test("after a panic it starts again where it was, even with storage blocked", async () => {
  const before = () => {
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get: () => { throw new DOMException("", "SecurityError"); } });
  };
  const tab = await open("#direction/3", { before });
  await tab.says("#controls", /cannot be saved/);
  await tab.page.keyboard.press("Escape");
  await dragTo250(tab);
  // eframe panics when it cannot read the clock.
  const panic = () => tab.page.evaluate(() => {
    const clock = performance;
    window.performance = undefined;
    return new Promise((resolve) => addEventListener("error", () => resolve(void (window.performance = clock)), { once: true }));
  });
  await panic();
  await tab.says("#controls", /has started again where you were/);
  await tab.reads("distance", 250);
  assert.match(tab.errors.join(), /panicked/);

  // If it keeps happening, it lets the values go, and then says so and offers the book.
  await panic();
  await tab.reads("distance", 400);
  await panic();
  await tab.says("#status", /keeps stopping/);
  await tab.page.getByRole("link", { name: "Read the lessons as a book" }).waitFor();
  await tab.page.context().close();
});

test("without WebGL it says so, in Japanese too, and the book is inside the file", async () => {
  const plain = await launch(["--disable-3d-apis"]);
  after(() => plain.close());
  const tab = await Tab.open(plain, SINGLE_FILE, { offline: true, isReady: false, locale: "ja-JP" });
  await tab.says("#status", /WebGL が無効/);
  await tab.page.getByRole("link", { name: "読み物版でレッスンを読む" }).click();
  await tab.says("#direction-4", /θ = 36.87°/);
  await tab.close(SINGLE_FILE);
});
