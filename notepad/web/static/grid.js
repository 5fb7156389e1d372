// The grid is one stop for Tab, and the arrow keys move within it.

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {ParentNode} root */
export function prepareGrid(root) {
  const grid = root.querySelector("[data-grid]");
  if (!(grid instanceof HTMLTableElement)) return;
  const rows = [...grid.rows].map((row) => [...row.querySelectorAll("a")]);
  const cells = rows.flat();
  /** @param {EventTarget | null | undefined} chosen */
  const stopAt = (chosen) => {
    for (const cell of cells) cell.tabIndex = cell === chosen ? 0 : -1;
  };
  stopAt(cells[0]);
  grid.addEventListener("focusin", (event) => stopAt(event.target));
  grid.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    const row = rows.findIndex((links) => links.some((link) => link === event.target));
    const column = rows[row]?.indexOf(/** @type {HTMLAnchorElement} */ (event.target)) ?? 0;
    if (!step || event.altKey) return;
    event.preventDefault();
    rows[row + step[0]]?.[column + step[1]]?.focus();
  });
}
