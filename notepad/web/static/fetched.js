// What a screen gets from the engine after it is drawn.

import { showReview } from "./review.js";
import * as store from "./store.js";
import { request, tab } from "./tab.js";

/** @param {string} route @param {store.Fields} [fields] @returns {Promise<string | undefined>} */
export async function fetched(route, fields = {}) {
  const reply = await request(route, store.logOf(tab.game), { fields }).catch(() => null);
  return reply && !reply.failed ? reply.html : undefined;
}

/** @param {Element} screen */
export async function complete(screen) {
  if (screen.querySelector("#review")) {
    showReview(({ seat, step, cell }) =>
      fetched(`proof/${step}/${cell.replace("-", "/")}`, { seat: [seat] }),
    );
  }
  const place = screen.querySelector("[data-fetch]");
  const html = place && (await fetched(place.getAttribute("data-fetch") ?? ""));
  if (html && place.hasAttribute("data-fetch")) place.innerHTML = html;
}
