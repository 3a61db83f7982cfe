package browser_test

import (
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

func TestTheAdminDownloadsATablesRecording(t *testing.T) {
	t.Parallel()
	room := testbed.Start(t, testbed.LiveTable("Ana", "Ben"))
	page := signInAsAdmin(t, browser.Start(t), room)
	page.ExpectFailedRequests()
	page.Click(`nav [href="#tables"]`)
	room.Deal("AhKh", "QsQd")
	pressButton(page, "main", "Recording")
	page.WaitText(".sheet", "hole cards")
	page.Click(".sheet .download")
	page.WaitText("body", "Table main has no recording yet")

	room.Act("main", testbed.AdminKey, "next_hand", "")
	want := room.Do("GET /admin/recording/main", testbed.AdminKey, "")
	if name, text := saveBy(page, ".sheet .download"); name != "main-recording.jsonl" || text != want {
		t.Errorf("it saved %s as\n%s\nwant\n%s", name, text, want)
	}
}
