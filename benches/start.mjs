// Time until `data-ready`, beside a bare eframe page, a p5.js sketch and Pyodide.
// scripts/measure.sh builds them all and runs this; docs/performance.md gives the method. An argument sets the number of rounds.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { ROOT, SINGLE_FILE, launchOptions, serve } from "../tests/browser/browser.mjs";

const ROUNDS = Number(process.argv[2] ?? 9);
const BARE = join(ROOT, "target/wasm/bare");

function noteWhenReady() {
  const when = (attribute, afterPaint) =>
    new Promise((resolve) => {
      const check = () => document.documentElement.hasAttribute(attribute) && afterPaint(() => resolve(performance.now()));
      new MutationObserver(check).observe(document, { attributes: true, subtree: true });
    });
  // A canvas is drawn within a frame, so a task later it has been painted. HTML waits for the next frame.
  window.readyAt = when("data-ready", setTimeout);
  const previewAt = when("data-preview", (then) => requestAnimationFrame(() => setTimeout(then)));
  window.readableAt = Promise.race([previewAt, window.readyAt]);
}

/**
 * In a new browser, so that nothing is cached or compiled already, unless it is a second visit.
 * @param {string} url
 * @param {number} megabits A second; 0 for no limit.
 * @param {boolean} [isSecondVisit]
 * @returns {Promise<number[]>} The milliseconds until it works, and until it can be read.
 */
async function timeToReady(url, megabits, isSecondVisit) {
  // A profile on the disk, as only that keeps compiled wasm and large files.
  const browser = await chromium.launchPersistentContext("", { ...launchOptions(), viewport: { width: 1366, height: 768 }, locale: "ja-JP" });
  if (isSecondVisit) {
    const first = await browser.newPage();
    await first.goto(url);
    await first.waitForFunction(() => document.querySelector("#stage") ? navigator.serviceWorker.controller : "ready" in document.documentElement.dataset);
    await first.close();
  }
  const page = await browser.newPage();
  if (megabits) {
    const speed = { downloadThroughput: (megabits * 1e6) / 8, uploadThroughput: -1 };
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 50, ...speed });
  }
  await page.addInitScript(noteWhenReady);
  await page.goto(url);
  const milliseconds = await page.evaluate(() => Promise.all([window.readyAt, window.readableAt]));
  await browser.close();
  return milliseconds;
}

/** @param {number[]} times */
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** As a host that compresses would send them. Ugoki and the bare page bring their wasm compressed. */
async function serveYardsticks() {
  const host = await serve(join(ROOT, "benches/yardsticks"), { "Content-Encoding": "gzip" });
  const packed = new Map();
  host.change = (name, bytes) => packed.get(name) ?? packed.set(name, gzipSync(bytes)).get(name);
  for (const name of ["p5.html", "pyodide.html"]) {
    packed.clear();
    await timeToReady(host.url + name, 0);
    const bytes = [...packed.values()].reduce((sum, file) => sum + file.length, 0);
    console.log(`${name}: ${(bytes / 1e6).toFixed(2)} MB gzipped`);
  }
  return host;
}

const hosts = [await serve(), await serve(BARE), await serveYardsticks()];
const [site, bare, others] = hosts.map((host) => host.url);
const yardsticks = [bare, `${others}p5.html`, `${others}pyodide.html`];
console.log("\n| | Readable, ms | Working, ms | Bare, ms | Working ÷ bare | p5.js, ms | Pyodide, ms |\n|---|---|---|---|---|---|---|");
for (const [name, megabits, urls, isSecondVisit] of [
  ["Single file, home screen", 0, [SINGLE_FILE, pathToFileURL(join(BARE, "single.html")).href]],
  ["Site, home screen", 0, [site, bare]],
  ["Site, a lesson", 0, [`${site}#direction`, ...yardsticks]],
  ["Site at 8 Mbit/s and 50 ms, a lesson", 8, [`${site}#direction`, ...yardsticks]],
  ["Site, a second visit to a lesson", 0, [`${site}#direction`, bare], true],
]) {
  const times = urls.map(() => []);
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [place, url] of urls.entries()) times[place].push(await timeToReady(url, megabits, isSecondVisit));
  }
  const [ugoki, floor, p5 = "", pyodide = ""] = times.map((each) => Math.round(median(each.map(([ready]) => ready))));
  const readable = Math.round(median(times[0].map(([, time]) => time)));
  console.log(`| ${[name, readable, ugoki, floor, (ugoki / floor).toFixed(2), p5, pyodide].join(" | ")} |`);
}
hosts.forEach((host) => host.close());
