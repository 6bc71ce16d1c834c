// A game, a scene, a page or an assignment as one HTML file: the one that this page may hold, and the page that another is put in.

/** The text of what this page opens. It is empty in Ugoki's own pages. */
const OWN_GAME = byId("game").textContent ?? "";
byId("game").replaceChildren();
/** The page as it was written, up to the end of this script. Nothing has changed it yet. */
const BARE_PAGE = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function toBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ""));
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}

/** The text of the single-file build, which the site can make too. */
async function singleFile() {
  const page = /** @type {HTMLElement} */ (BARE_PAGE.cloneNode(true));
  if (BUILD.app) {
    page.querySelectorAll("link").forEach((link) => link.remove());
    const icon = `data:image/svg+xml,${encodeURIComponent(page.querySelector("#splash svg")?.outerHTML ?? "")}`;
    page.querySelector("head")?.append(Object.assign(document.createElement("link"), { rel: "icon", href: icon }));
    const script = /** @type {HTMLScriptElement} */ (page.querySelector("#start"));
    script.text = script.text.replace(JSON.stringify(BUILD.app), "null");
  }
  const text = await toBase64(await packedApp());
  page.querySelector("body")?.append(Object.assign(document.createElement("script"), { type: "text/plain", id: "payload", text }));
  return `<!doctype html>\n${page.outerHTML}\n`;
}
