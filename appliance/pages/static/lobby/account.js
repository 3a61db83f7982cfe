// The player's account in the lobby: their chips, their PIN, and signing out.

import { reasonOf } from "../parts/api.js";
import { chips } from "../parts/chips.js";
import { button, html, link, setText } from "../parts/dom.js";
import { createForm, field } from "../parts/form.js";
import { askAs, PIN_INPUT, remember, signOut } from "../parts/player.js";
import { confirmed, openSheet } from "../parts/sheet.js";
import { toast } from "../parts/toast.js";
import { say } from "../parts/words.js";

/**
 * Makes the button that shows a player's name and balance, and opens their account.
 * @param {import("../parts/player.js").Player} player
 */
export function createAccount(player) {
  const balance = html("span", { class: "balance clipped" });
  const name = html("bdi", { class: "clipped" }, player.name);
  const signOutLabel = say("account.sign_out");
  let hasPIN = false;

  function open() {
    const help = say(hasPIN ? "account.change_pin_help" : "account.set_pin_help");
    const form = createForm(
      say(hasPIN ? "account.change_pin" : "account.set_pin"),
      [field(say("account.new_pin"), { ...PIN_INPUT, required: "" }, help)],
      async (body) => {
        const answer = await askAs(player, "/api/me", body);
        if (answer.status !== 204) return reasonOf(answer);
        hasPIN = true;
        sheet.close();
        toast(say("account.pin_is_set"), "notice");
        return "";
      },
    );
    const ledger = link("button", "/ledger", say("title.ledger"));
    const links = html("div", { class: "buttons" }, ledger, button("button", leave, signOutLabel));
    const recap = link("button to-recap", "/recap", say("account.recap"));
    const sheet = openSheet(player.name, recap, form, links);
  }

  async function leave() {
    const consequence = say(hasPIN ? "account.can_return" : "account.cannot_return");
    if (await confirmed(say("account.ask_sign_out"), consequence, signOutLabel)) signOut(player);
  }

  return {
    root: button("button account", open, name, balance),
    async refresh() {
      const { status, body } = await askAs(player, "/api/me");
      if (status !== 200) return;
      hasPIN = body.has_pin;
      if (body.name !== player.name) remember(Object.assign(player, { name: body.name }));
      setText(name, player.name);
      const funds = "balance" in body && say("account.chips", { amount: chips(body.balance) });
      setText(balance, [funds, !hasPIN && say("account.no_pin")].filter(Boolean).join(" · "));
    },
  };
}
