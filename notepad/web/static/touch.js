// Nothing moves under a finger, and the second tap of a double tap does nothing.

const DOUBLE_TAP = 400; // milliseconds
const LONGEST_TAP = 700;

const pane = /** @type {HTMLElement} */ (document.getElementById("shield"));
let [lifted, lift, timer] = [Promise.resolve(), () => {}, 0];

addEventListener("pointerdown", () => {
  lift();
  lifted = new Promise((done) => {
    lift = done;
    setTimeout(done, LONGEST_TAP);
  });
});
for (const end of ["click", "pointercancel"]) addEventListener(end, () => setTimeout(lift));

/** A screen drawn in the middle of a tap would lose it. */
export const fingerUp = () => lifted;

/** @param {Element | null} [over] by default, where the shield last was */
export function shield(over) {
  const box = over?.getBoundingClientRect();
  for (const side of /** @type {const} */ (["left", "top", "width", "height"])) {
    if (box) pane.style[side] = `${box[side]}px`;
  }
  pane.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => pane.toggleAttribute("hidden", true), DOUBLE_TAP);
}
