// Writes the address of an overlay from a choice of panels and places.

import { PANELS, PLACES } from "../overlay/layout.js";
import { html, setText } from "../parts/dom.js";
import { hint, panel, select } from "./blocks.js";
import { call } from "./calls.js";

/** @param {string} word */
function asLabel(word) {
  return word.charAt(0).toUpperCase() + word.slice(1).replace("-", " ");
}

/** @param {[string, string]} panel its name and its usual place */
function placeField([name, usual]) {
  const places = [usual, ...PLACES.filter((place) => place !== usual)];
  const options = places.map((value) => ({ value, label: asLabel(value) }));
  return select(asLabel(name), name, [...options, { value: "", label: "Not shown" }]);
}

/** @param {AbortSignal} leaving */
export function createOverlayAddress(leaving) {
  const form = html("form", { class: "panel-places" }, ...Object.entries(PANELS).map(placeField));
  const address = html("code");
  const why = hint(
    "For a Browser source in OBS. Keep it secret: it shows every card, after the table’s delay.",
  );
  const root = panel("An overlay’s address", why, form, address);

  /** @param {string} key */
  function write(key) {
    const chosen = new FormData(form);
    const shown = Object.entries(PANELS).filter(([name]) => chosen.get(name));
    const moved = shown.filter(([name, usual]) => chosen.get(name) !== usual);
    const query = [
      `key=${encodeURIComponent(key)}`,
      `panels=${shown.map(([name]) => name).join()}`,
      ...moved.map(([name]) => `${name}=${chosen.get(name)}`),
    ];
    const url = `${location.origin}/overlay/${chosen.get("table")}?${query.join("&")}`;
    setText(address, shown.length > 0 ? url : "Show at least one panel.");
  }

  async function load() {
    const [keys, house] = await Promise.all([
      call("GET", "/admin/keys"),
      call("GET", "/admin/tables"),
    ]);
    /** @type {{id: string, pages: string[]}[]} */
    const tables = house.body.tables ?? [];
    const ids = tables.filter(({ pages }) => pages.includes("overlay")).map(({ id }) => id);
    if (leaving.aborted || !keys.ok || ids.length === 0) return;
    const { key } = keys.body.keys.find(
      (/** @type {{name: string}} */ { name }) => name === "broadcast",
    );
    const options = ids.map((id) => ({ value: id, label: id }));
    form.prepend(select("Table", "table", options));
    form.addEventListener("change", () => write(key));
    write(key);
    root.hidden = false;
  }

  root.hidden = true;
  load();
  return root;
}
