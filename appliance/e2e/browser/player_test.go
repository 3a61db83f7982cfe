package browser_test

import (
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
	betting "cardroom/engine/poker/table"
)

// countAlerts has a page count its vibrations and its notes, which still play.
const countAlerts = `window.buzzes = window.notes = 0;
	navigator.vibrate = () => ++buzzes;
	OscillatorNode.prototype.start = (start => function (at) { notes++; start.call(this, at) })(OscillatorNode.prototype.start);
	true`

func TestAPhoneWaitsForTheHostAndChoosesBeforeItsTurn(t *testing.T) {
	t.Parallel()
	room := testbed.Launch(t, patientHoldem+`bots: {enabled: false}
tables: [{id: main, game: holdem, seats: 6, small_blind: 5, big_blind: 10, max_buy_in: 600, approve_buy_ins: true}]
`)
	host := func(event, payload string) { room.Act("main", testbed.AdminKey, event, payload) }
	approve := func(player string) { host("approve_buy_in", `{"player_id":"`+player+`"}`) }
	pass := room.SignIn("Ben")
	ben := func(event, payload string) { room.Act("main", pass.Token, event, payload) }
	ben("join", `{"buy_in":600}`)
	approve(pass.ID)

	ana := buyIn(t, browser.Start(t), room, "main", "Ana")
	ana.WaitText(".prompt", "You asked to bring 600")
	ana.Click(".withdraw_buy_in")
	ana.WaitText(".buy-in [type=submit]", "Buy in 600")
	ana.Click(".buy-in .shortcuts :first-child")
	ana.Click(".buy-in [type=submit]")
	ana.WaitText(".prompt", "You asked to bring 500")
	browser.Evaluate[bool](ana, countAlerts)
	approve(browser.Evaluate[string](ana, `JSON.parse(localStorage["cardroom.player"]).id`))
	chooseCheckFold := func() {
		ana.Click(".ahead :first-child:enabled")
		ana.WaitText(".ahead [aria-pressed=true]", "Check/fold")
	}

	// A raise that she has not seen is hers to answer.
	chooseCheckFold()
	host("move_player", `{"seat":2,"to":4}`)
	ana.WaitText(".host-notice", "seat 4")
	ben("raise", `{"to":30}`)
	tap(ana, ".call", "Call 20")
	ana.WaitText(".move.raise:enabled", "Bet 10")
	ana.Wait(`buzzes === 2 && notes === 4`) // her two turns, one straight after the other

	chooseFromMenu(ana, ".turn-alert input")
	ana.Wait(`localStorage["cardroom.turn_alert"] === "off"`)
	ana.Click(".menu .top_up")
	ana.WaitText(".sheet [type=submit]", "Add 100")
	if most := ana.Attributes(".sheet [type=number]", "max"); most[0] != "100" {
		t.Errorf("the sheet offers up to %s, want the 100 that bring her to the table's most", most[0])
	}
	ana.Click(".sheet-close")
	host("pause", "")
	ana.WaitText(".host-notice", "paused")
	host("resume", "")
	ana.WaitText(".move.raise:enabled", "Bet 10")
	ana.Wait(`buzzes === 2`)
}

func TestACallChosenAheadIsMadeOnlyForTheBetThatWasShown(t *testing.T) {
	t.Parallel()
	room := testbed.Launch(t, patientHoldem+`bots: {enabled: false}
tables: [{id: main, game: holdem, seats: 6, small_blind: 5, big_blind: 10}]
`)
	act := map[string]func(event, payload string){}
	room.Act("main", testbed.AdminKey, "pause", "")
	for _, name := range []string{"Ben", "Cy"} {
		token := room.SignIn(name).Token
		act[name] = func(event, payload string) { room.Act("main", token, event, payload) }
		act[name]("join", `{"buy_in":500}`)
	}
	ana := buyIn(t, browser.Start(t), room, "main", "Ana") // in the big blind
	ana.WaitText(".own-seat .stack", "1,000")
	room.Act("main", testbed.AdminKey, "resume", "")
	awaitTurn(room, "main")
	choose := func(place, words string) {
		ana.WaitText(".ahead :enabled"+place, words)
		ana.Click(".ahead " + place)
		ana.WaitText(".ahead [aria-pressed=true]", words)
	}
	awaitStreet := func(street string) {
		testbed.AwaitPublic(room, "main", func(v betting.View) bool { return v.Street == street })
	}
	choose(":first-child", "Check/fold")
	act["Ben"]("raise", `{"to":30}`)
	ana.WaitText(".ahead", "Call 20")
	wantTexts(t, ana, ".ahead [aria-pressed=true]")
	choose(":last-child", "Call 20")
	act["Cy"]("call", "")
	awaitStreet("flop")
	ana.WaitText(".own-seat .stack", "970")

	choose(":first-child", "Check/fold")
	act["Cy"]("check", "")
	ana.WaitText(".own-seat .last-action", "Check")
	act["Ben"]("raise", `{"to":40}`)
	choose(":last-child", "Call 40")
	act["Cy"]("raise", `{"to":200}`)
	ana.WaitText(".move.call:enabled", "Call 200")
	ana.WaitText(".own-seat .stack", "970")
}
