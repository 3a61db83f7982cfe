// Which panels an overlay's address asks for, and where it puts them.

/** Each panel's usual place. Panels that share a place stand in this order. */
export const PANELS = {
  title: "top-right",
  status: "top",
  chips: "top-right",
  players: "bottom-left",
  blinds: "bottom-right",
  board: "bottom-right",
};

export const PLACES = [
  "top-left",
  "top",
  "top-right",
  "left",
  "center",
  "right",
  "bottom-left",
  "bottom",
  "bottom-right",
];

/**
 * @param {URLSearchParams} query
 * @returns {{places: Map<string, string>, chosen: boolean, unknown: string[]}} the place of each
 *   panel that is wanted, whether the address says anything of panels, and its words that mean nothing
 */
export function readLayout(query) {
  const names = Object.keys(PANELS);
  const asked = (query.get("panels") ?? "").toLowerCase().match(/[^\s,]+/g) ?? ["all"];
  const unknown = asked.filter((name) => name !== "all" && !names.includes(name));
  const places = new Map();
  for (const [name, usual] of Object.entries(PANELS)) {
    const place = query.get(name)?.toLowerCase() || usual;
    if (!PLACES.includes(place)) unknown.push(place);
    if (asked.includes("all") || asked.includes(name))
      places.set(name, PLACES.includes(place) ? place : usual);
  }
  return { places, chosen: ["panels", ...names].some((name) => query.has(name)), unknown };
}
