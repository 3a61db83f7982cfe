// The sheets in which a dealer moves chips: for a guest, who has no phone, for a bomb pot, or after
// a wrong payout.

import { ask, tableID } from "../parts/api.js";
import { chips } from "../parts/chips.js";
import { button, html, labelled } from "../parts/dom.js";
import { choice, createForm, dropDown, field } from "../parts/form.js";
import { openSheet } from "../parts/sheet.js";
import { say } from "../parts/words.js";
import { suggestedTopUp } from "../poker/betting.js";
import { drawAmendment } from "../poker/phone/last-hand.js";

/** @import { BettingView, Seat } from "../poker/frames.js" */
/** @import { Send } from "./link.js" */
/** @typedef {{id: string, name: string, balance: number}} Guest */

/** The ante that a bomb pot's sheet starts from, in big blinds. */
const USUAL_BOMB_BLINDS = 2;

/**
 * Seats a new guest by name, or one who has played before by a tap. With real chips, that may be
 * any member.
 * @param {number} seat
 * @param {BettingView} view
 * @param {Send} send
 */
export async function seatGuest(seat, view, send) {
  const physical = view.chips === "physical";
  const words = (/** @type {string} */ part) =>
    say(physical ? `desk.seat.${part}` : `dealer.guest.${part}`, { seat });
  const name = textField("name", say("dealer.guest.name"), 40);
  const typed = /** @type {HTMLInputElement} */ (name.querySelector("input"));
  typed.autofocus = physical;
  const known = html("div", { class: "earlier-guests", role: "group" });
  const amount = chipsField(words("buy_in"), view.buy_in.suggested, { min: view.buy_in.min });
  const fields = [name, amount, labelled(known, words("earlier"))];
  /** @type {Guest[]} */
  let guests = [];
  openForm(words("title"), say("dealer.guest.seat"), fields, ({ name = "", amount }) => {
    const guest = guests.find((g) => g.name.toLowerCase() === name.trim().toLowerCase());
    const who = guest ? { player_id: guest.id } : { name };
    const done = say("dealer.guest.seated", { name, seat });
    return send(done, "seat_player", { ...who, seat, buy_in: Number(amount) });
  });
  const answer = await ask(`/api/tables/${encodeURIComponent(tableID())}/guests`);
  guests = answer.body.guests ?? [];
  const away = guests.filter(({ id }) => view.seats.every((s) => s.player_id !== id));
  for (const guest of away) {
    const pick = () => Object.assign(typed, { value: guest.name });
    const balance = physical ? "" : html("small", {}, chips(guest.balance, 6));
    const offer = button("button", pick, html("bdi", {}, guest.name), balance);
    known.append(offer);
    typed.addEventListener("input", () => {
      offer.hidden = !guest.name.toLowerCase().includes(typed.value.trim().toLowerCase());
    });
  }
}

/**
 * @param {Seat} seat
 * @param {BettingView} view
 * @param {Send} send
 */
export function topUp({ seat, player_id, name, stack }, view, send) {
  const amount = chipsField(say("dealer.top_up.amount"), suggestedTopUp(view, stack));
  const hint = view.chips === "physical" ? say("desk.top_up.hint") : say("dealer.top_up.hint");
  const fields = [amount, html("p", {}, hint)];
  openForm(say("dealer.top_up.title", { name }), say("buy_in.top_up"), fields, ({ amount }) =>
    send(say("dealer.top_up.done", { name }), "top_up", {
      seat,
      player_id,
      amount: Number(amount),
    }),
  );
}

/**
 * Asks for a bomb pot's ante and its boards.
 * @param {BettingView} view
 * @param {Send} send
 */
export function callBomb({ big_blind, most_boards = 1 }, send) {
  const options = [1, 2].map((count) => ({
    value: `${count}`,
    label: say("dealer.bomb.of", { count }),
  }));
  const fields = [
    html("p", {}, say("dealer.bomb.hint")),
    chipsField(say("dealer.bomb.ante"), USUAL_BOMB_BLINDS * big_blind),
    most_boards > 1
      ? choice(say("dealer.bomb.boards"), "boards", options, "1")
      : html("p", {}, say("dealer.bomb.one_only")),
  ];
  openForm(say("dealer.bomb"), say("dealer.bomb.call"), fields, ({ amount, boards = "1" }) =>
    send("", "bomb_pot", { ante: Number(amount), boards: Number(boards) }),
  );
}

/**
 * Asks which chips should have gone where. It starts from the winner and all that they won,
 * unless the hand has been corrected already. The event names the hand and the corrections that
 * the sheet shows, so the table refuses it if either has changed.
 * @param {BettingView} view
 * @param {Send} send
 */
export function correctPayout({ last_result: last }, send) {
  if (!last) return;
  const { game_id, players, amendments = [] } = last;
  const [winner, other] = [...players].sort(
    (a, b) => b.won - a.won || Number(a.folded) - Number(b.folded),
  );
  const again = amendments.length > 0;
  const fields = [
    html("p", {}, say("dealer.amend.hint", last)),
    ...amendments.map((made) => drawAmendment(made, "refusal", say("dealer.amend.already"))),
    html(
      "div",
      { class: "buttons" },
      seatField(say("dealer.amend.from"), "from", players, winner?.seat),
      seatField(say("dealer.amend.to"), "to", players, other?.seat),
    ),
    chipsField(say("dealer.amend.amount"), again ? "" : (winner?.won ?? 1)),
    textField("reason", say("dealer.amend.reason"), 120),
  ];
  const verb = again ? say("dealer.amend.again") : say("dealer.amend.move");
  const title = say("dealer.amend.title", { number: last.hand_number });
  openForm(title, verb, fields, ({ reason, ...values }) => {
    const [from, to, amount] = [values.from, values.to, values.amount].map(Number);
    const payload = { game_id, amendments: amendments.length, from, to, amount, reason };
    return send(say("dealer.amend.done"), "move_chips", payload);
  });
}

/**
 * Opens a sheet that stays, with the reason, until the table accepts its form.
 * @param {string} title
 * @param {string} verb
 * @param {Node[]} fields
 * @param {(values: Record<string, string>) => ReturnType<Send>} submit
 */
export function openForm(title, verb, fields, submit) {
  const form = createForm(verb, fields, async (values) => {
    const reply = await submit(values);
    if (reply.ok) sheet.close();
    return reply.reason;
  });
  const sheet = openSheet(title, form);
}

/** @param {string} name @param {string} label @param {number} maxlength */
function textField(name, label, maxlength) {
  return field(label, { name, required: "", maxlength, autocomplete: "off" });
}

/**
 * @param {string} label
 * @param {number | ""} value
 * @param {import("../parts/dom.js").Attributes} [attributes]
 */
export function chipsField(label, value, attributes) {
  const input = { name: "amount", type: "number", inputmode: "numeric", required: "" };
  const made = field(label, { ...input, min: 1, value, ...attributes });
  // Typing replaces the figure, and does not add digits to it.
  made.addEventListener("focusin", () => made.querySelector("input")?.select());
  return made;
}

/**
 * @param {string} label
 * @param {string} name
 * @param {{seat: number, name: string}[]} seats
 * @param {number} [chosen]
 */
function seatField(label, name, seats, chosen) {
  const options = seats.map((s) => ({ value: `${s.seat}`, label: s.name }));
  return dropDown(label, name, options, `${chosen}`);
}
