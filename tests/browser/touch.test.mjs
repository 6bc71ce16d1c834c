import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SINGLE_FILE, TABLET, Tab, between, eventually, launch } from "./browser.mjs";

const browser = await launch();
after(() => browser.close());
const open = (fragment, options) => Tab.open(browser, SINGLE_FILE + fragment, { ...TABLET, ...options });
const x = async (tab) => Number((await tab.readouts()).x);

test("one thumb holds right while the other taps jump", async () => {
  const tab = await open("#jump/7");
  await tab.page.getByRole("slider", { name: /^key_tilt/ }).fill("0.06");
  await tab.finger(1, await tab.centre("button", "Right"));
  await tab.tap("Jump");
  await eventually(async () => assert.notEqual((await tab.readouts()).phase, "ready"));
  await tab.reads("phase", "ready");
  const onLanding = await x(tab);
  await eventually(async () => assert((await x(tab)) > onLanding, "the other thumb let go of this one's key"));
  await tab.finger(1);
  await tab.page.waitForSelector("#caption[aria-busy=false]", { state: "attached" });
  await tab.close(SINGLE_FILE);
});

test("a pinch zooms the figure and not the page, and a finger drags a handle", async () => {
  const tab = await open("#direction/3");
  const [ship, target] = [await tab.centre("img", "The ship"), await tab.centre("img", "The target")];
  for (const reach of [30, 45, 60]) {
    await tab.finger(1, { x: target.x - reach, y: target.y - 80 });
    await tab.finger(2, { x: target.x + reach, y: target.y - 80 });
  }
  await tab.finger(1);
  await tab.finger(2);
  await eventually(async () => assert(Math.abs((await tab.centre("img", "The target")).y - (target.y + 80)) < 3));
  assert.equal(await tab.page.evaluate(() => visualViewport.scale), 1);
  await tab.tap("Fit");
  await eventually(async () => assert.deepEqual(await tab.centre("img", "The target"), target));

  for (const share of [1, 0.8, 0.5]) await tab.finger(1, between(ship, target, share));
  await tab.finger(1);
  await eventually(async () => assert(Math.abs((await tab.readouts()).distance - 200) < 2));
  await tab.close(SINGLE_FILE);
});

test("a value is set with no keyboard", async () => {
  const tab = await open("#direction/3");
  for (const key of [/^target_x/, "8", "0", "Change the sign", "OK"]) await tab.tap(key);
  // dx = −180 and dy = 240.
  await tab.reads("distance", 300);
  assert.equal(await tab.page.evaluate(() => document.activeElement.tagName), "CANVAS");
  await tab.close(SINGLE_FILE);
});

function lean(tab, beta, gamma) {
  return tab.page.evaluate((angles) => dispatchEvent(new DeviceOrientationEvent("deviceorientation", angles)), { beta, gamma });
}

test("tilting the device drives tilt, whichever way up it is held", async () => {
  const tab = await open("#jump/7");
  const tilt = tab.page.getByRole("slider", { name: /^tilt/ });
  for (const [turned, beta, gamma, expected] of [[0, 0, 30, "0.5"], [90, -30, 0, "-0.5"], [-90, -90, 0, "1"]]) {
    await tab.page.evaluate((value) => Object.defineProperty(window, "orientation", { value, configurable: true }), turned);
    await lean(tab, beta, gamma);
    await eventually(async () => assert.equal(await tilt.inputValue(), expected));
  }
  await tab.reads("x", 600);
  await tab.tap("Tilt this device");
  await eventually(async () => assert.equal(await tilt.inputValue(), "0"));
  await tab.close(SINGLE_FILE);
});

test("where tilt needs permission, it is asked for inside the tap, and a refusal is explained", async () => {
  const before = () => {
    addEventListener("touchend", () => (window.isInTap = true), { capture: true });
    addEventListener("touchend", () => setTimeout(() => (window.isInTap = false)));
    DeviceOrientationEvent.requestPermission = async () => ((window.askedInTap = window.isInTap), "denied");
  };
  const tab = await open("#jump/7", { before });
  await tab.tap("Tilt this device");
  await tab.says("#controls", /did not allow Ugoki to read the tilt/);
  assert.equal(await tab.page.evaluate(() => window.askedInTap), true);
  await tab.close(SINGLE_FILE);
});
