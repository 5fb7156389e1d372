// Names reach the page only through textContent and attributes, so they stay text.

/**
 * @typedef {[text: string, tone?: string]} Said
 * @typedef {object} Step
 * @property {string} title
 * @property {Said} standing
 * @property {Said[]} told
 * @property {string[]} remarks
 * @property {number} grid
 * @property {boolean} estimated
 * @property {string[]} changed
 * @typedef { {claim: string, entries: string[], steps: string[]} } Proof
 * @typedef { {steps: Step[], grids: string[][][], cells: Record<string, Proof>} } Data
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} selector */
const all = (selector) =>
  /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));
/** @type {Data} */
const data = JSON.parse(byId("data").textContent ?? "");
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const dialog = /** @type {HTMLDialogElement} */ (byId("proof"));
const cells = all("[data-cell]");
/** @type {Record<string, [style: string, mark: string]>} */
const MARKS = { "100%": ["held", "✓"], "0%": ["not", "·"] };
/** @type {Record<string, [down: number, right: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const stepNow = () => /** @type {Step} */ (data.steps[slider.valueAsNumber]);
/** @param {number} card */
const oddsOf = (card) => data.grids[stepNow().grid]?.[card] ?? [];
/** @param {HTMLElement} cell */
const placeOf = (cell) => (cell.dataset.cell ?? "").split(",").map(Number);

/** @param {string} id @param {(Said | string)[]} sentences */
function fill(id, sentences) {
  const paragraphs = sentences.map((said) => {
    const [textContent, className = ""] = typeof said === "string" ? [said] : said;
    return Object.assign(document.createElement("p"), { textContent, className });
  });
  byId(id).replaceChildren(...paragraphs);
}

function draw() {
  const step = stepNow();
  byId("entry").textContent = step.title;
  fill("standing", [step.standing]);
  fill("told", step.told);
  fill("remarks", step.remarks);
  slider.setAttribute("aria-valuetext", `${step.title}. ${step.standing[0]}`);
  byId("grid").classList.toggle("estimated", step.estimated);
  for (const cell of cells) {
    const [card = 0, holder = 0] = placeOf(cell);
    const odds = oddsOf(card)[holder] ?? "";
    const [style, mark] = MARKS[odds] ?? ["", odds.replace("%", "")];
    cell.textContent = mark;
    cell.className = style;
    cell.classList.toggle("new", step.changed.includes(cell.dataset.cell ?? ""));
    cell.style.setProperty("--chance", String(Number(odds.replace(/\D/g, "")) / 100));
    cell.setAttribute("aria-label", `${cell.dataset.name}: ${dialog.dataset[style] ?? odds}`);
  }
  for (const label of all("[data-odds]")) {
    label.textContent = oddsOf(Number(label.dataset.odds)).at(-1) ?? "";
  }
  for (const cursor of all(".now")) cursor.setAttribute("x", slider.value);
}

/** Steps share one place in the history; a remark's link makes a new one. @param {number} step */
function go(step) {
  slider.value = String(step);
  draw();
  history.replaceState(null, "", `#turn-${slider.value}`);
}

/** The address is the one truth, after Back and Forward too. */
function followAddress() {
  slider.value = /^#turn-(\d+)$/.exec(location.hash)?.[1] ?? "0";
  draw();
}

function lookAtTheTurn() {
  byId("replay").scrollIntoView();
  byId("entry").focus({ preventScroll: true });
}

/** @param {HTMLElement} cell */
function explain(cell) {
  const words = dialog.dataset[stepNow().estimated ? "estimated" : "open"] ?? "";
  const proof = cell.matches(".held, .not") ? data.cells[cell.dataset.cell ?? ""] : undefined;
  byId("claim").textContent = proof?.claim ?? cell.getAttribute("aria-label");
  fill("entries", proof?.entries ?? []);
  fill("steps", proof?.steps ?? [words]);
  cell.focus(); // which Safari does not on a click; the dialog gives it back
  dialog.showModal();
  byId("claim").focus();
  byId("reason").scrollTop = 0;
}

slider.addEventListener("input", draw);
slider.addEventListener("change", () => go(slider.valueAsNumber));
for (const button of all(".controls button")) {
  const by = { back: -1, forward: 1 }[button.id];
  const to = Number(button.getAttribute("value"));
  button.addEventListener("click", () => go(by ? slider.valueAsNumber + by : to));
}
for (const plot of all("svg")) {
  plot.addEventListener("click", (event) => {
    const box = plot.getBoundingClientRect();
    go(Math.floor(((event.clientX - box.left) / box.width) * data.steps.length));
  });
}
for (const link of all("a")) {
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    history.pushState(null, "", link.getAttribute("href"));
    followAddress();
    lookAtTheTurn();
  });
}

// The grid is one stop for Tab. Within it the arrows move between cells, and elsewhere between turns.
for (const cell of cells) {
  cell.addEventListener("click", () => explain(cell));
  cell.addEventListener("focus", () => {
    for (const other of cells) other.tabIndex = other === cell ? 0 : -1;
  });
}
document.addEventListener("keydown", (event) => {
  const [down = 0, right = 0] = ARROWS[event.key] ?? [];
  const { target } = event;
  if (!(down || right) || event.altKey || event.metaKey || dialog.open || target === slider) return;
  if (target instanceof HTMLElement && target.dataset.cell) {
    const [card = 0, holder = 0] = placeOf(target);
    event.preventDefault();
    all(`[data-cell="${card + down},${holder + right}"]`)[0]?.focus();
  } else if (right) go(slider.valueAsNumber + right);
});
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());

for (const event of ["popstate", "pageshow"]) addEventListener(event, followAddress);
followAddress();
if (location.hash) lookAtTheTurn();
