// The grid is one stop for Tab, and the arrow keys move within it.

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {ParentNode} root @param {EventTarget | null} [chosen] by default, the first cell */
export function prepareGrid(root, chosen) {
  const cells = root.querySelector("[data-grid]")?.querySelectorAll("a") ?? [];
  for (const cell of cells) cell.tabIndex = cell === (chosen ?? cells[0]) ? 0 : -1;
}

/** @param {Event} event */
const gridOf = (event) =>
  event.target instanceof Element ? event.target.closest("table[data-grid]") : null;

addEventListener("focusin", (event) => {
  const around = gridOf(event)?.parentElement;
  if (around) prepareGrid(around, event.target);
});

addEventListener("keydown", (event) => {
  const [grid, step] = [gridOf(event), STEPS[event.key]];
  if (!(grid && step) || event.altKey) return;
  const rows = [...grid.querySelectorAll("tr")].map((row) => [...row.querySelectorAll("a")]);
  const row = rows.findIndex((links) => links.some((link) => link === event.target));
  const column = rows[row]?.indexOf(/** @type {HTMLAnchorElement} */ (event.target)) ?? 0;
  event.preventDefault();
  rows[row + step[0]]?.[column + step[1]]?.focus();
});
