package browser_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/match"
)

// playByHints plays a player's part over the API, among bots, until the table's view will do.
func playByHints(room *testbed.Room, code, token string, until func(match.View) bool) match.View {
	screen := room.Watch(code, token)
	for revision := -1; ; {
		frame := testbed.Await(screen, func(f pidroFrame) bool { return f.Revision > revision && (len(f.LegalActions) > 0 || until(f.View)) })
		if revision = frame.Revision; until(frame.View) {
			return frame.View
		}
		room.FollowHint(code, token)
	}
}

type pidroFrame struct {
	match.View
	Revision int
}

// startAmongBots opens a Finnish table for one player and three quick bots.
func startAmongBots(room *testbed.Room, token string) (code string) {
	code = room.Open(token, `{"game":"pidro","rules":"finnish"}`)
	room.Act(code, token, "join", `{"position":"north"}`)
	for range 3 {
		room.Act(code, token, "add_bot", `{"bot":"thumb"}`)
	}
	room.Act(code, token, "ready", "{}")
	return code
}

func TestAPidroPlayerFreesTheSeatOfOneWhoHasGoneAndIsToldOfTheirOwnTimeOut(t *testing.T) {
	t.Parallel()
	room := testbed.Launch(t, "bots: {think_ms: 0}\npidro: {turn_seconds: 1, next_hand_ms: 600000}\n")
	page := browser.Start(t).Open(t, room.URL, phone)
	code := sitAtPidro(page, "Aino", "finnish")
	room.Act(code, room.SignIn("Ben").Token, "join", `{"position":"east"}`)
	page.WaitText(`.chair[data-position="east"]`, "Away")
	page.Click(".fill")
	page.WaitText(".prompt", "is away")
	wantFit(t, page, pidroPhone, phone)
	page.Click(".turn-panel .free-seat")
	page.WaitText(`.chair[data-position="east"]`, "Free seat")
	startWithBots(page)
	page.WaitText(".news", "Your time ran out, so the table")
	wantFit(t, page, pidroPhone, phone)
}

func TestAnOpenScoreSheetFollowsTheHandAndCountsEveryPoint(t *testing.T) {
	t.Parallel()
	room := pidroRoom(t, 0)
	aino := room.SignIn("Aino").Token
	code := startAmongBots(room, aino)
	page := browser.Start(t).Open(t, room.URL, phone)
	comeIn(page, "Watcher", "")
	page.WaitText(".start", "Quick Seat") // which moves the tables down
	page.Follow(`[data-table="` + code + `"] .to-play`)
	page.Click(".open-table")
	page.WaitText(".sheet .chair", "Aino")
	wantTexts(t, page, ".sheet .chair button") // no bot's seat is open to a stranger
	page.Click(".sheet-close")
	page.Click(".score")

	// The two goes to a trick's losers in most hands.
	view := playByHints(room, code, aino, func(v match.View) bool {
		if v.Phase == pidro.Complete {
			room.Try("POST /api/tables/"+code+"/actions", aino, `{"event":"rematch"}`)
		}
		return len(v.LegalActions) > 0 && slices.ContainsFunc(v.Tricks, func(t match.Trick) bool { return t.Points[t.Winner.Team().Other()] > 0 })
	})
	page.WaitText(".sheet h3", fmt.Sprint("Hand ", view.HandNumber))
	page.WaitText(".sheet .shown", ": 1 for the two")
}

func TestAFinishedPidroGameIsNotCreditedToWhoeverSitsDown(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := pidroRoom(t, 0)
	aino := room.SignIn("Aino").Token
	code := startAmongBots(room, aino)
	view := playByHints(room, code, aino, func(v match.View) bool { return v.Phase == pidro.Complete })
	room.Act(code, aino, "leave", "{}")
	winner := pidro.Seat(*view.Winner)

	page := b.Open(t, room.URL, phone)
	comeIn(page, "Newcomer", "")
	page.WaitText(".start", "Quick Seat") // which moves the tables down
	page.Follow(`[data-table="` + code + `"] .to-play`)
	page.Click(".open-table")
	page.Click(fmt.Sprintf(`.sheet .chair[data-position="%s"] .sit`, winner))
	page.Wait(`!document.querySelector(".sheet")`)
	tv := b.Open(t, room.URL+"/tv/"+code, hd)
	tv.WaitText(".seat-name", "Newcomer")
	for _, screen := range []*browser.Page{page, tv} {
		wantTexts(t, screen, ".verdict .name", view.PlayedBy[winner], view.PlayedBy[winner.Partner()], view.BidderName)
	}
	wantTexts(t, tv, `.seat[data-standing="leading"] .seat-name`, view.PlayedBy[winner.Partner()])

	// A game that both teams finish is too rare to wait for.
	view.Results[len(view.Results)-1].Scores = pidro.Score{63, 66}
	closeGame, _ := json.Marshal(view)
	for _, screen := range []*browser.Page{page, tv} {
		screen.Wait(fmt.Sprintf(`(import("/static/pidro/commentary.js").then(({drawVerdict}) =>
			document.querySelector(".verdict").replaceChildren(...drawVerdict({...%s, played_as: null}))), true)`, closeGame))
		screen.WaitText(".verdict", "Both reached 62, so the bidders win")
	}
	wantFit(t, page, pidroPhone, phone)
	wantFit(t, tv, pidroStage, hd)

	history := b.Open(t, room.URL+"/history", phone)
	history.WaitText(".hand-where", fmt.Sprint("Pidro · game 1 · hand ", view.HandNumber))
	history.WaitText(".hand-standing", view.PlayedBy[winner.Partner()]+" won")
}
