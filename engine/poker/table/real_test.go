package table

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/poker/bot"
)

const dryBoard = "2c7d9h3s4d"

func antennas(seats ...int) (setup dealing.Antennas) {
	for _, seat := range seats {
		setup.Seats = append(setup.Seats, dealing.Seat{Number: seat})
	}
	return setup
}

// realTable seats Ana, Ben and Cy with 100 each. Ana has the button and acts first.
func realTable(t *testing.T) *story {
	s := open(t, usual(6, 0))
	s.must(s.apply(antennas(1, 2, 3, 4)))
	s.do("Ana join 100", "Ben join 100", "Cy join 100")
	return s
}

// dealt is a real table at which Ana has aces, Ben kings and Cy queens.
func dealt(t *testing.T) *story {
	s := realTable(t)
	s.scan("2:Kh 3:Qh 1:Ah 2:Ks 3:Qs 1:As")
	s.land()
	return s
}

// scan reads cards at places, as in "1:AsKd board:Qs7s2d second:3c muck:As". "-1:As"
// is a removal, and "…" is a silence as long as a shuffle.
func (s *story) scan(reads string) {
	s.Helper()
	for word := range strings.FieldsSeq(reads) {
		if word == "…" {
			s.elapsed += 10 * time.Second
			continue
		}
		word, gone := strings.CutPrefix(word, "-")
		where, list, _ := strings.Cut(word, ":")
		place := felt.Place{Role: felt.Role(where)}
		if seat, err := strconv.Atoi(where); err == nil {
			place = felt.Place{Role: felt.Player, Seat: seat}
		} else if where == "second" {
			place = felt.Place{Role: felt.Board, Second: true}
		}
		for _, card := range cards.MustParse(list) {
			s.must(s.apply(felt.Read{Card: card, Place: place, Gone: gone}))
		}
	}
}

// land lets enough time pass for every read of the dealing to have arrived.
func (s *story) land() {
	s.Helper()
	s.elapsed += 2 * time.Second
	for _, key := range []string{"felt", "landing"} {
		if s.wait(key) != nil {
			s.elapse(key)
		}
	}
}

func order(event, payload string) engine.Action {
	return engine.Action{By: engine.Viewer{Role: engine.Dealer}, Event: event, Payload: []byte(payload)}
}

func (s *story) tap(event, payload string) { s.Helper(); s.must(s.apply(order(event, payload))) }

func (s *story) felt() *FeltView { return s.game.View(engine.Viewer{Role: engine.Dealer}).(View).Felt }

func (s *story) expectPrompt(want string) {
	s.Helper()
	s.expect("prompt", s.view("").Felt.Prompt, "Waiting for "+want)
}

func (s *story) expectDoubts(want string) {
	s.Helper()
	var doubts []string
	for _, doubt := range s.felt().Doubts {
		doubts = append(doubts, fmt.Sprint(doubt.Kind, doubt.Seats))
	}
	s.expect("doubts", strings.Join(doubts, " "), want)
}

// checkDown has all three check their way to the river, where Ana has yet to act.
func (s *story) checkDown() {
	s.Helper()
	s.do("Ana call", "Ben call", "Cy check")
	for _, street := range []string{dryBoard[:6], dryBoard[6:8]} {
		s.scan("board:" + street)
		s.do("Ben check", "Cy check", "Ana check")
	}
	s.scan("board:" + dryBoard[8:])
	s.do("Ben check", "Cy check")
}

func TestARealHandSaysWhatItIsWaitingFor(t *testing.T) {
	s := realTable(t)
	s.expectPrompt("the deal. Ana has the button")
	s.expect("a shuffle is due", s.wait("deal") != nil, false)
	s.scan("2:Kh")
	id := *s.view("").GameID
	s.expect("phase and number", fmt.Sprint(s.view("").Phase, s.view("").HandNumber), "dealing1")
	s.scan("3:Qh 1:Ah 2:Ks")
	s.expectPrompt("cards at seats 1 and 3")
	s.refuses("Ana call", "Not your turn")
	s.scan("3:Qs 1:As")
	s.expect("the hand", *s.view("").GameID, id)
	s.expectPrompt("Ana")
	s.expect("Ana's cards", s.view("Ana").Seats[0].Hand, "[{A spades} {A hearts}]")
	s.do("Ana call", "Ben fold", "Cy check")
	s.scan("board:2c7d")
	s.expectPrompt("the flop")
	s.expect("board", s.view("").Board, "[]")
	s.scan("board:9h")
	s.do("Cy raise 98", "Ana call")
	s.expect("Ana leads on the TV", s.seat(1).Leading && *s.seat(1).Equity > 0.9, true)
	s.scan("board:3s muck:AhAs")
	s.restart()
	s.expectPrompt("the river")
	s.scan("board:4d")
	s.expectSeats("1 Ana 201, 2 Ben 99, 3 Cy 0")

	s.scan("1:Jc") // during the winner's pause
	s.expectPrompt("cards at seats 1 and 2")
}

