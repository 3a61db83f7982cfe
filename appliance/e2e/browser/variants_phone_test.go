package browser_test

import (
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
	betting "cardroom/engine/poker/table"
)

// againstBen seats Ben, who acts first with 1,000 chips, and then Ana on a phone, at a table of 5/10.
func againstBen(t *testing.T, settings string) (room *testbed.Room, ana *browser.Page, ben func(event, payload string)) {
	t.Helper()
	room = testbed.Launch(t, patientHoldem+"bots: {enabled: false}\n")
	token := room.SignIn("Ben").Token
	code := room.Open(token, `{"game":"holdem","seats":2,"small_blind":5,"big_blind":10,`+settings+`}`)
	ben = func(event, payload string) { room.Act(code, token, event, payload) }
	ben("join", `{"buy_in":1000}`)
	ana = buyIn(t, browser.Start(t), room, code, "Ana")
	ana.WaitText(".prompt", "Ben")
	return room, ana, ben
}

func TestAPhoneBetsThePotInOmahaAndLightsTheTwoCardsThatPlay(t *testing.T) {
	t.Parallel()
	_, ana, ben := againstBen(t, `"variant":"omaha"`)
	wantTexts(t, ana, ".this-hand", "Pot-limit Omaha")
	ben("raise", `{"to":30}`)
	ana.WaitText(".move.raise:enabled", "Raise to 50")
	wantTexts(t, ana, ".shortcuts button", "⅓", "½", "¾", "Pot")
	ana.Click(".shortcuts :last-child")
	tap(ana, ".raise", "Raise to 90")
	ana.WaitText(".own-seat .last-action", "Raise 90")
	ben("call", "")

	ana.WaitText(".move.raise:enabled", "Bet 10")
	held, lit := ana.Attributes(".own-seat [data-card]", "data-card"), ana.Attributes(".own-seat .plays-high [data-card]", "data-card")
	if len(held) != 4 || len(lit) != 2 {
		t.Errorf("the phone shows %q and lights %q, want two of four", held, lit)
	}
	wantFit(t, ana, holdemPhone, sideways, phone)
}

func TestAFixedLimitRaiseIsOneTapAndAPhoneSetsItsStraddleAndTheGame(t *testing.T) {
	t.Parallel()
	_, ana, ben := againstBen(t, `"limit":"fixed_limit","straddle":true,"button_chooses":true`)
	chooseFromMenu(ana, ".straddle input")
	ana.WaitText(".own-seat .tag", "Straddle on")
	ana.Click(".menu .pick")
	ana.Click(".games .short_deck")
	ana.WaitText(".next-hand", "Next: No-limit Short Deck")

	ben("call", "")
	ana.WaitText(".prompt", "The limit fixes the size")
	tap(ana, ".raise", "Raise to 20")
	ana.WaitText(".own-seat .last-action", "Raise 20")
}

func TestAnAllInIsRunTwiceFromAPhoneThatReloadsInMidQuestion(t *testing.T) {
	t.Parallel()
	room, ana, ben := againstBen(t, `"run_it_twice":true`)
	ben("raise", `{"to":1000}`)
	tap(ana, ".call", "Call all in")
	ana.WaitText(".run-it", "Run it twice?")
	ana.Follow(".play > header a")
	ana.WaitText(".to-play", "Return")
	ana.Follow(".to-play")
	ana.Wait(`document.querySelector(".twice:enabled") && document.querySelector(".run-it [data-state=running], .run-it [data-state=urgent]")`)
	ana.TapAgain(ana.Tap(".twice"))
	ana.WaitText(".prompt", "to say once or twice")
	ben("run_it", `{"times":2}`)

	ana.WaitText(".hand-name", "2: ")
	if runs := ana.Boxes(".board .run"); len(runs) != 2 {
		t.Errorf("the phone shows %d boards, want two", len(runs))
	}
	if answers := room.AwaitEvents("run_it", 2); len(answers) != 2 {
		t.Errorf("the table heard %d answers, want one from each player", len(answers))
	}
	wantFit(t, ana, holdemPhone, phone)
}

func TestTheDealerOfAShuffledTablePicksAGameAndATwoBoardBombPot(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := testbed.Launch(t, patientHoldem+"bots: {enabled: false}\ntables: [{id: main, game: holdem, seats: 6, small_blind: 5, big_blind: 10}]\n")
	dealer := b.Open(t, room.URL+"/dealer/main?key="+testbed.AdminKey, phone)
	dealer.WaitText(".pick-game", "No-limit Hold’em")
	dealer.Click(".pick-game")
	dealer.Click(".game-choice [value=fixed_limit]")
	dealer.Click(".games .omaha_hi_lo")
	dealer.WaitText(".outcome", "The next hand is Fixed-limit Omaha Hi-Lo")
	callBomb := func() {
		dealer.Click(".call-bomb")
		dealer.Click(`.sheet [name=boards][value="2"]`)
		dealer.Click(".sheet [type=submit]")
		dealer.WaitText(".pick-game", "Two-board bomb pot")
	}
	callBomb()
	dealer.Click(".cancel-bomb")
	dealer.WaitText(".outcome", "The next hand is no bomb pot")
	callBomb()

	for _, name := range []string{"Ana", "Ben"} {
		room.Act("main", room.SignIn(name).Token, "join", `{"buy_in":500}`)
	}
	view := awaitTurn(room, "main")
	if want := (betting.Bomb{Ante: 20, Boards: 2}); view.GameName != "Fixed-limit Omaha Hi-Lo" || view.Bomb == nil || *view.Bomb != want {
		t.Errorf("the hand is %s with the bomb pot %+v, want %+v", view.GameName, view.Bomb, want)
	}
	dealer.WaitText(".call-bomb", "Bomb pot")
}

func TestALiveDealerPicksOmahaRunsItTwiceAndCorrectsTheSecondBoard(t *testing.T) {
	t.Parallel()
	room := testbed.Launch(t, testbed.LiveTable("Ana", "Ben"))
	dealer := openDealer(t, browser.Start(t), room)
	dealer.Click(".pick-game")
	dealer.Click(".games .omaha")
	dealer.WaitText(".pick-game b", "Pot-limit Omaha")
	room.Deal("AhKhQdJd", "9s9c8s7c")
	room.Scan("board", "2h7h3c")
	dealer.Wait(`document.querySelectorAll(".ticked").length === 8 && document.querySelector(".spot [data-card='3c']")`)

	dealer.Click(".run-twice:enabled")
	dealer.WaitText(".run-once", "Run it once")
	room.Scan("board", "4d5d")
	dealer.Wait(`document.querySelector(".spot [data-card='5d']")`)
	dealer.Click(".spots + .spots .next")
	pickCard(dealer, "K", "spades")
	dealer.WaitText(".outcome", "second board")
	wantCards(t, dealer, ".spots + .spots", "2h7h3cKs")
	wantFit(t, dealer, dealerParts+", .game-bar", sideways, tablet, phone)

	dealer.Click(".call-bomb")
	dealer.WaitText(".pick-game", "Next: Two-board bomb pot")
	dealer.Click(".cancel-bomb")
	dealer.WaitText(".pick-game", "Pick the next game")
}
