package browser_test

import (
	"fmt"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

func TestAMistypedTableLeadsBackToALobbyThatRefusesInPlainWords(t *testing.T) {
	t.Parallel()
	room := testbed.Launch(t, "")
	page := browser.Start(t).Open(t, room.URL, phone)
	page.ExpectFailedRequests()
	page.Wait(fmt.Sprintf(`document.querySelector(".lobby").appendChild(
		Object.assign(document.createElement("a"), {id: "old", href: %q, text: "An old link"}))`, "/play/A3F9"))
	page.Follow("#old")
	page.WaitText(".door h1", "There is no table called “A3F9”")
	wantFit(t, page, ".door > *", hd, phone)
	page.Follow(".door a")

	comeIn(page, "Aino", "")
	page.Click(".open-holdem")
	page.Type(`[name="small_blind"]`, "1e20")
	page.Wait(`document.querySelector(".order").noValidate = true`) // or the browser would refuse it first
	page.Click(".sheet [type=submit]")
	page.WaitText(".sheet .refusal", "That number is too large")
}

func TestARefusalOverASocketIsWordedForAPerson(t *testing.T) {
	t.Parallel()
	room := testbed.Launch(t, "tables: [{id: club, game: pidro}]\n")
	page := browser.Start(t).Open(t, room.URL, phone)
	page.Wait(`import("/static/parts/socket.js").then(({follow}) => {
		const link = follow("club", {onFault() {}, async onView({revision}) {
			const replies = [await link.send("pass"), await link.send("pass", {}, revision - 1)];
			document.body.append(Object.assign(document.createElement("p"), {id: "why", textContent: replies.map((r) => r.reason).join(" | ")}));
		}});
	}) && true`)
	page.WaitText("#why", "You have no seat at this table | The table moved on just then")
}
