// Each limit at ten times its size, in a browser, where the page reads the files and memory is 32-bit.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Tab, click, eventually, launch, serve } from "../browser.mjs";

const [browser, host] = await Promise.all([launch(), serve()]);
after(() => browser.close().then(host.close));

const MB = 1_000_000;

/** Checks that the app names the cause, and that it then still works. */
async function refuses(fragment, give, cause) {
  const tab = await Tab.open(browser, host.url + fragment, { serviceWorkers: "block" });
  await give(tab);
  await eventually(async () => assert.match(await tab.page.textContent("#controls"), cause), 60_000);
  await tab.page.evaluate(() => void (location.hash = "#circles/4"));
  await tab.says("#readouts", /distance/);
  await tab.close(host.url);
}

/** Drops `count` files, which start with `start` and are filled up with spaces. `#` in the name is each one's number. */
const files = (name, start, megabytes, count = 1) => async (tab) => {
  const make = ([name, start, megabytes, count]) => {
    const [transfer, filling] = [new DataTransfer(), Array(megabytes).fill(new Blob([" ".repeat(1_000_000)]))];
    for (let number = 0; number < count; number += 1) {
      transfer.items.add(new File([new Uint8Array(start), ...filling], name.replace("#", number)));
    }
    return transfer;
  };
  const dataTransfer = await tab.page.evaluateHandle(make, [name, [...Buffer.from(start, "latin1")], megabytes, count]);
  await tab.page.dispatchEvent("canvas", "drop", { dataTransfer });
};

const pasted = (text, times = 1) => (tab) =>
  tab.page.evaluate(([text, times]) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text.repeat(times));
    document.querySelector("canvas").focus();
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, [text, times]);

const program = (source) => async (tab) => {
  await click(tab, "Studio");
  await files("main.py", source, 0)(tab);
};

const PNG = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x09\0\0\0\x09\x08\x06\0\0\0";

for (const [what, fragment, give, cause] of [
  ["progress", "", files("progress.json", '{"format"', 1000), /100 MB/],
  ["a scene", "", files("scene.txt", "ugoki-scene: 1\n", 160), /16 MB/],
  ["a picture", "", files("heavy.png", PNG, 500), /50 MB/],
  ["a zip", "", files("heavy.zip", "PK\x03\x04", 500), /50 MB/],
  ["a source", "", files("long.py", "x = 1\n", 5), /500 kB/],
  ["a project's files", "", files("#.py", "", 0, 5_000), /500 files/],
  ["a class's bytes", "#teachers", files("#.txt", "", 10, 100), /100 MB/],
  ["a class's files", "#teachers", files("#.txt", "UGOKI1-", 0, 50_000), /5000/],
  ["a paste", "", pasted("UGOKI1-9-\n", 16 * MB), /16 MB/],
  ["a link", `#UGOKI1-99999-${"A".repeat(80_000)}`, () => {}, /cut short/],
  ["a program's memory", "", program("x = [[0] * 100_000 for _ in range(3_200)]"), /256 MB/],
  ["a program's calls", "", program("def f(n):\n    return n and f(n - 1)\nf(10_000)"), /RecursionError/],
  ["a program's files", "", program("with open('a', 'wb') as file: file.write(b'x' * 50_000_000)"), /No space/],
]) {
  test(`ten times the limit on ${what} is refused with its cause`, () => refuses(fragment, give, cause));
}
