package browser_test

import (
	"encoding/json"
	"testing"

	"cardroom/appliance/history"
	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
	"cardroom/engine/pidro/match"
)

// playEveryGame finishes a misdeal and a hand at "main", and a hand at "cash" and at "pidro".
func playEveryGame(room *testbed.Room) (tokens map[int]string) {
	playPidro(room)
	tokens = headsUp(room)
	room.Act("cash", tokens[*awaitTurn(room, "cash").ToAct], "fold", "")
	room.Deal("5c5d", "6c6d")
	room.Act("main", testbed.AdminKey, "misdeal", "")
	room.Deal("AhKh", "QsQd", "9d9c")
	room.Scan("board", "Qh7h2c")
	room.Scan("muck", "9d9c")
	room.Scan("board", "3s4h")
	room.Act("main", testbed.AdminKey, "show_hands", "")
	room.Act("main", testbed.AdminKey, "next_hand", "")
	return tokens
}

// playPidro has Pia make her first legal move for one hand with three bots.
func playPidro(room *testbed.Room) {
	token := room.SignIn("Pia").Token
	room.Act("pidro", token, "join", "")
	for range 3 {
		room.Act("pidro", token, "add_bot", `{"bot":"thumb"}`)
	}
	room.Act("pidro", token, "ready", "")
	for screen := room.Watch("pidro", token); ; {
		view := testbed.Await(screen, func(v match.View) bool { return len(v.LegalActions)+len(v.Results) > 0 })
		if len(view.Results) > 0 {
			return
		}
		move, _ := json.Marshal(view.LegalActions[0])
		room.Act("pidro", token, view.LegalActions[0].Type, string(move))
	}
}

// latestReplay returns the path of the page that replays a table's latest hand.
func latestReplay(room *testbed.Room, table string) string {
	return "/history/" + testbed.Get[history.Page](room, "/api/hands?table="+table, "").Hands[0].ID
}

func TestHistoryLeadsFromTheLobbyToAReplayOfEachGame(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Launch(t, everyGame())
	tokens := playEveryGame(room)
	page := b.Open(t, room.URL, hd)
	page.Follow(".to-history")
	page.WaitText(".hand-players", "Ana, Ben, <i>Chloe</i>")
	wantTexts(t, page, ".hand-where b", "main", "main", "cash", "pidro")
	wantTexts(t, page, ".hand-mark", "Misdeal")

	page.Follow(".hand")
	page.WaitText(".replay-said", "Cards for Ana, Ben and <i>Chloe</i>")
	wantCards(t, page, "html", "AhKhQsQd")
	// Chloe's nines were never shown, so Ana's seven outs on the turn are among 44.
	wantTexts(t, page, ".graph tbody tr:first-child td", "46.2%", "25.6%", "15.9%", "100%")
	page.Click(".forward")
	wantCards(t, page, ".board", "Qh7h2c")
	page.Click(".play")
	page.WaitText(".replay-said", "The turn is 3")
	page.Click(".steps li:last-child .step")
	wantTexts(t, page, ".replay-said", "Ana held the best hand: flush, ace high")
	wantFit(t, page, ".seat, .board, .playback, .graph, .steps", fullHD, hd)
	page.Follow(".way-back")
	page.WaitText(".hand-mark", "Misdeal")
	wantTexts(t, page, ".hand-where b", "main", "main")

	for key, faces := range map[string]int{"": 0, tokens[1]: 2, testbed.BroadcastKey: 4} {
		cash := b.Open(t, room.URL+latestReplay(room, "cash")+"?key="+key, phone)
		cash.WaitText(".replay-said", "posts 2")
		if got := cash.Attributes("[data-card]", "data-card"); len(got) != faces {
			t.Errorf("the replay holds %q, want %d cards", got, faces)
		}
	}

	pidro := b.Open(t, room.URL+latestReplay(room, "pidro"), hd)
	pidro.WaitText(".replay-said", "dealt hand 1")
	wantCards(t, pidro, "html", "")
	pidro.Click(".steps li:last-child .step")
	pidro.Wait(`document.querySelector(".verdict h2")?.checkVisibility()`)
}
