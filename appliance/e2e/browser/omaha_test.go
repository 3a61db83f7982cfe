package browser_test

import (
	"fmt"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

func TestOmahaWithRealCardsGoesFromTheDealersPickToTheTV(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Start(t, testbed.LiveTable("Ana", "Ben")+"    name: The Attic\n")
	tv := openTV(t, b, room, testbed.BroadcastKey)
	wantTexts(t, tv, ".game-name", "No-limit Hold’em")

	room.Act("main", testbed.AdminKey, "set_variant", `{"variant":"omaha"}`)
	tv.WaitText(".this-game", "Pot-limit Omaha")
	room.Deal("AhKh7c2d", "QsQd9c8c")
	tv.WaitText(seat(2, " .equity"), "%")
	wantCards(t, tv, ".seats", "AhKh7c2dQsQd9c8c")
	wantTexts(t, tv, ".felt-print", "Pot-limit Omaha")

	room.Scan("board", "Qh5h3sJd")
	tv.WaitText(".street", "Turn")
	// Of the 40 unseen cards, seven hearts, three more tens and three more fours save Ana.
	wantTexts(t, tv, ".equity", "32.5%", "67.5%")
	wantTexts(t, tv, ".outs-count", "13 outs")
	wantCards(t, tv, ".plays-high", "AhKhQsQd")

	room.Act("main", testbed.AdminKey, "run_it", `{"times":2}`)
	room.Scan("board", "4h3d")
	tv.WaitText(".caption", "Best hands")
	wantCards(t, tv, ".boards > .card-row", "Qh5h3sJd")
	wantCards(t, tv, ".run .lit", "4h3d")
	wantCards(t, tv, ".seats .lit", "AhKhQsQd")
	wantTexts(t, tv, ".split dd", "100", "0", "0", "100")
	wantTexts(t, tv, ".by-board .won span", "Flush, ace high", "Full house, queens full of threes")

	room.Act("main", testbed.AdminKey, "next_hand", "")
	room.Act("main", testbed.AdminKey, "set_variant", `{"variant":"omaha_hi_lo"}`)
	tv.WaitText(".next-game", "Pot-limit Omaha Hi-Lo")
	wantTexts(t, tv, ".this-game .game-name", "Pot-limit Omaha")
	tv.WaitText(".caption", "held the best hands")

	room.Deal("AsJs4d2c", "KcKd9h9s")
	room.Scan("board", "Ks8d6c3hTc")
	tv.WaitText(".street", "River")
	wantTexts(t, tv, ".low-name", "8-6-3-2-A low")
	wantTexts(t, tv, ".split dd", "0", "100", "0", "100", "0", "0")
	wantCards(t, tv, ".plays-low", "8d6c3hAs2c")
	wantCards(t, tv, ".plays-high", "Ks8dTcKdKc")

	history := b.Open(t, room.URL+"/history", phone)
	history.WaitText(".hand-where", "The Attic · Pot-limit Omaha")
	wantCards(t, history, ".hand-board", "Qh5h3sJd4hQh5h3sJd3d")
}

func TestTheFullestTablesFitTheTVAndTheOverlay(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	const deck = "Ah2cKdQs3dTcJh7s4sTd9cAsKc8d5hQd2h6cJs9d3cTh7dKs4hAd8sQc5c9h2dJd6sTs3sKh7c4cAcQh9sJc" + "8h6d4d5s2s7h3h8c5d6h"
	for _, full := range []struct {
		variant             string
		seats, hole, boards int
	}{{"omaha6", 7, 6, 1}, {"omaha5_hi_lo", 8, 5, 1}, {"omaha_hi_lo", 10, 4, 1}, {"omaha_hi_lo", 8, 4, 2}} {
		t.Run(fmt.Sprint(full), func(t *testing.T) {
			room := testbed.Start(t, "http: {public_url: 'http://cardroom.test'}\n"+testbed.LiveTable(awkwardNames[:full.seats]...)+"    variant: "+full.variant+"\n")
			if full.boards == 2 {
				room.Act("main", testbed.AdminKey, "bomb_pot", `{"boards":2}`)
			}
			var hands []string
			for i := range full.seats {
				hands = append(hands, deck[2*full.hole*i:][:2*full.hole])
			}
			room.Deal(hands...)
			room.Scan("board", deck[2*42:][:2*3*full.boards])
			room.Act("main", testbed.AdminKey, "set_variant", `{"variant":"omaha","limit":"fixed_limit"}`)

			tv := openTV(t, b, room, testbed.BroadcastKey)
			tv.WaitText(".next-game", "Fixed-limit Omaha")
			wantTidy(t, tv, phone, hd)
			wantFit(t, tv, ".seat-cards .card, .equity, .low-name, .seat-name bdi, .by-board, .outs, .game-sign, .board .card-place", hd)
			wantWhole(t, tv, ".equity-figure, .split")
			wantLargeCards(t, tv, ".seat-cards [data-card]", full.seats*full.hole, hd.Height/13)

			overlay := b.Open(t, room.URL+"/overlay/main"+onAir, hd)
			overlay.WaitText(".community", "Flop")
			wantFit(t, overlay, ".strip-plate .card, .strip-words, .equity, .outs-cards .card, .by-board li, .community", hd)
			wantLargeCards(t, overlay, ".strip-plate [data-card]", full.seats*full.hole, hd.Height/15)
		})
	}
}

// wantLargeCards checks how many cards match, and that each is at least so many pixels high.
func wantLargeCards(t *testing.T, page *browser.Page, selector string, count int, height int64) {
	t.Helper()
	boxes := page.Boxes(selector)
	if len(boxes) != count {
		t.Errorf("%s matches %d cards, want %d", selector, len(boxes), count)
	}
	for _, box := range boxes {
		if box.Bottom-box.Top < float64(height) {
			t.Fatalf("a card of %s is %.0f px high, want %d", selector, box.Bottom-box.Top, height)
		}
	}
}

func TestTheScreensShowAStraddleAndWhoIsAskedToRunItTwice(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Start(t, patientHoldem+"bots: {enabled: false}\ntables:\n"+
		"  - {id: main, game: holdem, seats: 3, variant: omaha6, limit: no_limit, big_blind_ante: 2, straddle: true, run_it_twice: true}\n")
	tokens := []string{"", room.SignIn("Ana").Token, room.SignIn("Ben").Token, room.SignIn("Chloe").Token}
	room.Act("main", testbed.AdminKey, "pause", "")
	room.Act("main", tokens[1], "join", `{"buy_in":200,"seat":1}`)
	room.Act("main", tokens[1], "straddle", `{"on":true}`)
	room.Act("main", tokens[2], "join", `{"buy_in":200,"seat":2}`)
	room.Act("main", tokens[3], "join", `{"buy_in":202,"seat":3}`)
	room.Act("main", testbed.AdminKey, "resume", "")
	awaitTurn(room, "main")
	room.Act("main", testbed.AdminKey, "bomb_pot", `{"ante":10,"boards":2}`)

	tv, overlay := openTV(t, b, room, ""), b.Open(t, room.URL+"/overlay/main", hd)
	for _, page := range []*browser.Page{tv, overlay} {
		page.WaitText(".next-game", "Two-board bomb pot")
		page.WaitText(".seat, .strip", "Straddle 4")
		page.WaitText(".stakes, .this-game", "BB ante")
		wantLargeCards(t, page, ".back", 18, hd.Height/15)
		wantCards(t, page, "html", "")
	}
	wantFit(t, tv, holdemSeat, hd)
	wantWhole(t, tv, ".seat-figure .last-action")

	room.Act("main", tokens[2], "raise", `{"to":200}`)
	room.Act("main", tokens[3], "call", "")
	room.Act("main", tokens[1], "call", "")
	room.Act("main", tokens[1], "run_it", `{"times":2}`)
	tv.WaitText(".caption", "Waiting for \u2068Ben\u2069 and \u2068Chloe\u2069")
	wantTexts(t, tv, ".street", "Run it twice?")
	overlay.Wait(`document.querySelectorAll(".acting").length === 2`)
	wantTexts(t, overlay, ".acting .strip-name", "Ben", "Chloe")
}
