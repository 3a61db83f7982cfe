package table

import (
	"testing"

	"cardroom/engine"
)

// secondHand is a real table whose first hand, that of [dealt], is over. Ben now
// has the button and acts first.
func secondHand(t *testing.T) *story {
	s := dealt(t)
	s.do("Ana fold", "Ben fold")
	return s
}

func (s *story) expectBensCards(want string) {
	s.Helper()
	s.expect("Ben's cards", s.view("Ben").Seats[1].Hand, want)
}

func TestACardFromTheLastHandStartsTheNextAtAnotherSeat(t *testing.T) {
	s := secondHand(t)
	s.scan("1:Qh")
	s.expectPrompt("cards at seats 1, 2 and 3")
	s.scan("muck:Qh") // it was only on its way to the dealer
	s.expectPrompt("the deal. Ben has the button")
}

func TestNoFrameTellsWhetherACardWasInTheLastHand(t *testing.T) {
	overhear := func(first, last string) (heard string) {
		s := secondHand(t)
		for _, reads := range []string{"1:" + first, "2:8c", "3:5c", "1:6h", "2:8h", "3:" + last} {
			s.scan(reads)
			heard += encode(s.game.View(engine.Viewer{})) + encode(s.game.View(player("Ben")))
		}
		return heard
	}
	want := overhear("6c", "5h")
	for _, old := range [][2]string{{"Qh", "5h"}, {"Kh", "5h"}, {"6c", "Qs"}, {"6c", "As"}} {
		if overhear(old[0], old[1]) != want {
			t.Errorf("the old card of %v was given away", old)
		}
	}
}

func TestACardFromTheLastHandWaitsToBeDisplaced(t *testing.T) {
	for late, want := range map[string]string{"": "[{K spades} {8 clubs}]", "2:8h": "[{8 hearts} {8 clubs}]"} {
		s := secondHand(t)
		s.scan("2:Ks 3:5c 1:6c 2:8c 3:5h 1:6h")
		s.expectPrompt("Ben")
		s.expectBensCards("[]")
		s.scan(late)
		s.restart()
		s.land()
		s.expectBensCards(want)
	}
}

func TestTheRecordHasTheCardsOfAHandThatEndsWhileTheyAreWithheld(t *testing.T) {
	s := secondHand(t)
	s.scan("2:Ks 3:5c 1:6c 2:8c 3:5h 1:6h")
	id := *s.view("").GameID
	s.do("Ben fold", "Cy fold")
	deal := s.recorded(id)
	position, _ := deal.position(s.game.(*table).seatAt(2).Sitter)
	s.expect("Ben's cards", deal.Play.Hole(position), "[Ks 8c]")
}

func TestABotWaitsForLateReadsWhateverItHolds(t *testing.T) {
	s := botAtRealTable(t, "1:7c2d 2:JsTs")
	s.tap("misdeal", "")
	s.scan("2:4c 1:9c 2:4d 1:9d")
	s.do("Ana call")
	s.expect("it is thinking", s.wait("bot") != nil, false)
	s.land()
	s.expect("it is thinking", s.wait("bot") != nil, true)
}

func TestACardFromTheLastHandFillsNoGapThatTheDealerMade(t *testing.T) {
	s := secondHand(t)
	s.scan("2:KhKs 2:Ks 3:5c 1:6c 2:8c 3:5h 1:6h 2:8hJd")
	s.tap("remove_card", `{"seat":2}`)
	s.tap("set_card", `{"seat":2,"card":"8d"}`)
	s.expectDoubts("unread[2]")
}

func TestACardReadBeforeTheShuffleDoesNotPassForAnUnreadOne(t *testing.T) {
	const lacking = " … 3:5c 1:6c 2:8c 3:5h 1:6h"
	s := secondHand(t)
	s.scan("2:Ks" + lacking) // it lay there
	s.expectPrompt("cards at seat 2")
	s.scan("2:Ks") // or else it was the first card, and is laid down again
	s.land()
	s.expectBensCards("[{K spades} {8 clubs}]")

	s = secondHand(t)
	s.scan("2:Qh" + lacking) // it slid past
	s.restart()
	s.land()
	s.expectDoubts("stray_card[2]")
	s.expectBensCards("[]")
	s.tap("confirm", `{"seat":2}`)
	s.expectBensCards("[{Q hearts} {8 clubs}]")
}

func TestASeatThatReportsRemovalsKeepsItsFirstCardThroughASilence(t *testing.T) {
	for first, want := range map[string]string{"Ks": "[{K spades} {8 clubs}]", "Qh": "[{Q hearts} {8 clubs}]"} {
		s := secondHand(t)
		s.scan("-1:AhAs -2:KhKs -3:QhQs … 2:" + first + " … 3:5c 1:6c 2:8c 3:5h 1:6h")
		s.land()
		s.expectBensCards(want)
	}
}

