package browser_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
	betting "cardroom/engine/poker/table"
)

func TestAPlayerReadsTheirNightAfterLeavingTheTable(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Launch(t, "holdem: {turn_seconds: 3600, next_hand_ms: 0}\nbots: {enabled: false}\n")
	ben := room.SignIn("Ben")
	code := room.Open(ben.Token, `{"game":"holdem","seats":2,"small_blind":5,"big_blind":10}`)
	room.Act(code, ben.Token, "join", `{"buy_in":300}`)
	page := buyIn(t, b, room, code, "<b>Ana</b>")
	awaitTurn(room, code)
	ana := browser.Evaluate[string](page, `JSON.parse(localStorage["cardroom.player"]).token`)

	page.Click(".open-menu")
	page.Follow(".to-recap")
	page.WaitText(".nothing", "You have not finished a hand")
	page.Follow(".back")
	page.WaitText(".own-seat .stack", "990")

	// Ben has the button first. Ana wins 10 by a raise, folds her small blind, and calls his all-in.
	var held []string
	for _, hand := range []string{"Ben call, Ana 30, Ben fold", "Ana fold", "Ben 295, Ana call"} {
		awaitTurn(room, code)
		var own []string
		for _, face := range holdemView(room, code, ana).Seats[1].Hand {
			own = append(own, face.Rank+face.Suit.String()[:1])
		}
		held = append(own, held...)
		for move := range strings.SplitSeq(hand, ", ") {
			name, event, _ := strings.Cut(move, " ")
			token, payload := map[string]string{"Ana": ana, "Ben": ben.Token}[name], ""
			if event != "call" && event != "fold" {
				event, payload = "raise", `{"to":`+event+`}`
			}
			if move == "Ana call" {
				room.Act(code, token, "sit_out", "") // so that no fourth hand is dealt
			}
			room.Act(code, token, event, payload)
		}
	}
	last := testbed.Await(room.Watch(code, ""), func(v betting.View) bool { return v.Last.HandNumber == 3 }).Last
	room.Act(code, ana, "leave", "")

	page = b.Open(t, room.URL, phone)
	page.Click(".account")
	page.Follow(".to-recap")
	page.WaitText("h1", "<b>Ana</b>")
	page.WaitText(".luck", "1 all-in paid you")
	wantTexts(t, page, ".outcome .result dd", strings.Replace(fmt.Sprintf("%+d", last.Players[1].Net+5), "-", "−", 1))
	wantTexts(t, page, ".share", "67% 2 of 3", "33% 1 of 3")
	wantTexts(t, page, ".ending", last.Players[1].HandName, "Folded before the flop", "Everyone else folded")
	if got := page.Attributes(".card-row [data-card]", "data-card"); !slices.Equal(got, held) {
		t.Errorf("the recap holds %q, want Ana's own %q", got, held)
	}
	if lines := page.Attributes(".graph .line", "d"); len(lines) != 2 || lines[0] == lines[1] {
		t.Errorf("the graph has the lines %q, want the result apart from the expectation", lines)
	}
	page.Follow(".hands li a")
	page.Wait(fmt.Sprintf("location.pathname === '/history/%s'", last.GameID))
}
