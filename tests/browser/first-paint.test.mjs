import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT, Tab, launch, serve } from "./browser.mjs";

const browser = await launch();
after(() => browser.close());

/** Opens an address on a host that keeps the wasm back until `release` is called. */
async function beforeTheWasm(address, options = {}) {
  const host = await serve();
  after(host.close);
  let release;
  const isReleased = new Promise((resolve) => (release = resolve));
  let askedForWasm;
  const isAskedFor = new Promise((resolve) => (askedForWasm = resolve));
  host.change = async (name, bytes) => {
    if (name.endsWith(".bin")) await Promise.all([askedForWasm(), isReleased]);
    return bytes;
  };
  const tab = await Tab.open(browser, host.url + address, { isReady: false, ...options });
  await isAskedFor;
  return { tab, host, release };
}

test("a step's text and figure show before the wasm, where the app then puts them", async () => {
  const { tab, host, release } = await beforeTheWasm("#direction/triangle");
  await tab.says("#preview .words", /Two lengths make a triangle.*distance = 400/s);
  await tab.says("#preview .picture svg", /dx = 320/);
  const title = await tab.page.locator("#preview h2").boundingBox();
  const picture = await tab.page.locator("#preview .picture").boundingBox();

  release();
  await tab.ready();
  assert.equal(await tab.page.textContent("#preview"), "");
  await tab.says("#step-title", /Two lengths/);
  const canvas = await tab.page.getByRole("img", { name: /^Figure/ }).boundingBox();
  const menu = await tab.page.getByRole("button", { name: "Step 5 of 14" }).boundingBox();
  for (const side of ["x", "y", "width"]) assert(Math.abs(canvas[side] - picture[side]) < 8, side);
  assert(Math.abs(menu.y + menu.height - title.y) < 16);
  await tab.close(host.url);
});

test("the preview follows a step's number, the language and the home screen", async () => {
  for (const [address, words] of [
    ["?lang=ja#jump/4", /てっぺんのフレーム/],
    ["#jump", /A character that jumps/],
    ["", /See the maths that moves a game.*Pythagoras/s],
  ]) {
    const { tab } = await beforeTheWasm(address);
    await tab.says("#preview .words", words);
    assert(await tab.page.locator("#preview svg").first().isVisible());
    await tab.page.context().close();
  }
});

test("a question has no preview to give its answer away, and a shared link says what is coming", async () => {
  const code = String(execFileSync(join(ROOT, "target/debug/ugoki"), ["link", "jump"])).trim();
  for (const [address, words] of [["#jump/predict-top", /See the maths/], [`#${code}`, /shared with you/]]) {
    const { tab } = await beforeTheWasm(address);
    await tab.says("#tagline", words);
    assert(await tab.page.locator("#progress").isVisible());
    assert.equal(await tab.page.textContent("#preview"), "");
    await tab.page.context().close();
  }
});

test("with reduced motion, a step that would play by itself waits", async () => {
  for (const [reducedMotion, button] of [["no-preference", "Pause"], ["reduce", "Play"]]) {
    const { tab, host, release } = await beforeTheWasm("#camera", { reducedMotion });
    release();
    await tab.ready();
    await tab.centre("button", button);
    await tab.close(host.url);
  }
});