func TestCardsThatCouldGoRoundThreeSeatsAreInDoubt(t *testing.T) {
	s := realTable(t)
	s.scan("1:Ah 2:Kh 3:Qh 1:As 2:As 3:Ks 2:Ks 1:Qs 3:Qs")
	s.expectDoubts("shared_card[1] shared_card[2] shared_card[3]")
	s.tap("remove_card", `{"seat":1}`)
	s.expectDoubts("unread[1] unread[2] unread[3]")
}

func TestTwoCardsThatOnlyCrossedTheMuckAreNoFold(t *testing.T) {
	s := realTable(t)
	s.scan("2:Kh 3:Qh 1:Ah 2:Ks 3:Qs 1:As muck:As -muck:As muck:Ah -muck:Ah")
	s.expectPrompt("Ana")
}

func TestAStoredTableWithEveryCardDownOpensItsBetting(t *testing.T) {
	s := realTable(t)
	s.scan("2:Kh 3:Qh 1:Ah 2:Ks 3:Qs")
	s.game.(*table).Felt.Pitch.Unread.add(1)
	s.restart()
	s.elapse("open")
	s.expectPrompt("Ana")
}

func TestAHandThatTheMuckReadsWithItsSecondCardIsOnlyADoubt(t *testing.T) {
	s := realTable(t)
	s.scan("1:Ah 2:Kh 3:Qh 1:As muck:AhAs 2:Ks 3:Qs")
	s.expectPrompt("Ana")
	s.expectDoubts("brushed_muck[1]")
	s.scan("muck:Ah")
	s.expectPrompt("Ben")

	for _, look := range []string{"-1:AhAs", "…"} {
		s = realTable(t)
		s.scan("1:Ah 2:Kh 3:Qh 1:As " + look + " muck:AhAs 2:Ks 3:Qs")
		s.expectPrompt("Ben")
	}
}

func TestTheNextDealsFirstCardDoesNotSettleAShowdown(t *testing.T) {
	for _, gathering := range []string{"-1:Ah", "muck:Ah", "…"} {
		s := unreadAtShowdown(t)
		s.scan(gathering + " 1:As")
		s.restart()
		s.expectDoubts("unread[1]")
		s.scan("1:Ah") // so it was the unread card after all
		s.expectSeats("1 Ana 104, 2 Ben 98, 3 Cy 98")
	}
}

func TestAnOldBoardCardThatComesEarlyIsHeldBack(t *testing.T) {
	for _, gathering := range []string{"…", "-board:" + dryBoard} {
		s := dealt(t)
		s.checkDown()
		s.do("Ana check")
		s.scan(gathering + " 3:5c 1:6c 2:8c 3:5h 1:6h 2:8h board:9h")
		s.expect("held back", s.felt().HeldBack, 1)
		s.tap("remove_card", `{"board":true}`)
		s.do("Ben call", "Cy call", "Ana check")
		s.scan("board:JcTd")
		s.expectPrompt("the flop")
		s.scan("board:Kd")
		s.expect("board", s.view("").Board, "[{J clubs} {T diamonds} {K diamonds}]")
	}
}

func TestASeatsOwnOldCardCountsOnceTheDealHasBegun(t *testing.T) {
	s := secondHand(t)
	s.scan("… 1:Ah 2:8c")
	s.expect("cards at seat 1", s.felt().Reads[0].CardsRead, 1)
}

func TestTheDealerCanForgetACardThatOnlyBeganTheDeal(t *testing.T) {
	for event, refusal := range map[string]string{
		"reread":      "Give a seat from 1 to 10",
		"remove_card": `Give either a seat from 1 to 10 or "board": true`,
	} {
		s := secondHand(t)
		s.scan("1:Qh")
		for _, bad := range []string{`{"seat":99}`, `{"seat":-1}`} {
			_, err := s.apply(order(event, bad))
			s.expect(event+bad, err, refusal)
		}
		s.tap(event, `{"seat":1}`)
		s.expectPrompt("the deal. Ben has the button")
	}
}

func TestTheSameHandsDealtAgainAreOneDeal(t *testing.T) {
	s := dealt(t)
	s.tap("misdeal", "")
	s.scan("-1:AhAs -2:KhKs -3:QhQs 2:Kh")
	id := *s.view("").GameID
	for _, read := range []string{"3:Qh", "1:Ah", "2:Ks", "3:Qs", "1:As"} {
		s.scan(read)
		s.expect("the hand after "+read, *s.view("").GameID, id)
	}
	s.expectPrompt("Ana")
}

func TestACardThatCouldDisplaceAStrayPutsBothSeatsInDoubt(t *testing.T) {
	s := secondHand(t)
	s.scan("1:Qh … 3:5c 1:6c 3:5h 2:6c 1:6h 2:8h")
	s.expectDoubts("stray_card[1] shared_card[2]")
}