func TestTheMuckFoldsAHandWhenItsTurnComes(t *testing.T) {
	s := dealt(t)
	s.scan("muck:Ks")
	s.expect("Ben", s.seat(2).Status, "in")
	s.do("Ana call")
	s.expect("Ben", s.seat(2).Status, "folded")
	s.expectPrompt("Cy")
}

func TestOneCardOnTheMuckAsTheDealingEndsIsOnlyADoubt(t *testing.T) {
	s := realTable(t)
	s.scan("2:Kh 3:Qh 1:Ah 2:Ks 3:Qs 1:As muck:As")
	s.expectPrompt("Ana")
	s.expectDoubts("brushed_muck[1]")
	s.scan("muck:Ah")
	s.expectPrompt("Ben")
}

func TestAWinnerSweptIntoTheMuckIsNotFolded(t *testing.T) {
	s := dealt(t)
	s.do("Ana call", "Ben fold", "Cy check")
	s.scan("muck:AhAs muck:QhQs board:2c7d9h")
	s.expectPrompt("Cy")
}

func TestAnEarlyBoardCardIsHeldBack(t *testing.T) {
	s := dealt(t)
	s.do("Ana call", "Ben call", "Cy check")
	s.scan("board:2c7d9h board:Jd")
	for _, viewer := range []engine.Viewer{{}, {Role: engine.Broadcast}, {Role: engine.Dealer}} {
		view := s.game.View(viewer).(View)
		s.expect("board and held back", fmt.Sprint(len(view.Board), view.Felt.HeldBack), "3 1")
	}
	s.expectDoubts("early_board[]")

	s.tap("remove_card", `{"card":"7d"}`)
	s.expect("the board with a gap", s.view("").Board, "[{2 clubs} {9 hearts}]")
	s.tap("set_card", `{"card":"8d","board":true}`)
	s.do("Ben check", "Cy check", "Ana check")
	s.expect("board", s.view("").Board, "[{2 clubs} {8 diamonds} {9 hearts} {J diamonds}]")
	s.expectDoubts("")
}

func TestAMisdealReturnsEveryBetAndKeepsTheButton(t *testing.T) {
	s := dealt(t)
	s.do("Ana raise 30", "Ben call", "Ben leave")
	s.refuses("Cy misdeal", "Only the dealer")
	s.tap("misdeal", "")
	s.expectSeats("1 Ana 100, 3 Cy 100")
	s.expect("Ben's chips", s.balance("Ben"), welcome)
	s.expectPrompt("the deal. Ana has the button")
}

// unreadAtShowdown is a hand that was checked down with one of Ana's aces unread.
func unreadAtShowdown(t *testing.T) *story {
	s := realTable(t)
	s.scan("2:Kh 3:Qh 1:Ah 2:Ks 3:Qs")
	s.tap("deal_in", `{"seat":1}`)
	s.checkDown()
	s.do("Ana check")
	return s
}

func TestAnUnreadCardStopsTheShowdown(t *testing.T) {
	s := unreadAtShowdown(t)
	s.expectPrompt("the dealer to check seat 1")
	s.expectDoubts("unread[1]")
	s.restart()
	s.tap("set_card", `{"seat":1,"card":"As"}`)
	s.expectSeats("1 Ana 104, 2 Ben 98, 3 Cy 98")
}

func TestADoubtfulHandIsShownToNobodyAndStopsTheShowdown(t *testing.T) {
	s := dealt(t)
	s.scan("1:Jc")
	s.checkDown()
	s.expect("Ana's cards", s.view("Ana").Seats[0].Hand, "[]")
	s.do("Ana check")
	s.expectDoubts("extra_card[1]")
	s.expect("phase", s.view("").Phase, "showdown")
	s.scan("muck:KhKsQhQs") // the sweeping changes nothing
	s.tap("confirm", `{"seat":1}`)
	s.expectSeats("1 Ana 104, 2 Ben 98, 3 Cy 98")
}

func TestTwoCardsThatMayHaveChangedPlacesAreReadAgainAtBothSeats(t *testing.T) {
	s := realTable(t)
	s.scan("1:AhKs 2:Ks 3:Qh 1:As 3:Qs 2:AsKh")
	s.expectDoubts("shared_card[1] shared_card[2]")
	s.tap("reread", `{"seat":1}`)
	s.expectDoubts("unread[1] unread[2]")
	s.scan("1:AhAs 2:KhKs")
	s.expect("Ben's cards", s.view("Ben").Seats[1].Hand, "[{K spades} {K hearts}]")
}

