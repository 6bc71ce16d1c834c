// Every lesson and starter, the single file, a class and the site offline, in each engine.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, SINGLE_FILE, eventually, serve } from "../browser.mjs";
import { ENGINES, Session } from "./session.mjs";

const STARTERS = ["Circles and a box", "Ghost chase", "Breakout", "UFO shooter", "Flapping bird", "Platformer"];

const ugoki = (...words) => String(execFileSync(join(ROOT, "target/debug/ugoki"), words)).trim();

async function drop(session, path) {
  await session.run((name, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, path.split("/").at(-1), await readFile(join(ROOT, path), "utf8"));
}

for (const engine of Object.keys(ENGINES)) {
  test(engine, async (context) => {
    const [host, session] = [await serve(), await Session.start(engine)];
    context.after(() => session.end().then(host.close));
    await session.open(`${host.url}?lang=en`);
    const go = (address) => session.run((address) => (location.hash = address), address);

    await context.test("every lesson opens from a link, and has its Code tab", async () => {
      for (const lesson of ugoki("list").split("\n").map((row) => row.split(/\s/)[0])) {
        await go(ugoki("link", lesson));
        await eventually(async () => assert.match(await session.run(() => document.getElementById("mirror-book").href), new RegExp(`/${lesson}.html`)));
        await session.click("Code");
        await session.control("Python code");
      }
    });

    await context.test("every starter plays", async () => {
      for (const starter of STARTERS) {
        await go("studio");
        await session.click(starter);
        await eventually(async () => assert((await session.control("frame")).value > 30));
      }
    });

    await context.test("floats, random numbers, hashes and pixels are the desktop's", async () => {
      const program = "tests/python/studio/same_everywhere.py";
      await go("studio");
      await session.control("Breakout");
      await drop(session, program);
      await session.says("#controls", /The program has finished/);
      assert((await session.run(() => document.getElementById("controls").textContent)).includes(ugoki("run", join(ROOT, program))));
    });

    await context.test("a class opens, and is there after a reload", async () => {
      await go("teachers");
      await session.frames();
      await drop(session, "tests/samples/class-1.json");
      await eventually(async () => assert.match(await session.run(() => location.hash), /teachers\/./));
      await session.control("Slips to print");
      await session.reload();
      await session.control("Slips to print");
    });

    await context.test("the site works with its host gone", async () => {
      await eventually(async () => assert(await session.run(() => Boolean(navigator.serviceWorker.controller))));
      host.close();
      await go("studio");
      await session.reload();
      await session.control("Breakout");
    });

    await context.test("the single file opens from the disk, in Japanese", async () => {
      await session.open(`${SINGLE_FILE}?lang=ja#jump/top`);
      await session.says("#step-title", /てっぺん/);
      await session.click("コード");
      await session.control("Python");
    });
  });
}
