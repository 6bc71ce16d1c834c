// Loads the wasm's two parts. They are stored gzipped, so that they are small on hosts that compress nothing.

class MissingFile extends Error {}

/**
 * Both parts, one after the other.
 * @type {Promise<Blob> | undefined}
 */
let packedInThisPage;

/** @param {Part} part */
async function download(part) {
  const name = BUILD[part];
  const response = await fetch(name ?? "");
  if (response.status === 404) throw new MissingFile(`${name}: 404`);
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  return response.body;
}

/** Both parts, for a copy of the page. */
async function packedApp() {
  const whole = async (/** @type {Part} */ part) => new Response(await download(part)).blob();
  return packedInThisPage ?? new Blob([await whole("app"), await whole("rest")]);
}

/**
 * @param {Part} part
 * @param {(share: number) => void} onProgress
 */
async function fromServer(part, onProgress) {
  const body = await download(part);
  let received = 0;
  /** @type {TransformStream<Uint8Array, BufferSource>} */
  const counter = new TransformStream({
    transform(chunk, out) {
      received += chunk.length;
      onProgress(Math.min(received / BUILD.bytes[part], 1));
      out.enqueue(/** @type {BufferSource} */ (chunk));
    },
  });
  return body.pipeThrough(counter);
}

/** The wasm comes last in the file, so that the splash is painted before it is read. */
async function readPayload() {
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  const payload = byId("payload");
  const text = atob(payload.textContent ?? "");
  payload.remove();
  if (text.length < BUILD.bytes.app + BUILD.bytes.rest) throw new Error("the page is cut short");
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place += 1) bytes[place] = text.charCodeAt(place);
  return new Blob([bytes]);
}

/** @param {Part} part */
async function fromThisPage(part) {
  const both = await (packedInThisPage ??= readPayload());
  return (part === "app" ? both.slice(0, BUILD.bytes.app) : both.slice(BUILD.bytes.app)).stream();
}

/**
 * @param {Part} part
 * @param {(share: number) => void} onProgress
 */
async function compilePart(part, onProgress) {
  const packed = await (BUILD.app ? fromServer(part, onProgress) : fromThisPage(part));
  const wasm = packed.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * Returns the id of the message that explains why `compilePart` failed.
 * @param {unknown} error
 */
function whyNotCompiled(error) {
  const isTooOld = !("WebAssembly" in window && "DecompressionStream" in window);
  if (isTooOld || error instanceof WebAssembly.CompileError) return "too-old";
  if (!BUILD.app) return "incomplete";
  return location.protocol === "file:" ? "needs-server" : "no-download";
}
