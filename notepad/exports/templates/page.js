// Names reach the page only through textContent and attributes, so they stay text.

/**
 * @typedef { {entry: string, outcome: string, notes: string[], grid: number, left: number} } Step
 * @typedef { {claim: string, lines: string[], steps: string[]} } Proof
 * @typedef { {steps: Step[], grids: string[][][], proofs: Record<string, Proof>, solved: number} } Data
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
/** @type {Record<string, [string, string]>} */
const MARKS = { "100%": ["held", "✓"], "0%": ["not", "·"] };

/** @param {number} step @param {number} card */
const oddsAt = (step, card) => data.grids[data.steps[step]?.grid ?? 0]?.[card] ?? [];

function draw() {
  const now = slider.valueAsNumber;
  const step = /** @type {Step} */ (data.steps[now]);
  byId("entry").textContent = step.entry;
  byId("outcome").textContent = step.outcome;
  byId("notes").textContent = step.notes.join(" ");
  byId("left").textContent = String(step.left);
  slider.setAttribute("aria-valuetext", step.entry);
  for (const button of all("[data-cell]")) {
    const [card = 0, holder = 0] = (button.dataset.cell ?? "").split(",").map(Number);
    const odds = oddsAt(now, card)[holder] ?? "";
    const [style, text] = MARKS[odds] ?? ["", odds];
    button.textContent = text;
    button.className = style + (style && odds !== oddsAt(now - 1, card)[holder] ? " new" : "");
    button.toggleAttribute("disabled", !style);
    button.style.setProperty("--chance", String(Number(odds.replace(/\D/g, "")) / 100));
    button.setAttribute("aria-label", `${button.dataset.name}: ${odds}`);
  }
  for (const label of all("[data-odds]")) {
    label.textContent = oddsAt(now, Number(label.dataset.odds)).at(-1) ?? "";
  }
  for (const cursor of all(".now")) cursor.setAttribute("x", slider.value);
}

/** @param {number} step */
function go(step) {
  slider.value = String(step);
  draw();
}

/** @param {string} id @param {string[]} texts */
function fill(id, texts) {
  const paragraphs = texts.map((textContent) =>
    Object.assign(document.createElement("p"), { textContent }),
  );
  byId(id).replaceChildren(...paragraphs);
}

slider.addEventListener("input", draw);
byId("back").addEventListener("click", () => go(slider.valueAsNumber - 1));
byId("forward").addEventListener("click", () => go(slider.valueAsNumber + 1));
byId("solved")?.addEventListener("click", () => go(data.solved));
document.addEventListener("keydown", (event) => {
  const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (move && event.target !== slider && !dialog.open) go(slider.valueAsNumber + move);
});
for (const plot of all("svg")) {
  plot.addEventListener("click", (event) => {
    const box = plot.getBoundingClientRect();
    go(Math.floor(((event.clientX - box.left) / box.width) * data.steps.length));
  });
}
for (const button of all("[data-cell]")) {
  button.addEventListener("click", () => {
    const proof = /** @type {Proof} */ (data.proofs[button.dataset.cell ?? ""]);
    byId("claim").textContent = proof.claim;
    fill("lines", proof.lines);
    fill("steps", proof.steps);
    dialog.showModal();
  });
}
draw();
