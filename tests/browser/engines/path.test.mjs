// One path through a lesson and the studio in each engine.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Key } from "selenium-webdriver";
import { eventually, serve } from "../browser.mjs";
import { ENGINES, Session } from "./session.mjs";

const host = await serve();
after(host.close);

for (const engine of Object.keys(ENGINES)) {
  test(`${engine}: a lesson is dragged and kept, and a program is typed, run and rewound`, async (context) => {
    const session = await Session.start(engine);
    context.after(() => session.end());
    await session.open(`${host.url}?lang=en#direction/triangle`);
    await session.says("#step-title", /Two lengths/);
    assert.equal(await session.readout("distance"), "400");
    await session.slide("target_x", 0.6, 0.3);
    await eventually(async () => assert.notEqual(await session.readout("distance"), "400"));
    await session.frames();
    const [dx, dy, distance] = await Promise.all(["dx", "dy", "distance"].map((key) => session.readout(key)));
    assert(Math.abs(Math.hypot(dx, dy) - distance) < 1e-9);
    await session.reload();
    await eventually(async () => assert.equal(await session.readout("distance"), distance));

    await session.run(() => (location.hash = "studio"));
    await session.click("Flapping bird");
    await eventually(async () => assert((await session.control("frame")).value > 5));
    await session.click("Pause");
    await session.says("#controls", /Paused/);
    const paused = Number((await session.control("frame")).value);
    await session.click("One frame back");
    await eventually(async () => assert.equal(Number((await session.control("frame")).value), paused - 1));

    await session.run(() => (location.hash = "studio"));
    await session.click("Paste a program");
    await session.click("Python code");
    await session.type("print('sum', sum(range(10)), \"it's\")", Key.ESCAPE);
    await session.click("Run");
    await session.says("#controls", /sum 45 it's/);
  });
}
