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

const (
	// patientHoldem has no clock that could run out, and stays on each hand's result.
	patientHoldem = "holdem: {turn_seconds: 3600, next_hand_ms: 600000}\n"

	holdemStage = ".seat, .board, .headline, .pots, .caption, .stage-title, .on-air, .qr, .stakes"
	holdemSeat  = ".seat-mark, .seat-tag, .seat-cards, .seat-figure, .tray"
	holdemPhone = ".play > header > *, .rival, .headline, .board, .pots, .caption, .own-seat, .player-area :is(button, input)"
)

func holdemView(room *testbed.Room, code, key string) betting.View {
	return testbed.Get[betting.View](room, "/api/tables/"+code, key)
}

// awaitTurn returns the table once somebody has to act in a hand.
func awaitTurn(room *testbed.Room, code string) betting.View {
	return testbed.AwaitPublic(room, code, func(v betting.View) bool { return v.ToAct != nil })
}

// buyIn signs in on a phone at a table, and takes the suggested stack.
func buyIn(t *testing.T, b *browser.Browser, room *testbed.Room, code, name string) *browser.Page {
	t.Helper()
	page := b.Open(t, room.URL+"/play/"+code, phone)
	comeIn(page, name, "")
	page.Click(".buy-in [type=submit]")
	return page
}

func chooseFromMenu(page *browser.Page, item string) {
	page.Click(".open-menu")
	page.Click(".menu " + item)
}

// wantOnlyTabledCards checks that each face on a TV, visible or not, is on the board or was shown.
func wantOnlyTabledCards(t *testing.T, tv *browser.Page, view betting.View) {
	t.Helper()
	want := len(view.Board)
	for _, s := range view.Seats {
		if s.Shown {
			want += 2
		}
	}
	tv.Wait(fmt.Sprintf(`document.querySelectorAll(".board [data-card]").length === %d`, len(view.Board)))
	if got := tv.Attributes("[data-card]", "data-card"); len(got) != want {
		t.Errorf("on the %s the TV holds %q, want %d cards", view.Street, got, want)
	}
}

func TestAHoldemHandIsPlayedByTappingFromQuickSeatToTheLedger(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Launch(t, patientHoldem+"bots: {think_ms: 0}\n")
	page := b.Open(t, room.URL, phone)
	comeIn(page, "<b>Ana</b>", "")
	page.Follow(".quick-seat")
	page.WaitText(".balance", "You have 1,000")
	code := page.Texts("h1 b")[0]
	tv := b.Open(t, room.URL+"/tv/"+code, hd)
	tv.WaitText(".street", "Waiting for players")

	page.WaitText(".buy-in [type=submit]", "Buy in 200")
	page.Click(".buy-in [type=submit]")
	tv.WaitText(".seat-name", "<b>Ana</b>")
	tv.WaitText(".seat-tag", "Bot")
	for {
		page.Wait(`document.querySelector(".move.call:enabled, .prompt .last, .prompt .show")`)
		view := holdemView(room, code, "")
		if view.Phase == "result" {
			tv.WaitText(".caption", view.Last.Summary)
			wantOnlyTabledCards(t, tv, view)
			break
		}
		wantOnlyTabledCards(t, tv, view)
		wantTexts(t, page, ".turn", "Your turn")
		if own := page.Attributes(".own-seat [data-card]", "data-card"); len(own) != 2 {
			t.Errorf("the phone shows %q as the player's cards, want two", own)
		}
		page.Click(".move.call")
	}

	last := holdemView(room, code, "").Last
	if lit := tv.Attributes(".lit [data-card]", "data-card"); last.Showdown && len(lit) < 5 {
		t.Errorf("the TV lights %q, want the winning five", lit)
	}
	ana := last.Players[slices.IndexFunc(last.Players, func(p betting.FinisherView) bool { return p.Name == "<b>Ana</b>" })]
	net := strings.NewReplacer("-", "−", "+0", "0").Replace(fmt.Sprintf("%+d", ana.Net))
	chooseFromMenu(page, ".last")
	page.WaitText(".last-hand li b", net)
	page.Click(".sheet-close")

	// The file is read where the page would hand it to the browser to save.
	browser.Evaluate[bool](page, `(HTMLAnchorElement.prototype.click = () => {},
		URL.createObjectURL = file => (file.text().then(text => window.saved = text), ""), true)`)
	chooseFromMenu(page, ".hands")
	page.Wait(fmt.Sprintf("window.saved?.includes(%q)", page.Attributes(".own-seat [data-card]", "data-card")[0]))

	chooseFromMenu(page, ".leave")
	page.Click(".sheet .danger")
	page.WaitText(".balance", "You have")
	page.Follow(".balance")
	page.WaitText(".results li", fmt.Sprintf("<b>Ana</b>%sBought in 200 · cashed out %d", net, 200+ana.Net))
}

