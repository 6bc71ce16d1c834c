// Real Chromium, a static host under a sub-path, and fingers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = join(import.meta.dirname, "../..");
export const SINGLE_FILE = pathToFileURL(join(ROOT, "dist/ugoki.html")).href;
export const TABLET = { viewport: { width: 1024, height: 768 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

const SUB_PATH = "/school/maths/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".wasm": "application/wasm",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

export function launchOptions(more = []) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  return { executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...more] };
}

export const launch = (more) => chromium.launch(launchOptions(more));

/** `change(name, bytes)` may alter or delay what is sent. */
export async function serve(folder = join(ROOT, "dist/site"), headers = {}) {
  const host = { change: (_name, bytes) => bytes };
  const server = createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url, host.url);
      if (`${pathname}/` === SUB_PATH) return response.writeHead(301, { Location: SUB_PATH }).end();
      // The browser asks for this by itself, on a page that names no icon.
      if (pathname === "/favicon.ico") return response.writeHead(204).end();
      assert(pathname.startsWith(SUB_PATH));
      const name = pathname.replace(/\/$/, "/index.html").slice(SUB_PATH.length);
      const body = await host.change(name, await readFile(join(folder, name)));
      response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream", ...headers });
      for await (const part of body[Symbol.asyncIterator] ? body : [body]) response.write(part);
    } catch {
      if (!response.headersSent) response.writeHead(404);
    }
    response.end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  host.close = () => server.close().closeAllConnections();
  return host;
}

export async function eventually(check, patience = 20_000) {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
}

/** WebGL in software takes most of a frame's time, and most tests never look at the pixels. */
function skipDrawing() {
  WebGL2RenderingContext.prototype.drawElements = WebGL2RenderingContext.prototype.clear = () => {};
}

/** One tab, read through the elements that mirror the canvas. */
export class Tab {
  errors = [];
  requests = [];
  #fingers = new Map();

  static async open(browser, url, { before, isReady = true, draws = false, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, locale: "en-GB", ...options });
    if (!draws) await context.addInitScript(skipDrawing);
    if (before) await context.addInitScript(before);
    return Tab.openIn(context, url, isReady);
  }

  static async openIn(context, url, isReady = true) {
    const tab = new Tab();
    tab.page = await context.newPage();
    tab.devtools = await context.newCDPSession(tab.page);
    tab.page.on("console", (message) => message.type() === "error" && tab.errors.push(message.text()));
    tab.page.on("pageerror", (error) => tab.errors.push(String(error)));
    context.on("request", (request) => tab.requests.push(request.url()));
    await tab.page.goto(url, { waitUntil: "commit" });
    if (isReady) await tab.ready();
    return tab;
  }

  ready() {
    return this.page.waitForSelector("html[data-ready]", { state: "attached" });
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Checks that nothing went wrong, and that every request was under `home`. */
  async close(home) {
    await this.page.context().close();
    assert.deepEqual(this.errors, []);
    assert.deepEqual(this.requests.filter((url) => !`${url}/`.startsWith(home) && !url.startsWith("blob:")), []);
  }

  says(selector, pattern) {
    return eventually(async () => assert.match(await this.page.textContent(selector), pattern));
  }

  readouts() {
    return this.page.$$eval("#readouts dd", (all) => Object.fromEntries(all.map(({ dataset }) => [dataset.key, dataset.value])));
  }

  reads(key, value) {
    return eventually(async () => assert.equal((await this.readouts())[key], String(value)));
  }

  async centre(role, name) {
    const { x, y, width, height } = await this.page.getByRole(role, { name, exact: true }).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Waits until the app has acted on all input and mirrored the result, however slow its frames are. */
  settle() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame += 1) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => {
        const observer = new MutationObserver(() => resolve(observer.disconnect()));
        observer.observe(document.getElementById("mirror"), { attributes: true, subtree: true });
        // An idle app draws nothing, and eframe answers this with a frame.
        dispatchEvent(new Event("pageshow"));
      });
    });
  }

  /** The centre of a button, once it has stopped moving. */
  resting(name) {
    let before;
    return eventually(async () => {
      await this.settle();
      const last = before;
      before = await this.centre("button", name);
      assert.deepEqual(before, last, `${name} is still moving`);
      return before;
    });
  }

  async drag(from, to) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 4 });
    await this.page.mouse.up();
  }

  /** Lands or moves a finger or, with no point, lifts it. */
  async finger(id, point) {
    const type = !point ? "touchEnd" : this.#fingers.has(id) ? "touchMove" : "touchStart";
    const lifted = [this.#fingers.get(id)];
    if (point) this.#fingers.set(id, { id, ...point });
    else this.#fingers.delete(id);
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: point ? [...this.#fingers.values()] : lifted });
  }

  /** Lands and lifts at once: waiting for a slow frame in between would make it a hold. */
  tapAt(point) {
    return Promise.all([this.finger(9, point), this.finger(9)]);
  }

  async tap(name) {
    await this.tapAt(await this.resting(name));
  }
}

export function between(from, to, share) {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** With the real mouse, which is what lets a page open a tab or a file dialog. */
export async function click(tab, name) {
  const { x, y } = await tab.resting(name);
  await tab.page.mouse.click(x, y);
}

/** Pastes over all that is in the code editor. */
export async function writeCode(tab, code) {
  await click(tab, "Python code. Esc leaves it.");
  await tab.settle();
  await tab.page.keyboard.press("Control+a");
  await tab.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, code);
}

export async function drop(tab, name, bytes) {
  const make = ([name, bytes]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  };
  await tab.page.dispatchEvent("canvas", "drop", { dataTransfer: await tab.page.evaluateHandle(make, [name, [...bytes]]) });
}

/** The works that are committed to IndexedDB, each with the start of its content. */
export function storedWorks(tab, maxLength = Infinity) {
  return tab.page.evaluate(async (maxLength) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("ugoki"));
    const texts = database.transaction("texts").objectStore("texts");
    const [names, values] = await Promise.all([done(texts.getAllKeys()), done(texts.getAll())]);
    database.close();
    const works = values.filter((_, index) => /^works\/[^.]+\.json$/.test(names[index])).map((text) => JSON.parse(text).data);
    return works.map((work) => ({ ...work, content: work.content.slice(0, maxLength) }));
  }, maxLength);
}
