package browser_test

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
	"cardroom/engine/pidro/match"
)

const (
	pidroStage = ".seat, .trick-area, .verdict, .welcome, .corner, .stage-title, .on-air, .stage-invitation"
	pidroPhone = ".top > *, .score, .chair, .plate, .place, .verdict, .aside, .news, .prompt, .moves button"
)

// pidroRoom has bots that move at once, and waits so long between hands.
func pidroRoom(t *testing.T, nextHandMS int) *testbed.Room {
	return testbed.Launch(t, fmt.Sprintf("http: {public_url: 'http://cardroom.test'}\n"+
		"bots: {think_ms: 0}\npidro: {turn_seconds: 600, next_hand_ms: %d}\n", nextHandMS))
}

// sitAtPidro goes from the lobby to the south seat of a new table, and returns its code.
func sitAtPidro(page *browser.Page, name, rules string) string {
	comeIn(page, name, "")
	page.Click(".open-pidro")
	page.Click(`input[value="` + rules + `"]`)
	page.Follow(".sheet [type=submit]")
	page.Click(`.chair[data-position="south"] .sit`)
	page.WaitText(".chair", "You")
	return path.Base(browser.Evaluate[string](page, "location.pathname"))
}

func startWithBots(page *browser.Page) {
	page.Click(".fill")
	page.WaitText(".prompt", "The table is full")
	page.Click(".ready")
}

// nextTurn waits until the player can move or the table rests in the phase
// until, and returns the phase.
func nextTurn(page *browser.Page, until string) string {
	page.Wait(fmt.Sprintf(`document.querySelector('.your-turn, .phone[data-phase=%q]')`, until))
	return page.Attributes(".phone", "data-phase")[0]
}

// boldestMove returns the selector of the highest bid, or of the first of any other move.
func boldestMove(page *browser.Page) string {
	for _, move := range []string{".keep", `[data-move="14"]:enabled`} {
		if len(page.Texts(move)) > 0 {
			return move
		}
	}
	return "[data-move]:enabled"
}

// tapMove makes the boldest move, and waits to see it taken.
func tapMove(page *browser.Page) {
	before := page.Attributes(".phone", "data-revision")[0]
	page.Click(boldestMove(page))
	page.Wait(`document.querySelector(".phone").dataset.revision > ` + before)
}

func wantFit(t *testing.T, page *browser.Page, parts string, sizes ...browser.Size) {
	t.Helper()
	for _, size := range sizes {
		page.Resize(size)
		for _, fault := range page.LayoutFaults(parts) {
			t.Errorf("at %v in %s: %s", size, page.Attributes("main", "data-phase"), fault)
		}
	}
}

// wantOnlyPlayedCards checks that each face on a TV, visible or not, has been shown to everyone.
func wantOnlyPlayedCards(t *testing.T, tv *browser.Page, view match.View) {
	t.Helper()
	var public []string
	show := func(cards ...match.Card) {
		for _, card := range cards {
			public = append(public, fmt.Sprintf("%c%.1s", "23456789TJQKA"[card.Rank-2], card.Suit))
		}
	}
	for _, trick := range append(view.Tricks, match.Trick{Plays: view.CurrentTrick}) {
		for _, play := range trick.Plays {
			show(play.Card)
		}
	}
	for _, player := range view.Players {
		show(slices.Concat(player.Killed, player.Shown)...)
	}
	for _, card := range tv.Attributes("[data-card]", "data-card") {
		if !slices.Contains(public, card) {
			t.Errorf("in %s the TV holds %s, but only %s have been shown", view.Phase, card, public)
		}
	}
}

func TestAPidroHandIsPlayedByTappingWhileATVWatches(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := pidroRoom(t, 600_000)
	page := b.Open(t, room.URL, phone)
	code := sitAtPidro(page, "<b>Maximilian</b> محمد عبد الرحمن 李小龙", "house")
	// The TV shares the phone's storage, and so could have used its token.
	tv := b.Open(t, room.URL+"/tv/"+code, hd)
	tv.WaitText(".welcome", code)
	tv.WaitText(".seat-name", "<b>Maximilian</b>")
	wantFit(t, page, pidroPhone, phone)
	wantFit(t, tv, pidroStage, hd)

	startWithBots(page)
	var view match.View
	for nextTurn(page, "hand_complete") != "hand_complete" {
		tv.WaitText(`.seat[data-standing="leading"]`, "Maximilian")
		view = testbed.Get[match.View](room, "/api/tables/"+code, "")
		wantOnlyPlayedCards(t, tv, view)
		wantFit(t, page, pidroPhone, phone)
		wantFit(t, tv, pidroStage, hd)
		tapMove(page)
	}

	view = testbed.Get[match.View](room, "/api/tables/"+code, "")
	minus := strings.NewReplacer("-", "−")
	scores := []string{minus.Replace(fmt.Sprint(view.Scores[0])), minus.Replace(fmt.Sprint(view.Scores[1]))}
	wantTexts(t, page, ".score b", scores...)
	tv.WaitText(".verdict", " bid 14 ")
	wantTexts(t, tv, ".score b", scores...)
	wantFit(t, page, pidroPhone, phone)
	wantFit(t, tv, pidroStage, fullHD, ultraHD, phone)
}

func TestAFinnishGameOutlastsAClosedPageAndAKillAndEndsInARematch(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := pidroRoom(t, 0)
	page := b.Open(t, room.URL, phone)
	code := sitAtPidro(page, "Aino", "finnish")
	startWithBots(page)
	nextTurn(page, "complete")
	hand := page.Attributes(".hand [data-card]", "data-card")
	if len(hand) != 9 {
		t.Fatalf("the hand is %s, want nine cards", hand)
	}

	page.Follow(".back")
	page.Follow(".own .to-play")
	page.WaitText(".prompt", "Your turn")
	wantCards(t, page, ".hand", strings.Join(hand, ""))

	page.ExpectFailedRequests()
	room.Kill()
	page.WaitText(".banner", "Reconnecting")
	room.Restart()
	page.Wait(`!document.querySelector(".stale")`)
	page.Click(".hint")
	page.Wait(`document.querySelector(".hinted:enabled")`)

	sawCold := false
	for phase := "bidding"; phase != "complete"; phase = nextTurn(page, "complete") {
		if phase == "second_deal" {
			wantFit(t, page, pidroPhone, phone)
		}
		if !sawCold && len(page.Texts(`.plate[data-standing="cold"]`)) > 0 {
			sawCold = true
			t.Run("the TV shows a cold seat", func(t *testing.T) {
				tv := b.Open(t, room.URL+"/tv/"+code, hd)
				tv.WaitText(".seat-note", "Cold")
				wantOnlyPlayedCards(t, tv, testbed.Get[match.View](room, "/api/tables/"+code, ""))
				wantFit(t, tv, ".fan, .trick-area, .corner", hd)
			})
		}
		tapMove(page)
	}
	page.WaitText(".verdict", "win")
	page.Click(".ready")
	page.WaitText(".prompt", "Your turn")
	wantTexts(t, page, ".score b", "0", "0")
}
