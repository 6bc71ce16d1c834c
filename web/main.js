// Starts the app, and starts it again after a crash or a lost WebGL context.

/** Crashes closer together than this are taken to have one cause. */
const CRASH_MILLISECONDS = 10_000;
const GRAPHICS = { antialias: false, depth: false };

/** @type {WebAssembly.Module} */
let compiled;
/** @type {Bindings} */
let wasm;
/** @type {WebAssembly.Exports} */
let wasmExports;
/** @type {Ugoki | undefined} */
let app;
/** @type {(value: unknown) => void} */
let noteDrawn;
const drawnOnce = new Promise((resolve) => (noteDrawn = resolve));
let keptProgress = "";
/** @type {string[]} */
let unsavedAtStart = [];
/** @type {number[]} */
let crashes = [];
/** @type {MirroredLesson | null} */
let shownLesson = null;
/** @type {string | null} */
let shownProgram = null;

/** Puts a new canvas on the page. Returns undefined if the browser has no WebGL. */
function newCanvas() {
  const canvas = document.createElement("canvas");
  // eframe takes up this context. egui smooths its own edges, so it need not pay for multisampling.
  if (!canvas.getContext("webgl2", GRAPHICS) && !canvas.getContext("webgl", GRAPHICS)) return undefined;
  byId("stage").replaceChildren(canvas);
  canvas.addEventListener("webglcontextlost", () => canvas.isConnected && replaceCanvas());
  return canvas;
}

/**
 * When Chromium imitates another device, it gives a canvas's size in the real screen's pixels, and
 * eframe would lay the app out for a screen half as wide.
 */
function correctImitatedPixels() {
  const name = "devicePixelContentBoxSize";
  const reported = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, name)?.get;
  if (!reported) return;
  /** @this {ResizeObserverEntry} */
  function get() {
    const [inlineSize, blockSize] = [this.contentRect.width, this.contentRect.height].map((side) => side * devicePixelRatio);
    const exact = reported?.call(this);
    if (Math.abs(exact[0].inlineSize - inlineSize) < 2) return exact;
    return [Object.setPrototypeOf({ inlineSize, blockSize }, ResizeObserverSize.prototype)];
  }
  Object.defineProperty(ResizeObserverEntry.prototype, name, { get });
}

function pause() {
  const unsaved = app?.pause();
  if (unsaved) keepUnsaved(unsaved);
}

/** Another tab may have saved. */
function merge() {
  refreshStored().then(() => app?.merge());
}

async function replaceCanvas() {
  pause();
  // A tab in the background may be refused a context, and a graphics driver takes time to restart.
  for (let tries = 0; tries < 20; tries += document.hidden ? 0 : 1) {
    const canvas = document.hidden ? undefined : newCanvas();
    if (canvas) return attach(canvas);
    await new Promise((resolve) => setTimeout(resolve, 250));
  }
  giveUp("no-webgl");
}

/** @param {HTMLCanvasElement} canvas */
async function attach(canvas) {
  try {
    await app?.attach(canvas);
    keepTypingLiteral();
    canvas.focus();
  } catch (error) {
    console.warn(error);
    giveUp("no-webgl");
  }
}

function bookAddress() {
  if (BUILD.app) return siteBook(shownLesson?.id, shownLesson?.anchor);
  return URL.createObjectURL(new Blob([wasm.book(pageLang())], { type: "text/html" }));
}

/** @param {string} reason */
async function giveUp(reason) {
  app = undefined;
  showFailure(reason);
  if (!BUILD.app) await instantiate().then(loadRest);
  offerBook(bookAddress());
}

/** @type {Host} */
const host = {
  ready() {
    document.documentElement.setAttribute("data-ready", "");
    hidePreview();
    noteDrawn(undefined);
    // Laying out the mirror's text means finding fonts, which need not delay the first frame.
    setTimeout(() => (byId("mirror").hidden = false), 50);
  },
  showAddress(fragment, replaces) {
    const address = location.pathname + location.search + (fragment && `#${fragment}`);
    changeHistory(replaces ? "replaceState" : "pushState", address);
  },
  showWaiting: (isWaiting) => showWaiting("app", isWaiting),
  mirror(json) {
    /** @type {Mirrored} */
    const mirrored = JSON.parse(json);
    shownLesson = mirrored.lesson;
    shownProgram = mirrored.program;
    showMirror(mirrored, (id, value) => app?.act(id, value));
    if (linkedLang() && linkedLang() !== mirrored.lang) changeHistory("replaceState", location.pathname + location.hash);
  },
  keep: (progress) => (keptProgress = progress),
  takeUnsaved: () => unsavedAtStart.splice(0),
  readStored,
  writeStored,
  listStored,
  stampOfStored: (name) => storedStamps.get(name) ?? "",
  commitFiles: () => commitStored().then((outcome) => app?.committed(outcome) && dropUnsaved()),
  prefersReducedMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  mayBeEvicted: () => !isStoragePersistent,
  askTilt: () => app && askTilt(app),
  // Only the single file makes its book, and it has both parts at hand.
  openBook: () => (BUILD.app ? open(bookAddress()) : loadRest().then(() => open(bookAddress()))),
  saveFile,
  saveAsPng: async (name, svg, scale) => saveFile(name, new Uint8Array(await (await toPng(svg, scale)).arrayBuffer())),
  copyPicture: (svg, scale) => copyPicture(toPng(svg, scale)).then((message) => app?.notify(message)),
  copyText: (text) => copyText(text).then(() => app?.repaint()),
  hasCopied: () => hasCopied,
  ownAddress: () => (BUILD.app && location.protocol.startsWith("http") ? location.origin + location.pathname : undefined),
  fetchSingleFile: () => singleFile().catch(() => undefined).then((text) => app?.takeSingleFile(text)),
  isFullScreen: () => (document.fullscreenEnabled ? Boolean(document.fullscreenElement) : undefined),
  setFullScreen,
  decodePicture: (bytes, longestSide) =>
    decodePicture(bytes, longestSide).then((image) => app?.decoded(image?.width ?? 0, image?.height ?? 0, new Uint8Array(image?.data ?? []))),
  playSound,
  streamSound,
  streamRate: () => speaker?.sampleRate ?? 48_000,
  pickFiles,
  today: () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10),
};