func TestThePhoneOffersOnlyLegalMovesAndKeepsThemInPlace(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Launch(t, patientHoldem+"bots: {enabled: false}\n")
	ben := room.SignIn("<i>Ben</i>")
	code := room.Open(ben.Token, `{"game":"holdem","seats":2,"small_blind":5,"big_blind":10}`)
	room.Act(code, ben.Token, "join", `{"buy_in":300}`)
	page := buyIn(t, b, room, code, "Ana")
	page.WaitText(".prompt", "<i>Ben</i>")
	wantTexts(t, page, ".move:enabled")
	places := page.Boxes(".moves")

	// Notes whether the buttons were live at the moment that they began to ask for a call.
	browser.Evaluate[bool](page, `(new MutationObserver((_, observer) => {
		const call = document.querySelector(".move.call");
		if (!call.textContent.includes("20")) return;
		window.arrived = call.disabled ? "dead" : "live";
		observer.disconnect();
	}).observe(document.querySelector(".moves"), {subtree: true, childList: true}), true)`)
	room.Act(code, ben.Token, "raise", `{"to":30}`)
	page.WaitText(".move.raise:enabled", "Raise to 50")
	if got := browser.Evaluate[string](page, "window.arrived"); got != "dead" {
		t.Errorf("the call button was %s as its meaning changed", got)
	}
	wantTexts(t, page, ".move:enabled", "Fold ", "Call 20", "Raise to 50")
	if now := page.Boxes(".moves"); now[0].Top != places[0].Top {
		t.Errorf("the buttons moved from %v to %v", places, now)
	}

	page.Type(".dock [type=number]", "\b\b49")
	wantTexts(t, page, ".move:enabled", "Fold ", "Call 20")
	wantTexts(t, page, ".out-of-range", "The least is 50")
	page.Click(".dock .shortcuts :nth-child(4)") // the pot: 30 to match, and the 60 that would be in it
	page.WaitText(".move.raise:enabled", "Raise to 90")
	page.Click(".move.raise")
	page.WaitText(".own-seat .last-action", "Raise 90")

	room.Act(code, ben.Token, "raise", `{"to":300}`)
	page.WaitText(".move.call:enabled", "Call 210")
	wantTexts(t, page, ".move:enabled", "Fold ", "Call 210")
	page.Click(".move.fold")
	page.WaitText(".own-seat .stack", "910")

	chooseFromMenu(page, ".sit_out")
	page.Click(".prompt .sit_in")
	page.WaitText(".prompt", "The next hand is coming")
	if seats := holdemView(room, code, "").Seats; seats[1].SittingOut {
		t.Error("Ana is still sitting out")
	}
}

func TestAPhoneWaitsForABotsSeatAndTopsUp(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Launch(t, patientHoldem+"bots: {think_ms: 0}\n")
	ben, cy := room.SignIn("Ben"), room.SignIn("Cy")
	code := room.Open(ben.Token, `{"game":"holdem","seats":3,"small_blind":1,"big_blind":2}`)
	room.Act(code, ben.Token, "join", `{"buy_in":200}`)
	room.Act(code, cy.Token, "join", `{"buy_in":200}`)
	awaitTurn(room, code)

	page := buyIn(t, b, room, code, "Ana")
	page.WaitText(".prompt", "A bot is giving up its seat")
	for holdemView(room, code, "").Phase != "result" {
		folder := map[int]string{1: ben.Token, 3: cy.Token}
		view := testbed.Await(room.Watch(code, ""), func(v betting.View) bool { return v.ToAct == nil || *v.ToAct != 2 })
		if view.ToAct != nil {
			room.Act(code, folder[*view.ToAct], "fold", "")
		}
	}
	page.WaitText(".own-seat .stack", "200")

	chooseFromMenu(page, ".top_up")
	page.WaitText(".sheet", "You have 800")
	page.Click(".sheet .shortcuts :first-child")
	page.Click(".sheet [type=submit]")
	page.WaitText(".own-seat .stack", "300")
}

func TestHoldemPagesNeitherScrollNorOverlap(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	names := []string{
		"WWWWWWWWWWWWWWWWWWWWWWWW", "Maximilian Hohenzollern", "李小龙李小龙李小龙李小龙李小龙", "محمد عبد الرحمن بن خالد",
		"Дмитрий", "<b>Bo</b>", "Søren", "ประเสริฐ", "X", "Zoë 🂡",
	}
	for _, seats := range []int{2, 6, 10} {
		t.Run(fmt.Sprint(seats, " seats"), func(t *testing.T) {
			room := testbed.Launch(t, `
http: {public_url: 'http://cardroom.test'}
ledger: {welcome_chips: 100000000}
bots: {enabled: false}
holdem: {turn_seconds: 3600, next_hand_ms: 0}`)
			var tokens []string
			for _, name := range names[:seats] {
				tokens = append(tokens, room.SignIn(name).Token)
			}
			code := room.Open(tokens[0], fmt.Sprintf(`{"game":"holdem","seats":%d,"small_blind":12500,"big_blind":25000}`, seats))
			for i, token := range tokens {
				room.Act(code, token, "join", fmt.Sprintf(`{"buy_in":%d}`, 888888*(i+1)))
			}
			toAct := func() string { return tokens[*awaitTurn(room, code).ToAct-1] }
			// The first hand began before all had sat. In the next, all but the last to act go all-in.
			for awaitTurn(room, code).HandNumber == 1 {
				room.Act(code, toAct(), "fold", "")
			}
			for range seats - 1 {
				shove(room, code, toAct())
			}

			tv := b.Open(t, room.URL+"/tv/"+code, hd)
			tv.Wait(`document.querySelector(".qr img")?.naturalWidth`)
			tv.WaitText(".last-action", "All in")
			wantTexts(t, tv, ".seat-name", names[:seats]...)
			wantFit(t, tv, holdemStage, phone, hd, fullHD, ultraHD)
			wantFit(t, tv, holdemSeat, hd)

			browser.Evaluate[string](tv, fmt.Sprintf(`localStorage["cardroom.player"] = '{"token":%q}'`, toAct()))
			page := b.Open(t, room.URL+"/play/"+code, phone)
			page.WaitText(".turn", "Your turn")
			wantFit(t, page, holdemPhone, phone, sideways)
		})
	}
}

// shove puts in as much as a player may.
func shove(room *testbed.Room, code, token string) {
	legal := holdemView(room, code, token).Legal
	if most := legal[len(legal)-1].Max; most > 0 {
		room.Act(code, token, "raise", fmt.Sprintf(`{"to":%d}`, most))
		return
	}
	room.Act(code, token, "call", "")
}
