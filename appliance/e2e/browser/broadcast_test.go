package browser_test

import (
	"fmt"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

// chooseFile gives a file to the input with that label. The content is a JavaScript expression.
func chooseFile(page *browser.Page, label, content string) {
	page.Wait(fmt.Sprintf(`(input => {
		if (!input) return false;
		const files = new DataTransfer();
		files.items.add(new File([%s], "chosen.png", {type: "image/png"}));
		input.files = files.files;
		return input.dispatchEvent(new Event("change"));
	})(document.querySelector('[aria-label=%q]'))`, content, label))
}

// widePNG has more pixels on a side than the box takes.
const widePNG = `Uint8Array.from(atob(Object.assign(document.createElement("canvas"), {width: 3000, height: 900}).toDataURL().split(",")[1]), c => c.charCodeAt(0))`

func TestTheAdminDressesTheOverlayAndItsAddressPlacesThePanels(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Start(t, everyGame())
	tokens := headsUp(room)
	overlay := b.Open(t, room.URL+"/overlay/cash"+onAir, fullHD)
	overlay.WaitText(".community", "Pot 3")
	overlay.Wait(`![...document.querySelectorAll(".graphic, .disc, .portrait")].some(e => e.checkVisibility())`)

	admin := signInAsAdmin(t, b, room)
	pressButton(admin, "nav", "Broadcast")
	chooseFile(admin, "Choose a picture: the logo", `"Dear Ana"`)
	admin.WaitText("body", "chosen.png is not a picture")
	chooseFile(admin, "Choose a picture: the logo", widePNG)
	chooseFile(admin, "Choose a picture: Ana", widePNG)
	admin.Wait(`document.querySelectorAll(".thumbnail").length === 2`)
	pressButton(admin, "main", "Set the title")
	admin.Type(".sheet [name=title]", "<b>Friday</b>")
	admin.Click(".sheet [type=submit]")
	admin.WaitText("main", "<b>Friday</b>")

	overlay = b.Open(t, room.URL+"/overlay/cash"+onAir, fullHD)
	overlay.Wait(`document.querySelector(".masthead").textContent === "<b>Friday</b>"`)
	overlay.Wait(`[...document.querySelectorAll(".masthead img, [data-seat='1'] img")].map(e => e.naturalWidth).join() === "720,256"`)
	overlay.WaitText(".blinds", "1/2")
	overlay.WaitText("[data-position=button] .disc", "D")
	room.Act("cash", testbed.AdminKey, "pause", "")
	overlay.WaitText(".table-status", "Paused")
	room.Act("cash", testbed.AdminKey, "resume", "")
	room.Act("cash", tokens[*awaitTurn(room, "cash").ToAct], "fold", "")
	overlay.WaitText(".chip-counts li", "201")
	wantFit(t, overlay, ".strip-plate, .graphic, .community", hd)

	source := b.Open(t, room.URL+"/overlay/cash?panels=chips&chips=top-left&board=nowhere", fullHD)
	source.WaitText("[data-place=top-left]", "199")
	source.WaitText(".banner.notice", "nowhere")
	source.Wait(`document.querySelectorAll(".place > *").length === 1`)
}