/**
 * @param {"pushState" | "replaceState"} how
 * @param {string} address
 */
function changeHistory(how, address) {
  try {
    history[how](null, "", address);
  } catch {
    // Safari allows only so many changes a minute, and a sandboxed frame none.
  }
}

/** @param {boolean} isOn */
function setFullScreen(isOn) {
  // An iPhone has no full screen, and presents in the page as it is.
  const change = isOn ? document.documentElement.requestFullscreen?.() : document.fullscreenElement && document.exitFullscreen();
  change?.catch(() => {});
}

function fragment() {
  try {
    return decodeURIComponent(location.hash);
  } catch {
    return location.hash;
  }
}

async function instantiate() {
  wasm = bindings(host);
  wasmExports = await wasm({ module_or_path: compiled });
}

async function loadRest() {
  const isFirst = restLink?.bindings !== wasm;
  await linkRest(wasm, wasmExports);
  if (isFirst) app?.reloadFonts();
}

/** @param {string} address */
async function loadFor(address) {
  if (wasm.isInFirstPart(address)) return showWaiting("address", false);
  showWaiting("address", true);
  await loadRest();
  showWaiting("address", false);
}

async function followAddress() {
  const asked = fragment();
  if (app) await loadFor(asked);
  // The user may have gone elsewhere while waiting.
  if (asked === fragment()) app?.go(asked, false);
}

async function startApp() {
  const [unsaved] = await Promise.all([openStored(), instantiate()]);
  unsavedAtStart = [...unsaved, keptProgress];
  const address = () => fragment() || (OWN_GAME && "#play");
  // A crash may have come from a call into the second part before it was there.
  await (crashes.length > 0 ? loadRest() : loadFor(address()));
  app = new wasm.Ugoki(linkedLang() ?? "", OWN_GAME);
  // A second crash may come from the saved values themselves.
  app.go(address(), crashes.length > 1);
  if (crashes.length > 0) app.notify("recovered");
  offerTilt(app);
  const canvas = currentCanvas() ?? newCanvas();
  await (canvas ? attach(canvas) : giveUp("no-webgl"));
}

/** @param {unknown} error An error that nothing caught. */
function recover(error) {
  const isOurs = error instanceof WebAssembly.RuntimeError || /wasm/.test(/** @type {Error} */ (error)?.stack ?? "");
  if (!isOurs || !currentCanvas()) return;
  app = undefined;
  document.documentElement.removeAttribute("data-ready");
  byId("stage").replaceChildren();
  crashes = [...crashes.filter((time) => Date.now() - time < CRASH_MILLISECONDS), Date.now()];
  setTimeout(() => (crashes.length > 2 ? giveUp("crashed") : startApp()), 100);
}

async function main() {
  showSplash();
  if (OWN_GAME) byId("splash").querySelector("h1")?.replaceChildren(document.title);
  if (BUILD.app) offerBook(siteBook());
  watchForUpdates(() => location.reload());
  routeInput();
  stayAboveKeyboard();
  correctImitatedPixels();
  followTilt(() => app);
  takeFiles(() => app);
  watchCopying();
  wakeSpeakerOnGestures();
  addEventListener("error", (event) => recover(event.error));
  addEventListener("unhandledrejection", (event) => recover(event.reason));
  addEventListener("hashchange", followAddress);
  // Esc leaves full screen without reaching the page. On an iPad so does any swipe down, such as a stroke of the pen.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || navigator.maxTouchPoints > 0 || app?.stopPresenting());
  addEventListener("storage", (event) => event.key === SETTINGS_KEY && merge());
  addEventListener("beforeunload", (event) => app?.hasWorkAtRisk() && event.preventDefault());
  addEventListener("pagehide", pause);
  document.addEventListener("visibilitychange", () => (document.hidden ? pause() : merge()));

  // The files are read during the download, so that starting need only catch up.
  refreshStored();
  await showPreview();
  // A first WebGL context is slow to make, which costs nothing during a long download.
  const early = setTimeout(() => newCanvas() ?? showFailure("no-webgl"), 1000);
  try {
    compiled = await compilePart("app", showProgress).finally(() => clearTimeout(early));
  } catch (error) {
    console.warn(error);
    return showFailure(whyNotCompiled(error));
  }
  await startApp();
  await drawnOnce;
  // The worker would download the second part again, if the page did not have it yet.
  await loadRest();
  await installOffline();
}

main();
