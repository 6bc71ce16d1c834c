// Firefox and WebKitGTK, through WebDriver. Both need a display for WebGL.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { Builder, Capabilities } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import remote from "selenium-webdriver/remote/index.js";
import portprober from "selenium-webdriver/net/portprober.js";
import { eventually } from "../browser.mjs";

const onPath = (name) => execFileSync("which", [name]).toString().trim();

async function startFirefox() {
  const options = new firefox.Options().setBinary(onPath("firefox-esr"));
  // Firefox refuses software OpenGL unless it is told not to.
  options.setPreference("webgl.force-enabled", true).setPreference("intl.accept_languages", "en-GB");
  const service = new firefox.ServiceBuilder(onPath("geckodriver"));
  return { driver: await new Builder().forBrowser("firefox").setFirefoxOptions(options).setFirefoxService(service).build() };
}

async function startWebKit() {
  const port = await portprober.findFreePort();
  const service = new remote.DriverService(onPath("WebKitWebDriver"), { port, args: [`--port=${port}`], loopback: true, hostname: "127.0.0.1" });
  const builder = new Builder().usingServer(await service.start());
  // The tests wait for the app themselves, and need no wait for a load that the app's own change of address may cut short.
  const capabilities = new Capabilities({ browserName: "MiniBrowser", pageLoadStrategy: "none" });
  return { driver: await builder.withCapabilities(capabilities).build(), service };
}

export const ENGINES = { Firefox: startFirefox, WebKitGTK: startWebKit };

/** One window, read through the elements that mirror the canvas, and worked with the real pointer and keys. */
export class Session {
  static async start(engine) {
    const session = Object.assign(new Session(), await ENGINES[engine]());
    await session.driver.manage().window().setRect({ width: 1366, height: 900 });
    return session;
  }

  async end() {
    await this.driver.quit();
    await this.service?.kill();
  }

  run(script, ...values) {
    return this.driver.executeScript(script, ...values);
  }

  async open(url) {
    await this.driver.get(url);
    await this.ready();
  }

  /** Firefox's own command for this goes past the service worker, as Shift+F5 does. */
  async reload() {
    await this.run(() => {
      document.documentElement.dataset.old = "";
      setTimeout(() => location.reload());
    });
    await this.ready();
  }

  ready() {
    return eventually(async () => assert.deepEqual(await this.run(() => ({ ...document.documentElement.dataset })), { ready: "" }), 90_000);
  }

  says(selector, pattern) {
    return eventually(async () => assert.match(await this.run((selector) => document.querySelector(selector).textContent, selector), pattern), 60_000);
  }

  readout(key) {
    return this.run((key) => document.querySelector(`#readouts [data-key=${key}]`).dataset.value, key);
  }

  /** The box and the value of the first control whose name starts so. */
  control(name) {
    const find = (name) => {
      const found = [...document.querySelectorAll(".control:not(p)")].find((each) => (each.ariaLabel ?? each.textContent).startsWith(name));
      return found && { ...found.getBoundingClientRect().toJSON(), value: found.value };
    };
    return eventually(async () => (await this.run(find, name)) ?? assert.fail(`no ${name}`), 60_000);
  }

  /** A point on a control, `share` of the way across it, once it has stopped moving. */
  point(name, share = 0.5) {
    let before;
    return eventually(async () => {
      await this.frames();
      const [last, { x, y, width, height }] = [before, await this.control(name)];
      before = { x: Math.round(x + width * share), y: Math.round(y + height / 2) };
      assert.deepEqual(before, last);
      return before;
    }, 60_000);
  }

  /** Waits until the app has acted on all input and mirrored the result. */
  frames() {
    return this.driver.executeAsyncScript((done) => {
      const observer = new MutationObserver(() => done(observer.disconnect()));
      requestAnimationFrame(() => requestAnimationFrame(() => {
        observer.observe(document.getElementById("mirror"), { attributes: true, subtree: true });
        dispatchEvent(new Event("pageshow"));
      }));
    });
  }

  async click(name) {
    await this.driver.actions().move({ ...(await this.point(name)), duration: 0 }).press().release().perform();
    await this.frames();
  }

  async slide(name, from, to) {
    const [start, end] = [await this.point(name, from), await this.point(name, to)];
    await this.driver.actions().move({ ...start, duration: 0 }).press().move(end).release().perform();
  }

  async type(...keys) {
    await this.driver.actions().sendKeys(...keys).perform();
    await this.frames();
  }
}
