// Loads the wasm. It is stored gzipped, so that it is small on hosts that compress nothing.

/** @type {Blob | undefined} */
let packedInThisPage;

/** @param {string} name */
async function download(name) {
  const response = await fetch(name);
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  return response.body;
}

/** The gzipped wasm, for a copy of the page. */
async function packedApp() {
  return packedInThisPage ?? new Response(await download(BUILD.app ?? "")).blob();
}

/** @param {string} name */
async function fromServer(name) {
  const body = await download(name);
  let received = 0;
  /** @type {TransformStream<Uint8Array, BufferSource>} */
  const counter = new TransformStream({
    transform(chunk, out) {
      received += chunk.length;
      showProgress(received / BUILD.bytes);
      out.enqueue(/** @type {BufferSource} */ (chunk));
    },
  });
  return body.pipeThrough(counter);
}

/** The wasm comes last in the file, so that the splash is painted before it is read. */
async function fromThisPage() {
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  const payload = byId("payload");
  const text = atob(payload.textContent ?? "");
  payload.remove();
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place += 1) bytes[place] = text.charCodeAt(place);
  packedInThisPage = new Blob([bytes]);
  return packedInThisPage.stream();
}

async function compileApp() {
  const packed = await (BUILD.app ? fromServer(BUILD.app) : fromThisPage());
  const wasm = packed.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * Returns the id of the message that explains why `compileApp` failed.
 * @param {unknown} error
 */
function whyNotCompiled(error) {
  const isTooOld = !("WebAssembly" in window && "DecompressionStream" in window);
  if (isTooOld || error instanceof WebAssembly.CompileError) return "too-old";
  if (!BUILD.app) return "incomplete";
  return location.protocol === "file:" ? "needs-server" : "no-download";
}
