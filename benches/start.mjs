// Time until `data-ready`, beside a bare eframe page. docs/performance.md gives the method.
//   scripts/build-web && scripts/build_bare_page.py && node benches/start.mjs

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, SINGLE_FILE, launch, serve } from "../tests/browser/browser.mjs";

const ROUNDS = 9;
const BARE = join(ROOT, "target/wasm/bare");

function noteWhenReady() {
  window.readyAt = new Promise((resolve) => {
    // A task later, so that the first frame has been painted too.
    const check = () => document.documentElement.hasAttribute("data-ready") && setTimeout(() => resolve(performance.now()));
    new MutationObserver(check).observe(document, { attributes: true, subtree: true });
  });
}

/**
 * In a new browser, so that nothing is cached or compiled already.
 * @param {string} url
 * @param {number} megabits A second; 0 for no limit.
 * @returns {Promise<number>} Milliseconds.
 */
async function timeToReady(url, megabits) {
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "ja-JP" });
  if (megabits) {
    const speed = { downloadThroughput: (megabits * 1e6) / 8, uploadThroughput: -1 };
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 50, ...speed });
  }
  await page.addInitScript(noteWhenReady);
  await page.goto(url);
  const milliseconds = await page.evaluate(() => window.readyAt);
  await browser.close();
  return milliseconds;
}

/** @param {number[]} times */
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

const [site, bareSite] = [await serve(), await serve(BARE)];
const bareFile = pathToFileURL(join(BARE, "single.html")).href;
for (const [name, ours, bare, megabits] of [
  ["single file, home", SINGLE_FILE, bareFile, 0],
  ["site, home", site.url, bareSite.url, 0],
  ["site, a lesson", `${site.url}#direction`, bareSite.url, 0],
  ["site at 8 Mbit/s, a lesson", `${site.url}#direction`, bareSite.url, 8],
]) {
  const times = [[], []];
  for (let round = 0; round < ROUNDS; round += 1) {
    times[0].push(await timeToReady(ours, megabits));
    times[1].push(await timeToReady(bare, megabits));
  }
  const [ugoki, floor] = times.map(median);
  console.log(`${name}: ${ugoki.toFixed(0)} ms ÷ ${floor.toFixed(0)} ms = ${(ugoki / floor).toFixed(2)}`);
}
site.close();
bareSite.close();
