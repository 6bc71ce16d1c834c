// The linked step or the home screen as plain HTML and SVG, to read while the wasm downloads. It is
// taken from the book.

/** The wasm waits at most this long for the preview, which is a fiftieth of its size. */
const PREVIEW_HEAD_START_MILLISECONDS = 1000;

/** @param {string} name A page of the book. */
async function bookPage(name) {
  const response = await fetch(`book/${pageLang()}/${name}.html`);
  return new DOMParser().parseFromString(response.ok ? await response.text() : "", "text/html");
}

/**
 * @param {string} name
 * @param {(Element | null | undefined)[]} children
 */
function previewPart(name, children) {
  const part = document.createElement("div");
  part.className = name;
  part.append(...children.flatMap((child) => child ?? []));
  return part;
}

/**
 * A question is in no section, so its answer is not shown by mistake.
 * @param {string} lesson
 * @param {string} [step] Its name or its number.
 */
async function stepPreview(lesson, step) {
  const page = await bookPage(lesson);
  const section = page.querySelector(step ? `#${lesson}-${step}, section[data-name="${step}"]` : "section");
  if (!section) return undefined;
  const [words, figures] = section.children;
  const formula = previewPart("formula", [words.querySelector("h3.kicker"), words.lastElementChild]);
  words.querySelector("a.live")?.remove();
  const parts = [previewPart("words", [...words.children]), previewPart("picture", [figures.firstElementChild]), formula];
  return { title: page.querySelector("article > .kicker")?.textContent, layout: section.className || "step", parts };
}

async function homePreview() {
  const page = await bookPage("index");
  const invitation = Object.assign(document.createElement("p"), { textContent: word("invitation") });
  const game = page.querySelector('.cards li:has(a[href="game.html"]) > svg');
  const parts = [previewPart("words", [page.querySelector("h1"), invitation]), previewPart("picture", [game])];
  return game ? { title: "", layout: "home", parts } : undefined;
}

/** @param {string} address The fragment, with its `#`. */
function previewOf(address) {
  const [isStep, lesson, step] = address.toLowerCase().match(/^#([a-z-]+)(?:\/([a-z0-9-]+))?$/) ?? [];
  if (isStep && BUILD.lessons.includes(lesson)) return stepPreview(lesson, step);
  return address.length <= 1 ? homePreview() : undefined;
}

async function fillPreview() {
  const preview = await previewOf(location.hash);
  const root = document.documentElement;
  if (!preview || root.hasAttribute("data-ready") || root.dataset.failed) return;
  byId("preview").className = preview.layout;
  byId("preview").replaceChildren(...preview.parts);
  byId("preview-title").textContent = preview.title ?? "";
  root.setAttribute("data-preview", "");
  // Compiling the wasm would hold up the painting.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Resolves when the wasm's download may begin. */
function showPreview() {
  if (/^#UGOKI\d+-/i.test(location.hash)) byId("tagline").textContent = word("shared");
  // An installed site starts without a download.
  if (!BUILD.app || !location.protocol.startsWith("http") || navigator.serviceWorker?.controller) return undefined;
  // Without a preview, the splash stays.
  const filled = fillPreview().catch(console.warn);
  return Promise.race([filled, new Promise((resolve) => setTimeout(resolve, PREVIEW_HEAD_START_MILLISECONDS))]);
}

function hidePreview() {
  document.documentElement.removeAttribute("data-preview");
  byId("preview").replaceChildren();
}
