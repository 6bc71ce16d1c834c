// What an on-screen keyboard may do to typed text, and to the room that the app has.

/** iOS would curl quotes and correct names in code. eframe types through a hidden field beside the canvas. */
function keepTypingLiteral() {
  for (const field of byId("stage").querySelectorAll("input")) {
    field.spellcheck = false;
    field.setAttribute("aria-label", "Ugoki");
    field.autocomplete = "off";
    field.setAttribute("autocorrect", "off");
  }
}

/** A keyboard covers the page without making it shorter, so the app is fitted to what is left in view. */
function stayAboveKeyboard() {
  const view = window.visualViewport;
  if (!view) return;
  const fit = () => {
    // Pinching makes the view smaller too, and must not lay the app out again.
    const isCovered = Math.abs(view.scale - 1) < 0.01 && view.height < innerHeight - 1;
    const [above, below] = isCovered ? [view.offsetTop, innerHeight - view.offsetTop - view.height] : [0, 0];
    document.documentElement.style.setProperty("--covered-above", `${above}px`);
    document.documentElement.style.setProperty("--covered-below", `${below}px`);
  };
  view.addEventListener("resize", fit);
  view.addEventListener("scroll", fit);
}
