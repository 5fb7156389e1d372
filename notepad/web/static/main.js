// Turn taps and keys into requests. No rule or sentence of the game is in these scripts.

import { arrive, cancel, isBusy, step, submit } from "./changes.js";
import { keptScreens } from "./early.js";
import { download, open } from "./files.js";
import { fieldsOf, follow } from "./forms.js";
import * as screen from "./screen.js";
import * as store from "./store.js";
import { address, choose, draftAt, keepDraft, route, show, tab } from "./tab.js";

const { app } = screen;

/** @param {Element} button */
const gameOf = (button) => button.closest("li")?.dataset.game ?? "";

/** @type {Record<string, (button: HTMLButtonElement) => unknown>} */
const ACTS = {
  undo: () => step("past"),
  redo: () => step("future"),
  cancel: () => cancel(),
  download: () => download(tab.game),
  cover: () => setCover(true),
  uncover: () => setCover(false),
  resume: (button) => {
    choose(gameOf(button));
    return go(button.value);
  },
  delete: (button) => {
    if (!confirm(button.value)) return;
    store.remove(gameOf(button));
    return show();
  },
};

/** @param {boolean} covered */
function setCover(covered) {
  screen.cover(covered);
  document.getElementById(covered ? "uncover" : "cover")?.focus();
}

/** A tap on the way to a screen asks to see it, so it takes the cover off, once that is drawn.
 * @param {string} to @param {boolean} [inPlace] */
async function go(to, inPlace) {
  address(to, inPlace);
  screen.clearAlert();
  const leftAt = timesLeft;
  await arrive();
  if (leftAt === timesLeft) screen.cover(false);
}

app.addEventListener("click", (event) => {
  const target = event.target instanceof Element ? event.target.closest("a, [data-act]") : null;
  if (target instanceof HTMLButtonElement) ACTS[target.dataset.act ?? ""]?.(target);
  if (!(target instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const [to, form] = [target.hash.slice(1), target.closest("form")];
  if (form && "withForm" in target.dataset) keepDraft(to, fieldsOf(form));
  go(to, "replace" in target.dataset);
});

app.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  clearTimeout(typing);
  if (form.dataset.do) submit(form.dataset.do, fieldsOf(form, event.submitter));
});

// Enter in a field of the set-up goes on to the next; on a choice, it makes that choice.
app.addEventListener("keydown", (event) => {
  const input = event.target;
  if (event.key !== "Enter" || !(input instanceof HTMLInputElement) || input.type === "file")
    return;
  if (input.type === "text" && !input.form?.dataset.live) return;
  event.preventDefault();
  if (input.type !== "text") input.click();
  else if (input.value && input.nextElementSibling instanceof HTMLElement)
    input.nextElementSibling.focus();
  else input.blur();
});

let typing = 0;
app.addEventListener("input", (event) => {
  const input = event.target;
  if (!(input instanceof HTMLInputElement || input instanceof HTMLSelectElement)) return;
  const { form, name } = input;
  if (!(form && "draft" in form.dataset)) return;
  keepDraft(route(), { ...draftAt(route()), [name]: fieldsOf(form)[name] ?? [] });
  follow(app);
  if (!("live" in form.dataset)) return;
  clearTimeout(typing);
  typing = setTimeout(show, input.type === "text" ? 250 : 0);
});

app.addEventListener("change", (event) => {
  const input = event.target;
  if (input instanceof HTMLInputElement && input.files?.[0]) open(input.files[0]);
  if (!(input instanceof HTMLSelectElement && input.dataset.setting)) return;
  store.set(input.dataset.setting, input.value);
  screen.applyTheme();
  show();
});

let timesLeft = 0;
function leave() {
  timesLeft += 1;
  screen.cover(true);
}
document.addEventListener("visibilitychange", () => document.hidden && leave());
addEventListener("pagehide", leave);
// A phone takes its picture for the list of apps before it hides; but a drop-down is no leaving.
addEventListener("blur", () => document.activeElement instanceof HTMLSelectElement || leave());

addEventListener("storage", (event) => {
  const asking = app.querySelector(".question");
  if (store.isLogKey(event.key, tab.game) && /^(edit|insert)\//.test(route())) {
    // That number may now be another line's.
    go("log", true).then(() => screen.alert(screen.text("elsewhere")));
    return;
  }
  if ((store.isLogKey(event.key, tab.game) || route() === "games") && !isBusy() && !asking) show();
});

function start() {
  tab.game = history.state?.game ?? tab.game;
  return route().startsWith("open/") ? submit("open", {}) : arrive();
}
addEventListener("popstate", start);
screen.applyTheme();
const { last } = keptScreens(tab.game, store.logOf(tab.game));
if (last && !location.hash) {
  const to = last.route.includes("/") ? "turn" : last.route; // not in the midst of a form
  address(to, true);
  screen.cover(to !== "turn");
}
start();
