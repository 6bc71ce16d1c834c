import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { SINGLE_FILE, TABLET, Tab, between, click, drop, eventually, launch, storedWorks } from "./browser.mjs";

const browser = await launch();
after(() => browser.close());

function countSounds() {
  globalThis.sounds = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function counted() {
    globalThis.sounds += 1;
    start.call(this);
  };
}

test("by touch alone, a level is drawn, played to its flag, and kept", async () => {
  const tab = await Tab.open(browser, `${SINGLE_FILE}#game/8`, { ...TABLET, before: countSounds });
  await tab.tap("Edit the map");
  await tab.settle();
  await drop(tab, "level.txt", Buffer.from("..........\n..........\n..........\nP.........\nB........."));
  await tab.says("#controls", /no goal/);
  const middle = await tab.centre("img", "The map. The arrow keys move a cursor, and Space paints.");
  const cell = (column, row) => ({ x: middle.x + (column - 4.5) * 48, y: middle.y + (row - 2) * 48 });
  const stroke = async (from, to = from) => {
    for (const share of [0, 0.5, 1]) await tab.finger(1, between(from, to, share)).then(() => tab.settle());
    await tab.finger(1);
  };
  await stroke(cell(1, 4), cell(9, 4));
  await stroke(cell(5, 3));
  await tab.tap("Coin");
  await stroke(cell(2, 3), cell(3, 3));
  await tab.tap("Goal");
  await stroke(cell(9, 3));
  await tab.tap("Play");

  await tab.reads("solid", 11);
  await tab.finger(1, await tab.centre("button", "Right"));
  await tab.reads("player_x", 136);
  await tab.tap("Jump");
  await tab.reads("won", true);
  await tab.finger(1);
  await tab.reads("coins", 2);
  assert.ok((await tab.page.evaluate("sounds")) >= 2);
  await tab.reload();
  await tab.reads("solid", 11);
  await tab.close(SINGLE_FILE);
});

test("a 48-megapixel photo is turned upright by its EXIF tag, and kept", async () => {
  const plain = execFileSync("convert", ["-size", "8000x3000", "xc:red", "xc:blue", "-append", "jpeg:-"], { maxBuffer: 1e8 });
  const exif = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  const tab = await Tab.open(browser, `${SINGLE_FILE}#jump`);
  await drop(tab, "photo.jpg", Buffer.concat([plain.subarray(0, 2), exif, plain.subarray(2)]));
  await tab.says("#controls", /Size of the square: 100 px/);
  const saved = () => storedWorks(tab).then((works) => works.map((work) => work.content.slice(0, 10)).join());
  await eventually(async () => assert.equal(await saved(), "1 192 256 "));
  await tab.reload();
  await click(tab, "Settings");
  await click(tab, "My picture");
  await tab.says("#controls", /Size of the square/);
  await tab.close(SINGLE_FILE);
});

test("a picture that is cut short does not replace the good one", async () => {
  const picture = (size) => execFileSync("convert", ["-seed", "1", "-size", size, "plasma:", "png:-"]);
  const tab = await Tab.open(browser, `${SINGLE_FILE}#jump`);
  const saved = () => storedWorks(tab).then((works) => works.map((work) => work.content.slice(0, 8)).join());
  await drop(tab, "good.png", picture("40x30"));
  await eventually(async () => assert.equal(await saved(), "1 40 30 "));
  await drop(tab, "cut.png", picture("90x90").subarray(0, 200));
  await tab.says("#controls", /Cannot open cut\.png/);
  assert.equal(await saved(), "1 40 30 ");
  await tab.close(SINGLE_FILE);
});
