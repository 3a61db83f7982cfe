package browser_test

import (
	"net/http"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

func TestEveryPageShowsAFullDiskAndTheDoctorGivesTheFix(t *testing.T) {
	t.Parallel()
	room := testbed.Launch(t, testbed.LiveTable("Ana", "Ben", ""))
	b := browser.Start(t)
	page := b.Open(t, room.URL+"/admin#doctor", phone)
	page.Type("[name=key]", testbed.AdminKey)
	page.Click("[type=submit]")
	page.WaitText("[role=status]", "No faults")
	free := room.FillDisk()
	if status, answer := room.Try("POST /api/players", "", `{"name":"Ana"}`); status != http.StatusServiceUnavailable || !strings.Contains(answer, "did not happen") {
		t.Errorf("signing in on a full disk: %d %s", status, answer)
	}

	page.WaitText(".banner.notice", "cannot save")
	page.Click(".actions button")
	page.WaitText(".rows li:first-child .fix", "Play resumes by itself")
	for _, path := range []string{"/tv/main", "/ledger", "/"} {
		page = b.Open(t, room.URL+path, phone)
		page.WaitText(".banner.notice", "cannot save")
	}
	free()
	page.Wait(`document.querySelector(".banner.notice").textContent === ""`)
}
