package browser_test

import (
	"fmt"
	"net/url"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

func TestTheHostSeatsMembersMergesTwoAndGivesANameBack(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, testbed.LiveTable("", "", "")+"http: {public_url: \"http://cardroom.test\"}\n")
	ana := room.SignIn("Ana & <b>Co")
	room.SignIn("Ben")
	benny := room.SignIn("Benny")
	b := browser.Start(t)
	host := signInAsAdmin(t, b, room)
	host.Click(`nav [href="#members"]`)
	pressButton(host, ".actions", "Ben")
	host.Type(".seat-typing input", "Cy\r")
	room.AwaitEvents("seats_named", 2)
	host.Click(".seat-name:nth-child(1)")
	host.Click(".seat-name:nth-child(3)")
	room.AwaitEvents("seats_named", 3)
	players := testbed.Get[struct{ Players []struct{ Name string } }](room, "/admin/player", testbed.AdminKey).Players
	if got, want := fmt.Sprint(players), "[{Seat 1} {Cy} {Ben}]"; got != want {
		t.Errorf("the seats are %s, want %s", got, want)
	}

	host.Click(`[aria-label="Merge: Ben"]`)
	host.Wait(fmt.Sprintf(`document.querySelector(".sheet select").value = %q`, benny.ID))
	host.Click(".sheet [type=submit]")
	host.WaitText(".rows", "2,000 chips")
	host.Click(`[aria-label^="One-time PIN: Ana"]`)
	host.Wait(`document.querySelector(".one-time img")?.naturalWidth > 0`)

	address := room.URL + "/#" + url.Values{"name": {ana.Name}, "pin": host.Texts(".one-time code")}.Encode()
	own := b.Open(t, address, phone)
	own.WaitText(".account", ana.Name)
	room.Do("POST /admin/members/"+ana.ID, testbed.AdminKey, `{"name":"Ana"}`)
	own.Wait(`document.querySelector(".account bdi").textContent === "Ana" && location.hash === ""`)
}
