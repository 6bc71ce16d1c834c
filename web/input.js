// Which keys and touches the app gets, and which the browser keeps.

const SCROLLING_KEYS = ["PageUp", "PageDown", "Home", "End"];

function currentCanvas() {
  return byId("stage").querySelector("canvas");
}

/** @param {KeyboardEvent} event */
function belongsToBrowser(event) {
  const zooms = (event.ctrlKey || event.metaKey) && ["+", "=", ";", "-", "0"].includes(event.key);
  const goesBack = (event.altKey || event.metaKey) && ["ArrowLeft", "ArrowRight"].includes(event.key);
  return zooms || (goesBack && event.target === currentCanvas());
}

/**
 * The studio's editor has its own Find, as the browser's cannot see the code.
 * @param {KeyboardEvent} event
 */
function findsInCode(event) {
  return shownProgram !== null && (event.key === "F3" || ((event.ctrlKey || event.metaKey) && event.key === "f"));
}

function routeInput() {
  const stage = byId("stage");
  stage.addEventListener(
    "keydown",
    (event) => {
      if (belongsToBrowser(event)) event.stopPropagation();
      else if (SCROLLING_KEYS.includes(event.key) && !event.ctrlKey) event.preventDefault();
      else if (findsInCode(event)) event.preventDefault();
    },
    { capture: true },
  );
  addEventListener("focus", () => {
    if (document.activeElement === document.body) currentCanvas()?.focus();
  });

  // eframe would take each finger twice: as a pointer, and as a touch.
  for (const type of /** @type {const} */ (["pointerdown", "pointerup"])) {
    stage.addEventListener(type, (event) => event.pointerType === "touch" && event.stopPropagation(), { capture: true });
  }
  // eframe runs a frame inside a pointer's release, and Safari asks about tilt, or opens a tab, only
  // from inside a gesture. The app ignores this release of a button that was never pressed.
  addEventListener("touchend", (event) => {
    const { clientX, clientY } = event.changedTouches[0];
    if (event.target === currentCanvas()) {
      event.target?.dispatchEvent(new PointerEvent("pointerup", { bubbles: true, button: 2, clientX, clientY }));
    }
  });
}
