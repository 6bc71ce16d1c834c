// A frame of each benchmark game in Chromium, beside the same frame on the desktop, and the starters' replays.
// scripts/measure.sh builds the page and runs this; docs/performance.md gives the method.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { ROOT, launch, serve } from "../tests/browser/browser.mjs";

const ROUNDS = 5;
const FRAMES = 600;
const GAMES = { "200 sprites": "sprites.py", "40 × 26 tiles": "tiles.py" };

const table = String(execFileSync("cargo", ["bench", "--quiet", "--locked", "--", "games"], { cwd: ROOT }));
const rows = table.split("\n").map((row) => row.split("|").map((cell) => cell.trim()));

const host = await serve(join(ROOT, "target/wasm/games"));
const browser = await launch();
const page = await browser.newPage();
await page.goto(host.url);
await page.evaluate("ready.then(() => {})");

console.log("\n| A frame of | Chromium, µs | Desktop, µs | Ratio (goal: 3) |\n|---|---|---|---|");
for (const [name, file] of Object.entries(GAMES)) {
  const source = await readFile(join(ROOT, "benches/programs", file), "utf8");
  let best = Infinity;
  for (let round = 0; round < ROUNDS; round += 1) {
    best = Math.min(best, 1e6 * (await page.evaluate(`wasm_bindgen.time_frames(${JSON.stringify(source)}, ${FRAMES})`)));
  }
  const desktop = Number(rows.find((cells) => cells[1] === name)[2]);
  console.log(`| ${name} | ${best.toFixed(0)} | ${desktop} | ${(best / desktop).toFixed(2)} |`);
}
console.log("\n| Starter | Replay in Chromium ÷ real time (goal: 50) |\n|---|---|");
console.log(await page.evaluate("wasm_bindgen.replay_rows()"));
await browser.close();
host.close();