func TestTheNextDealMayBeginBeforeTheHandIsSettled(t *testing.T) {
	reads := strings.Fields("3:5c 1:6c 2:8c 3:5h 1:6h 2:8h")
	for early := range len(reads) + 1 {
		for move, want := range map[string]string{"Ana check": "1 Ana 102, 2 Ben 98, 3 Cy 97", "Ana fold": "1 Ana 96, 2 Ben 104, 3 Cy 97"} {
			s := dealt(t)
			s.checkDown()
			s.scan(strings.Join(reads[:early], " "))
			s.do(move)
			s.restart()
			s.scan(strings.Join(reads[early:], " "))
			s.expectSeats(want)
			s.expect("Cy's cards", s.view("Cy").Seats[2].Hand, "[{5 hearts} {5 clubs}]")
		}
	}
}

func TestOnlyThoseWhoAreDealtInPlay(t *testing.T) {
	s := realTable(t)
	s.scan("2:Kh 4:Jh 1:Ah 2:Ks 4:Js 1:As")
	s.expectPrompt("cards at seat 3")
	s.expectDoubts("no_player[4]")
	s.do(`Dev join {"buy_in":100,"seat":5}`)
	s.tap("deal_out", `{"seat":3}`)
	s.expectSeats("1 Ana 99, 2 Ben 98, 3 Cy 100, 5 Dev 100")
}

func TestTheDealerActsOnlyForGuests(t *testing.T) {
	s := realTable(t)
	s.must(s.apply(dealing.SeatGuest{Action: order(dealing.EventSeatPlayer, `{"buy_in":50}`), PlayerID: "Dev", Name: "Dev"}))
	s.tap("top_up", `{"seat":4,"amount":10}`)
	s.scan("2:KhKs 3:QhQs 4:JhJs 1:AhAs")
	s.expect("the guest's turn", *s.felt().Guest, "{4 Dev [{fold 0 0 0} {call 2 0 0} {raise 0 4 60}]}")
	s.expect("a clock or an absence", s.wait("turn") != nil || s.wait("gone:Dev") != nil, false)
	s.tap("raise", `{"seat":4,"to":6}`)
	_, err := s.apply(order("call", `{"seat":1}`))
	s.expect("calling for Ana", err, "Ana has a phone, and acts there")
	s.tap("leave", `{"seat":4}`)
	s.expect("Dev's chips", s.balance("Dev"), welcome-6)
}

func TestAntennasComeAndGoBetweenHands(t *testing.T) {
	s := open(t, usual(6, 2))
	s.do("Ana join 100")
	s.deal()
	s.must(s.apply(antennas(1, 3)))
	s.expect("dealt by hand", s.view("").Felt != nil, false)
	s.finish()
	s.elapse("rest")
	s.expect("seats", fmt.Sprint(len(s.view("").Seats), s.seat(3).Bot), "2 true")

	s.scan("1:AhAs 3:QhQs")
	s.must(s.apply(antennas()))
	s.expect("dealt by hand", s.view("").Felt != nil, true)
	s.tap("misdeal", "")
	s.deal()
	s.expect("phase", s.view("").Phase, "betting")
}

func botAtRealTable(t *testing.T, reads string) *story {
	setup := usual(3, 1)
	setup.Bots.Profile = bot.Loose
	s := open(t, setup)
	s.must(s.apply(antennas(1, 2, 3)))
	s.do("Ana join 200")
	s.scan(reads)
	s.do("Ana raise 6")
	return s
}

func TestNoRealCardButItsOwnChangesABotsMove(t *testing.T) {
	audit := func(reads string) string {
		s := botAtRealTable(t, reads)
		s.elapse("bot")
		return s.lastAudit()
	}
	heard := audit("3:KhKd 1:AsAd 2:JsTs board:9s8s7s")
	if other := audit("3:6h2h 1:7c2d 2:JsTs board:Kc4d3h"); other != heard {
		t.Errorf("the bot decided %s and %s", heard, other)
	}
	if audit("3:KhKd 1:AsAd 2:7h2c board:9s8s7s") == heard {
		t.Error("the bot does not go by its own cards")
	}

	s := botAtRealTable(t, "1:7c2d 2:JsTs")
	s.scan("2:4c")
	s.expect("it thinks about doubtful cards", s.wait("bot") != nil, false)
	s.expectPrompt("the dealer to check seat 2")
}

func TestRealCardsChangeNoByteThatOthersAreSent(t *testing.T) {
	overhear := func(ben, early string) string {
		s, heard := realTable(t), ""
		for _, reads := range []string{"2:" + ben[:2], "3:Qh 1:Ah", "2:" + ben[2:], "3:Qs 1:As", "board:" + early, "muck:" + ben} {
			s.scan(reads)
			for _, viewer := range []engine.Viewer{{}, {Role: engine.Dealer}, player("Ana")} {
				heard += encode(s.game.View(viewer))
			}
		}
		return heard
	}
	if overhear("KhKs", "2c7d9h") != overhear("5d2h", "3c8dTh") {
		t.Error("Ben's cards or the early flop were given away")
	}
}
