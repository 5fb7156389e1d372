"use strict";
// Names reach the page only through textContent and attributes, so they stay text.
const byId = (id) => document.getElementById(id);
const all = (selector) => document.querySelectorAll(selector);
const data = JSON.parse(byId("data").textContent);
const slider = byId("slider");
const MARKS = { "100%": ["held", "✓"], "0%": ["not", "·"] };

function draw() {
  const step = data.steps[slider.value];
  const grid = data.grids[step.grid];
  const before = data.grids[data.steps[Math.max(slider.value - 1, 0)].grid];
  byId("entry").textContent = step.entry;
  byId("outcome").textContent = step.outcome;
  byId("notes").textContent = step.notes.join(" ");
  byId("left").textContent = step.left;
  slider.setAttribute("aria-valuetext", step.entry);
  for (const button of all("[data-cell]")) {
    const [card, holder] = button.dataset.cell.split(",");
    const odds = grid[card][holder];
    const [style, text] = MARKS[odds] ?? ["", odds];
    button.textContent = text;
    button.className = style + (style && odds !== before[card][holder] ? " new" : "");
    button.disabled = !style;
    button.style.setProperty("--chance", odds.replace(/\D/g, "") / 100);
    button.setAttribute("aria-label", `${button.dataset.name}: ${odds}`);
  }
  for (const label of all("[data-odds]")) label.textContent = grid[label.dataset.odds].at(-1);
  for (const cursor of all(".now")) cursor.setAttribute("x", slider.value);
}

function go(step) {
  slider.value = step;
  draw();
}

function fill(id, texts) {
  const paragraph = (textContent) => Object.assign(document.createElement("p"), { textContent });
  byId(id).replaceChildren(...texts.map(paragraph));
}

slider.addEventListener("input", draw);
byId("back").addEventListener("click", () => go(slider.valueAsNumber - 1));
byId("forward").addEventListener("click", () => go(slider.valueAsNumber + 1));
byId("solved")?.addEventListener("click", () => go(data.solved));
document.addEventListener("keydown", (event) => {
  const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (move && event.target !== slider && !byId("proof").open) go(slider.valueAsNumber + move);
});
for (const plot of all("svg")) {
  plot.addEventListener("click", (event) => {
    const box = plot.getBoundingClientRect();
    go(Math.floor(((event.clientX - box.left) / box.width) * data.steps.length));
  });
}
for (const button of all("[data-cell]")) {
  button.addEventListener("click", () => {
    const proof = data.proofs[button.dataset.cell];
    byId("claim").textContent = proof.claim;
    fill("lines", proof.lines);
    fill("steps", proof.steps);
    byId("proof").showModal();
  });
}
draw();
