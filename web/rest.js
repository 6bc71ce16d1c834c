// The second part of the download: Python, the studio, the classroom and the exports. It comes after
// the first frame, and a card shows while the user is waiting for it.

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiledRest;
/**
 * The instance that the second part was last linked into. A crash makes a new one.
 * @type {{ bindings: Bindings, done: Promise<void> } | undefined}
 */
let restLink;
/** Who is waiting: the app, for something that was pressed, or the page, for an address. */
const restWaiters = new Set();

/**
 * @param {"app" | "address"} who
 * @param {boolean} isWaiting
 */
function showWaiting(who, isWaiting) {
  if (isWaiting) restWaiters.add(who);
  else restWaiters.delete(who);
  byId("waiting").toggleAttribute("hidden", restWaiters.size === 0);
}

/** @param {boolean} hasFailed */
function describeWaiting(hasFailed) {
  byId("waiting").classList.toggle("failed", hasFailed);
  byId("waiting-words").textContent = word(!hasFailed ? "rest" : BUILD.app ? "no-rest" : "incomplete");
}

/** Resolves when the user asks for another try, or the network comes back. */
function nextTry() {
  return new Promise((resolve) => {
    byId("waiting-retry").onclick = () => resolve(true);
    addEventListener("online", () => resolve(false), { once: true });
  });
}

/** Tries until the download succeeds. The lessons work meanwhile. */
async function compileRest() {
  let isAsked = false;
  for (;;) {
    describeWaiting(false);
    try {
      return await compilePart("rest", (share) => byId("waiting-progress").setAttribute("value", String(share)));
    } catch (error) {
      console.warn(error);
      // The site has been updated, and only its new page knows the new file's name.
      if (isAsked && error instanceof MissingFile) location.reload();
      describeWaiting(true);
      isAsked = await nextTry();
      currentCanvas()?.focus();
    }
  }
}

/**
 * @param {Bindings} bindings
 * @param {WebAssembly.Exports} exports Those of the first part, with which the second shares its memory.
 */
function linkRest(bindings, exports) {
  const link = async () => {
    await WebAssembly.instantiate(await (compiledRest ??= compileRest()), { __wasm_split: exports });
    bindings.finishLoading();
  };
  if (restLink?.bindings !== bindings) restLink = { bindings, done: link() };
  return restLink.done;
}
