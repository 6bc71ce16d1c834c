// Real elements for what the canvas shows, so that a screen reader can read and work it.

const MIRROR_PARTS = `
  <h1 id="topic"></h1>
  <section id="step"><h2 id="step-title"></h2><div id="step-text"></div></section>
  <p id="caption"></p>
  <p id="announcement" aria-live="polite" aria-atomic="true"></p>
  <p id="focus" aria-live="assertive" aria-atomic="true"></p>
  <div id="controls"></div>
  <dl id="readouts"></dl>
  <a id="mirror-book" tabindex="-1"></a>`;
const CONTROL_TAGS = { button: "button", slider: "input", field: "button", label: "p", image: "div", region: "div" };
let mirroredHtml = "";
let focusedId = "";
/** @type {WeakMap<Element, string>} */
const mirroredControls = new WeakMap();

/**
 * Leaves text that is already right alone, as a screen reader would read it out again.
 * @param {Element} element
 * @param {string} text
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Mirrored} mirrored
 * @param {(id: string, value?: number) => void} act
 */
function showMirror({ lang, isDark, lesson, program, controls, announcement }, act) {
  setLangAndTheme(lang, isDark);
  if (!byId("mirror").firstChild) {
    byId("mirror").innerHTML = MIRROR_PARTS;
    mirroredHtml = "";
  }
  currentCanvas()?.setAttribute("aria-label", word("canvas"));
  const subject = lesson ? `${lesson.title} · ${lesson.topic}` : program;
  document.title = subject ? `${subject} · Ugoki` : `Ugoki · ${word("tagline")}`;
  mirrorLesson(lesson);

  const alreadySaid = `${byId("step").textContent} ${lesson?.caption}`;
  mirrorControls(controls.filter(({ kind, name }) => kind !== "region" && (kind !== "label" || !alreadySaid.includes(name))), act);
  mirrorFocus(controls.find((control) => control.hasFocus));
  setText(byId("announcement"), announcement ?? "");
}

/**
 * The browser's own focus stays on the canvas, so the app's is read out from a live region.
 * @param {MirroredControl | undefined} control
 */
function mirrorFocus(control) {
  const hasMoved = focusedId !== control?.id;
  focusedId = control?.id ?? "";
  if (!control) return setText(byId("focus"), "");
  // A field, a region or the figure changes with every key or frame, so it is read only on arrival.
  if (!hasMoved && control.kind !== "button" && control.kind !== "slider") return undefined;
  const role = word(control.isPressed ? "role-pressed" : `role-${control.kind}`);
  return setText(byId("focus"), [control.name, role, control.range[3] ?? control.detail].filter((part) => part || part === 0).join(", "));
}

/** @param {MirroredLesson | null} lesson */
function mirrorLesson(lesson) {
  setText(byId("topic"), lesson?.topic ?? "Ugoki");
  setText(byId("step-title"), lesson?.title ?? "");
  byId("step").hidden = byId("readouts").hidden = !lesson;
  if (mirroredHtml !== (lesson?.html ?? "")) byId("step-text").innerHTML = mirroredHtml = lesson?.html ?? "";
  byId("caption").setAttribute("aria-busy", String(lesson?.isMoving ?? false));
  setText(byId("caption"), lesson?.caption ?? "");

  const rows = Object.entries(lesson?.readouts ?? {}).flatMap(([key, value]) => {
    const [term, detail] = [document.createElement("dt"), document.createElement("dd")];
    term.textContent = detail.dataset.key = key;
    detail.dataset.value = String(value);
    detail.textContent = String(typeof value === "number" ? Number(value.toFixed(2)) : value);
    return [term, detail];
  });
  byId("readouts").setAttribute("aria-label", word("readouts"));
  byId("readouts").replaceChildren(...rows);

  const book = byId("mirror-book");
  book.hidden = !BUILD.app;
  book.setAttribute("href", siteBook(lesson?.id, lesson?.anchor));
  setText(book, word("book"));
}

/**
 * @param {string} [lesson]
 * @param {string} [anchor] What follows the lesson in the id of a step's section.
 */
function siteBook(lesson, anchor) {
  return `book/${pageLang()}/${lesson ? `${lesson}.html#${lesson}-${anchor}` : "index.html"}`;
}

/**
 * Keeps the element of each control that is still there, and with it the reader's place.
 * @param {MirroredControl[]} controls
 * @param {(id: string, value?: number) => void} act
 */
function mirrorControls(controls, act) {
  const list = byId("controls");
  const names = controls.map(({ kind, id }) => `${kind}-${id}`);
  const kept = new Set(names);
  [...list.children].filter((old) => !kept.has(old.id)).forEach((old) => old.remove());
  controls.forEach((control, place) => {
    const element = document.getElementById(names[place]) ?? newControl(names[place], control, act);
    if (list.children[place] !== element) list.insertBefore(element, list.children[place] ?? null);
    const written = JSON.stringify(control);
    // A slider is always written, as a screen reader may have given it a value that the app refused.
    if (control.kind !== "slider" && mirroredControls.get(element) === written) return;
    mirroredControls.set(element, written);
    const [left, top, width, height] = control.box.map((length) => `${length}px`);
    Object.assign(element.style, { left, top, width, height });
    if (control.kind === "slider" || control.kind === "image") element.setAttribute("aria-label", control.name);
    else setText(element, control.name);
    if (control.isPressed !== null) element.setAttribute("aria-pressed", String(control.isPressed));
    element.toggleAttribute("disabled", control.isDisabled);
    if (element instanceof HTMLInputElement) {
      [element.min, element.max, element.step, element.value] = control.range.map(String);
      element.setAttribute("aria-valuetext", String(control.range[3]));
    }
  });
}

/**
 * @param {string} name
 * @param {MirroredControl} control
 * @param {(id: string, value?: number) => void} act
 */
function newControl(name, { id, kind }, act) {
  const element = Object.assign(document.createElement(CONTROL_TAGS[kind]), { id: name, className: "control" });
  if (element instanceof HTMLInputElement) {
    Object.assign(element, { type: "range", tabIndex: -1, oninput: () => act(id, element.valueAsNumber) });
  } else if (element instanceof HTMLButtonElement) {
    element.tabIndex = -1;
    element.onclick = () => {
      if (kind === "field") currentCanvas()?.focus();
      act(id);
    };
  } else if (kind === "image") {
    element.setAttribute("role", "img");
  }
  return element;
}
