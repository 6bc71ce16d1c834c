// The splash screen, which shows while the app loads and when it cannot start.

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
function savedSetting(name) {
  return withLocalStorage((storage) => JSON.parse(storage[SETTINGS_KEY] ?? storage["ugoki/progress.json"]).settings[name].value);
}

/**
 * @param {unknown[]} locales
 * @returns {Lang | undefined}
 */
function firstSupportedLang(locales) {
  const codes = locales.map((locale) => String(locale).toLowerCase().split("-")[0]);
  return codes.find((code) => code === "en" || code === "ja");
}

/** The language that the link asks for, until the user chooses the other. */
function linkedLang() {
  return firstSupportedLang([new URLSearchParams(location.search).get("lang")]);
}

function pageLang() {
  return /** @type {Lang} */ (document.documentElement.lang);
}

/** @param {string} id One of the `web-` messages, without that prefix. */
function word(id) {
  return BUILD.words[pageLang()][id];
}

/**
 * @param {Lang} lang
 * @param {boolean} isDark
 */
function setLangAndTheme(lang, isDark) {
  const root = document.documentElement;
  if (root.lang === lang && root.className === (isDark ? "dark" : "light")) return;
  root.lang = lang;
  root.className = isDark ? "dark" : "light";
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", isDark ? "#1a202a" : "#ffffff");
  for (const id of ["tagline", "book", "retry", "reload", "later"]) byId(id).textContent = word(id);
  byId("update").children[0].textContent = word("update");
  byId("waiting-retry").textContent = word("retry");
  describeWaiting(byId("waiting").classList.contains("failed"));
}

function showSplash() {
  const theme = savedSetting("theme") ?? "system";
  const isDark = theme === "system" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
  setLangAndTheme(firstSupportedLang([linkedLang(), savedSetting("lang"), ...navigator.languages]) ?? "en", isDark);
  byId("status").textContent = word("loading");
  byId("retry").onclick = () => location.reload();
}

/** @param {number} share */
function showProgress(share) {
  byId("progress").setAttribute("value", String(share));
}

/** @param {string} address */
function offerBook(address) {
  byId("book").setAttribute("href", address);
  byId("book").hidden = false;
}

/** @param {string} reason The id of the message that says what failed. */
function showFailure(reason) {
  document.documentElement.removeAttribute("data-ready");
  document.documentElement.dataset.failed = reason;
  hidePreview();
  byId("splash").className = "failed";
  byId("status").textContent = word(reason);
  byId("progress").hidden = true;
  byId("retry").hidden = false;
  byId("stage").replaceChildren();
  byId("mirror").replaceChildren();
}
