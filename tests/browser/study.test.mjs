import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { ROOT, SINGLE_FILE, Tab, click, launch, writeCode } from "./browser.mjs";

const browser = await launch();
after(() => browser.close());

async function type(tab, field, ...texts) {
  await click(tab, field);
  for (const text of texts) {
    await tab.settle();
    await tab.page.keyboard.type(String(text));
    await tab.page.keyboard.press("Enter");
  }
}

async function numbers(tab, words) {
  const text = await tab.page.locator("#controls p", { hasText: words }).first().textContent();
  return text.match(/\d+/g).map(Number);
}

async function goOn(tab, button = "Next task") {
  await tab.says("#controls", /✓ Right/);
  await click(tab, button);
}

/** The rule of `jump`, from the lesson's specification: the next four heights. */
function heights(height, isUp, [up, down, turn, ceiling]) {
  return [1, 2, 3, 4].map(() => {
    if (isUp) height = Math.min(height + up, ceiling);
    isUp &&= height <= turn && height < ceiling;
    return (height = isUp ? height : Math.max(height - down, 0));
  });
}

test("a student completes a lesson across a reload, hands it in, and carries it home", async () => {
  const tab = await Tab.open(browser, `${SINGLE_FILE}#jump/ceiling`);
  await click(tab, "Next");
  await tab.says("#step-title", /The very top/);
  assert.deepEqual(Object.keys(await tab.readouts()), ["frame"]);
  await type(tab, "Your answer", "180 px");
  await tab.says("#controls", /You saw it coming/);
  await tab.reads("frame", 19);

  await click(tab, "Practice");
  const [, speed, count] = await numbers(tab, "rises in that very frame");
  await type(tab, "Your answer", `${speed}*${count}`);
  await goOn(tab);
  const [, fall, frames] = await numbers(tab, "Show with a line");
  for (let tens = Math.round((fall * frames) / 10); tens > 0; tens -= 1) await tab.page.keyboard.press("ArrowDown", { delay: 100 });
  await click(tab, "Check");
  await goOn(tab);

  const [seen, now, down] = await numbers(tab, "Fill in the height for the next four");
  await type(tab, `frame ${seen + 1}: height`, ...[1, 2, 3, 4].map((n) => now - down * n));
  await tab.says("#controls", /Through the floor/);
  await tab.reload();
  assert.deepEqual(await numbers(tab, "Fill in the height for the next four"), [seen, now, down]);
  await type(tab, `frame ${seen + 3}: height`, 0, 0);
  await goOn(tab);
  const top = await numbers(tab, "turns when");
  await type(tab, `frame ${top[0] + 1}: height`, ...heights(top[1], true, [top[2], top[4], top[3], 600]));
  await goOn(tab);
  const low = await numbers(tab, "well below");
  await type(tab, `frame ${low[0] + 1}: height`, ...heights(low[1], true, [low[2], low[4], 220, low[3]]));
  await goOn(tab);
  const [up, turn, , goal] = await numbers(tab, "lands in frame");
  await type(tab, "down_speed: fall per frame", (turn + up) / (goal - turn / up));
  await click(tab, "Check");
  for (let task = 0; task < 2; task += 1) {
    await goOn(tab);
    await writeCode(tab, await readFile(`${ROOT}/lessons/jump/rule.py`, "utf8"));
    await click(tab, "Check");
  }
  await goOn(tab, "All lessons");
  await click(tab, "Lessons");
  await tab.says("#controls", /All 8 tasks solved/);

  await click(tab, "My progress");
  await type(tab, "Name", "Class 2 <b>14");
  const [sheet] = await Promise.all([tab.page.waitForEvent("popup"), click(tab, "Result sheet")]);
  assert.match(await sheet.innerText("body"), /Class 2 <b>14[^]*Tasks solved: 8 of[^]*Through the floor/);
  assert.equal(String(await sheet.pdf({ preferCSSPageSize: true })).match(/\/Type \/Page\b/g).length, 1);
  await sheet.close();
  const [download] = await Promise.all([tab.page.waitForEvent("download"), click(tab, "Export")]);
  const file = { name: download.suggestedFilename(), mimeType: "application/json", buffer: await readFile(await download.path()) };
  await tab.close(SINGLE_FILE);

  const home = await Tab.open(browser, SINGLE_FILE);
  await click(home, "My progress");
  const [chooser] = await Promise.all([home.page.waitForEvent("filechooser"), click(home, "Import")]);
  await chooser.setFiles(file);
  await home.centre("button", "Review missed tasks (1)");
  await home.page.keyboard.press("Escape");
  await click(home, "Lessons");
  await home.says("#controls", /All 8 tasks solved/);
  await home.close(SINGLE_FILE);
});

test("the figure, the run and a worksheet leave the page", async () => {
  const tab = await Tab.open(browser, `${SINGLE_FILE}#jump`);
  const saved = async (button) => {
    const [download] = await Promise.all([tab.page.waitForEvent("download"), click(tab, button)]);
    return readFile(await download.path());
  };
  await click(tab, "Share");
  await click(tab, "Export");
  const png = await saved("Save as PNG");
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20), png.length > 50_000], [1860, 1560, true]);
  assert.match(String(await saved("As CSV")), /^\uFEFFframe,phase,height,x\r\n0,ready,0,300\r\n1,up,10,300\r\n[^]*\n37,ready,0,300\r\n$/);
  const [sheet] = await Promise.all([tab.page.waitForEvent("popup"), click(tab, "Make the worksheets")]);
  assert.match(await sheet.innerText("body"), /Version 1[^]*Answer key/);
  await sheet.close();
  await click(tab, "Copy");
  await tab.says("#controls", /on the clipboard/);
  await tab.close(SINGLE_FILE);
});
