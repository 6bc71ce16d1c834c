// The time that the app takes for a frame of a lesson and of each starter, in Chromium with its CPU slowed four times.
// scripts/measure.sh runs this; docs/performance.md gives the method.

import { Tab, click, launch, serve } from "../tests/browser/browser.mjs";

const FRAMES = 240;
const LESSONS = ["step", "boxes", "game"];
const STARTERS = ["Circles and a box", "Ghost chase", "Breakout", "UFO shooter", "Flapping bird", "Platformer"];

function timeFrames() {
  const request = requestAnimationFrame.bind(window);
  window.frameTimes = [];
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      const start = performance.now();
      draw(time);
      window.frameTimes.push(performance.now() - start);
    });
}

async function measure(tab, name) {
  await tab.devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await tab.page.evaluate(() => (window.frameTimes = []));
  while ((await tab.page.evaluate(() => window.frameTimes.length)) < 2 * FRAMES) await new Promise((resolve) => setTimeout(resolve, 500));
  const times = (await tab.page.evaluate(() => window.frameTimes)).slice(-FRAMES).toSorted((a, b) => a - b);
  await tab.devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  console.log(`| ${name} | ${times[FRAMES / 2].toFixed(1)} | ${times[FRAMES * 0.95].toFixed(1)} |`);
}

const [host, browser] = [await serve(), await launch()];
// The tab skips its drawing. A real device has a GPU for that, and here the cores that are being timed would do it.
const tab = await Tab.open(browser, host.url, { before: timeFrames });
const go = (address) => tab.page.evaluate((address) => (location.hash = address), address);
console.log("\n| | Median, ms | 95th percentile, ms |\n|---|---|---|");
for (const lesson of LESSONS) {
  await go(`${lesson}/recap`);
  await tab.settle();
  if (await tab.page.getByRole("button", { name: "Play", exact: true }).count()) await click(tab, "Play");
  await measure(tab, `\`${lesson}\``);
}
for (const starter of STARTERS) {
  await go("studio");
  await click(tab, starter);
  await measure(tab, starter);
}
await browser.close();
host.close();
