import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { ROOT, SINGLE_FILE, Tab, click, eventually, launch, writeCode } from "./browser.mjs";

const browser = await launch();
after(() => browser.close());

const ugoki = (...args) => String(execFileSync(`${ROOT}/target/debug/ugoki`, args));

async function play(html) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("request", (request) => errors.push(request.url()));
  // The game is a module, whose names are out of reach from outside.
  await page.setContent(html.replace("</script>", "globalThis.inGame = (code) => eval(code);</script>"));
  const run = (code) => page.evaluate((code) => globalThis.inGame(code), code);
  const is = (expression, value) => eventually(async () => assert.deepEqual(await run(expression), value));
  const pixel = (x, y) => `[...pen.getImageData(${x}, ${y}, 1, 1).data].slice(0, 3)`;
  const drag = async (x, y) => {
    const corner = await page.locator("canvas").boundingBox();
    await page.mouse.move(corner.x + x, corner.y + y);
    await page.mouse.down();
  };
  return { page, run, is, pixel, drag, close: () => page.close().then(() => assert.deepEqual(errors, [])) };
}

const [RED, YELLOW] = [[209, 73, 91], [245, 185, 66]];

test("each lesson's page is a game that runs and answers to input", async () => {
  const games = {
    direction: async ({ drag, is, pixel }) => {
      await drag(100, 300);
      await is(pixel(100, 150), [0, 0, 0]);
    },
    step: async ({ drag, is }) => {
      await drag(40, 100);
      await is("Math.abs(x - 40) <= 5 && Math.abs(y - 100) <= 5", true);
    },
    circles: async ({ drag, is, pixel }) => {
      await drag(440, 200);
      await is(pixel(300, 200), RED);
    },
    boxes: ({ is, pixel }) => is(pixel(340, 290), RED),
    jump: async ({ page, run, is }) => {
      await run("window.heights = []; const inner = draw_text; draw_text = (words) => { heights.push(height); inner(words); }; 0");
      await page.keyboard.press("Space");
      await is("[Math.max(...heights), heights.filter(Boolean).length, phase]", [180, 36, "ready"]);
    },
    game: async ({ page, is }) => {
      await page.keyboard.down("ArrowRight");
      await is("[player_x > 228, is_left('C', 5, 10)]", [true, false]);
    },
    scroll: async ({ page, is, pixel }) => {
      await page.keyboard.down("ArrowRight");
      await is("player_x", 992);
      await is(pixel(368, 368), YELLOW);
    },
  };
  for (const [lesson, check] of Object.entries(games)) {
    const game = await play(ugoki("code", lesson, "--program", "html", ...(lesson === "scroll" ? ["--set", "player_y=640"] : [])));
    await check(game);
    await game.close();
  }
});

test("in the browser, an edit runs, is kept, is taken away, and deep code does not overflow", async () => {
  const tab = await Tab.open(browser, `${SINGLE_FILE}#boxes/9`);
  await click(tab, "Code");
  const heading = "def hit(px, py, pw, ph, ex, ey, ew, eh):\n";
  await writeCode(tab, `${heading}    return ${"1+".repeat(30_000)}1`);
  await tab.says("#controls", /too long or too deeply nested/);
  await click(tab, "Original");
  await writeCode(tab, `${heading}    return ${"abs(".repeat(15)}hit(px, py, pw, ph, ex, ey, ew, eh)${")".repeat(15)}`);
  await tab.says("#controls", /keeps calling itself/);

  await writeCode(tab, heading.trim());
  await tab.page.keyboard.press("Enter");
  await tab.page.keyboard.type("return px > ex", { delay: 30 });
  await tab.reads("hit", false);
  await tab.settle();
  await tab.reload();
  await tab.reads("hit", true);
  await click(tab, "Code");
  await tab.reads("hit", false);

  await click(tab, "Take it with you");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), click(tab, "HTML")]);
  const game = await play(await readFile(await download.path(), "utf8"));
  await game.is("[hit(px, py, pw, ph, ex, ey, ew, eh), hit(1, 0, 0, 0, 0, 0, 0, 0)]", [false, true]);
  await game.close();
  await tab.close(SINGLE_FILE);
});

test("each further lesson's page plays thirty frames with no error", async () => {
  for (const lesson of ["turning", "circle-box", "polygons", "pixels", "sweep", "walls", "gravity", "camera"]) {
    const game = await play(ugoki("code", lesson, "--program", "html"));
    await game.run("window.played = 0; const inner = play_frame; play_frame = () => { inner(); played += 1; }; 0");
    await game.drag(200, 150);
    await game.is("played >= 30", true);
    await game.close();
  }
});
