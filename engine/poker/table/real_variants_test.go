package table

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/dealing"
	"cardroom/engine/poker"
)

// mixedTable is a real table that allows every option. Ana, Ben and Cy have 100 each.
func mixedTable(t *testing.T, variant string, secondBoard bool) *story {
	setup, fitted := usual(6, 0), antennas(1, 2, 3, 4)
	setup.Straddle, setup.RunItTwice, fitted.SecondBoard = true, true, secondBoard
	s := open(t, setup)
	s.must(s.apply(fitted))
	s.do("Ana join 100", "Ben join 100", "Cy join 100")
	s.tap(poker.EventSetVariant, fmt.Sprintf(`{"variant":%q}`, variant))
	return s
}

// pitch deals hands a card at a time at a person's pace, given those of seats 1, 2 and so on.
func (s *story) pitch(hands ...string) {
	s.Helper()
	for i := 0; i < len(hands[0]); i += 2 {
		for seat, hand := range hands {
			s.elapsed += 500 * time.Millisecond
			s.scan(fmt.Sprint(seat+1, ":", hand[i:i+2]))
		}
	}
	s.land()
}

func (s *story) expectBoards(want string) {
	s.Helper()
	var boards []string
	for _, board := range s.game.(*table).onFelt().boards() {
		boards = append(boards, cards.Join(board))
	}
	s.expect("boards", strings.Join(boards, " "), want)
}

// eachLayout tells a story with antennas for the second board and without. It is given the place at which that board is read.
func eachLayout(t *testing.T, variant string, tell func(s *story, second string)) {
	for _, second := range []string{"second", "board"} {
		t.Run(second, func(t *testing.T) { tell(mixedTable(t, variant, second == "second"), second+":") })
	}
}

func TestEveryVariantIsDealtBetAndPaidWithRealCards(t *testing.T) {
	for variant, hand := range map[string]struct{ holes, board, stacks string }{
		"short_deck":   {"AsKd ThKh QhQd", "6c7d8h9sQc", "1 Ana 98, 2 Ben 104, 3 Cy 98"},
		"omaha":        {"AhKsQd3c 9d4s4d6c KdQs3d2c", "2h5h8hJh9c", "1 Ana 98, 2 Ben 104, 3 Cy 98"},
		"omaha5":       {"AhKsQd3c6s 9d4s4d6c2s KdQs3h2c4h", "2h5h8hJh9c", "1 Ana 98, 2 Ben 98, 3 Cy 104"},
		"omaha6":       {"AhKsQd3c6sKh 9d4s4d6c2s2d KdQs3h2c4hTs", "2h5h8hJh9c", "1 Ana 104, 2 Ben 98, 3 Cy 98"},
		"omaha_hi_lo":  {"QsQcKhKs Ad2cJhTs QdQh9c9d", "3c4d8hKdJc", "1 Ana 101, 2 Ben 101, 3 Cy 98"},
		"omaha5_hi_lo": {"QsQcKhKs9s Ad5cJhTs9h QdQh9c2dAs", "3c4d8hKdJc", "1 Ana 101, 2 Ben 98, 3 Cy 101"},
	} {
		t.Run(variant, func(t *testing.T) {
			s := mixedTable(t, variant, false)
			s.pitch(strings.Fields(hand.holes)...)
			s.do("Ana call", "Ben call", "Cy check")
			for _, street := range []string{hand.board[:6], hand.board[6:8], hand.board[8:]} {
				s.restart()
				s.scan("board:" + street)
				s.do("Ben check", "Cy check", "Ana check")
			}
			s.expectSeats(hand.stacks)
		})
	}
}

func TestTheBettingWaitsForAllFourCards(t *testing.T) {
	s := mixedTable(t, "omaha", false)
	s.pitch("AhAs", "KhKs", "QhQs")
	s.expectPrompt("4 cards at seats 1, 2 and 3")
	s.scan("1:2c2d 2:3c3d 3:4c")
	s.expectPrompt("4 cards at seat 3")
	s.expectSeats("1 Ana 100, 2 Ben 100, 3 Cy 100")
	s.tap("deal_in", `{"seat":3}`)
	s.expect("the doubt", strings.Contains(s.felt().Doubts[0].Message, "Lay all its cards"), true)
	s.scan("3:4d")
	s.expect("Cy's cards", len(s.view("Cy").Seats[2].Hand), 4)
	s.refuses("Ana raise 8", "7")
}

func TestHoldemDealtAtAnOmahaTableMovesNothingUntilTheGameIsPutRight(t *testing.T) {
	s := mixedTable(t, "omaha", false)
	s.pitch("AhAs", "KhKs", "QhQs")
	s.scan("board:2c7d9h … …")
	s.land()
	s.expect("the doubt", s.felt().Doubts[0].Message, "Seat 1 has read only 2 of its four cards. Lay all its cards on its antenna, or enter the rest")
	s.expectSeats("1 Ana 100, 2 Ben 100, 3 Cy 100")
	s.tap(poker.EventSetVariant, `{"variant":"holdem"}`)
	s.expectPrompt("Ana")
}

func TestOmahaDealtAtAHoldemTableIsNotPaid(t *testing.T) {
	s := mixedTable(t, "holdem", false)
	s.pitch("AhAsJcJd", "KhKsTcTd", "QhQs8c8d")
	s.expectDoubts("too_many_cards[1] too_many_cards[2] too_many_cards[3]")
	s.checkDown()
	s.do("Ana check")
	s.expectPrompt("the dealer to check seats 1, 2 and 3")
	s.tap("misdeal", "")
	s.expectSeats("1 Ana 100, 2 Ben 100, 3 Cy 100")
}

func TestACardUnderSixStopsAShortDeckHand(t *testing.T) {
	s := mixedTable(t, "short_deck", false)
	s.pitch("AhAs", "Kh5s", "QhQs")
	s.expectDoubts("wrong_card[2]")
	s.expectPrompt("the dealer to check seat 2")
	s.expectSeats("1 Ana 100, 2 Ben 100, 3 Cy 100")
	s.expect("a wait that would open the betting", s.wait("open") != nil, false)
	s.tap("misdeal", "")

	s.pitch("AcAd", "KcKd", "QcQd")
	s.do("Ana call", "Ben call", "Cy check")
	s.scan("board:7c2d9hJs")
	s.expectDoubts("wrong_card[]")
	s.expectPrompt("the dealer to check the board")
	s.expectBoards("")
	s.tap("remove_card", `{"card":"2d"}`)
	s.expectBoards("7c9hJs")
}

func TestAGamePickedInMidHandWaitsForTheNextDeal(t *testing.T) {
	s := mixedTable(t, "holdem", false)
	s.pitch("AhAs", "KhKs", "QhQs")
	s.tap(poker.EventSetVariant, `{"variant":"omaha"}`)
	s.checkDown()
	s.pitch("5c5h5d5s", "6c6h6d6s", "8c8h8d8s") // before the last move
	s.do("Ana check")
	s.expect("the result", s.view("").Last.Summary, "Ana wins 6 with pair of aces")
	s.expect("Cy's game and cards", fmt.Sprint(s.view("").Variant, len(s.view("Cy").Seats[2].Hand)), "omaha 4")
}

func TestAMisdealTakesNoTurnOfTheRotation(t *testing.T) {
	for hands, after := range map[int]string{1: "short_deck", 2: "holdem"} {
		s := realTable(t)
		setup := usual(6, 0)
		setup.Plan = poker.Plan{Rotation: "holdem short_deck", Hands: hands}
		s.must(s.apply(setup))
		s.pitch("AsAd", "QcJc", "KsKd")
		s.tap("misdeal", "")
		s.expect("the game that is dealt again", s.view("").Variant, "holdem")
		s.scan("…")
		s.pitch("9s9d", "8c7c", "TsTd")
		s.expect("the game after it", s.game.(*table).nextGame().Variant, after)
	}
}

func TestATwoBoardBombPotOpensOnTheFlops(t *testing.T) {
	eachLayout(t, "holdem", func(s *story, second string) {
		s.tap(eventBombPot, `{"ante":8,"boards":2}`)
		s.pitch("KhQc", "AsAd", "KsQd")
		s.expectPrompt("the first board’s flop")
		s.scan("board:2c7h9d")
		s.expectPrompt("the second board’s flop")
		s.expect("the board to see to is the second", s.felt().SecondBoard, true)
		s.scan(second + "KdKc3h")
		s.do("Ben check", "Cy check", "Ana check")
		s.restart()
		s.scan("board:3s " + second + "8s board:4h")
		s.expectDoubts("early_board[]")
		s.expectBoards("2c7h9d3s KdKc3h8s")
		s.do("Ben check", "Cy check", "Ana check")
		s.scan(second + "9c")
		s.do("Ben check", "Cy check", "Ana check")
		s.expectSeats("1 Ana 98, 2 Ben 104, 3 Cy 98")
	})
}

func TestEitherBoardIsCorrectedBeforeTheShowdown(t *testing.T) {
	eachLayout(t, "holdem", func(s *story, second string) {
		s.tap(eventBombPot, `{"ante":8,"boards":2}`)
		s.pitch("KhQc", "AsAd", "KsQd")
		s.scan("board:2c7hJd " + second + "KdKcAh")
		s.do("Ben check", "Cy check", "Ana check")
		s.scan("board:3s " + second + "8s")
		s.tap("remove_card", `{"card":"Jd"}`)
		s.tap("set_card", `{"card":"9d","board":true}`)
		s.expectBoards("2c7h9d3s KdKcAh8s")
		s.do("Ben check", "Cy check", "Ana check")
		s.scan("board:4h " + second + "9c")
		s.tap("remove_card", `{"card":"Ah"}`)
		s.do("Ben check", "Cy check", "Ana check")
		s.expectDoubts("short_board[]")
		s.expectSeats("1 Ana 92, 2 Ben 92, 3 Cy 92")
		s.tap("set_card", `{"card":"3h","board":true,"second":true}`)
		s.expectSeats("1 Ana 98, 2 Ben 104, 3 Cy 98")
	})
}

func TestAnAgreedSecondRunIsTakenFromTheAntennas(t *testing.T) {
	eachLayout(t, "holdem", func(s *story, second string) {
		s.pitch("AsAd", "QcJc", "KsKd")
		s.do("Ana call", "Ben fold", "Cy check")
		s.scan("board:3c8h9d")
		s.do("Cy raise 98", "Ana call")
		s.expectPrompt("the players to say whether to run it twice")
		s.scan("board:Jh")
		s.expectDoubts("early_board[]")
		s.do(`Ana run_it {"times":2}`, `Cy run_it {"times":2}`)
		s.expectPrompt("the first board’s river")
		s.scan("board:4s")
		s.restart()
		s.expectPrompt("the second board’s turn")
		s.scan(second + "Kh2s")
		s.expectBoards("3c8h9dJh4s 3c8h9dKh2s")
		s.expectSeats("1 Ana 101, 2 Ben 99, 3 Cy 100")
	})
}

func TestAnAntennaFittedInMidHandMovesNoCard(t *testing.T) {
	s, fitted := mixedTable(t, "holdem", false), antennas(1, 2, 3, 4)
	s.tap(eventBombPot, `{"ante":8,"boards":2}`)
	s.pitch("KhQc", "AsAd", "KsQd")
	s.scan("board:2c7h9dKdKc3h")
	fitted.SecondBoard = true
	s.must(s.apply(fitted))
	s.expectBoards("2c7h9d KdKc3h")
}

func TestTheDealerStraddlesAndAnswersForAGuest(t *testing.T) {
	s := mixedTable(t, "holdem", false)
	s.must(s.apply(dealing.SeatGuest{Action: order(dealing.EventSeatPlayer, `{"buy_in":50}`), PlayerID: "Dev", Name: "Dev"}))
	s.tap(eventStraddle, `{"seat":4,"on":true}`)
	s.pitch("AhAs", "KhKs", "QhQs", "JhJs")
	s.expect("Dev's blind", s.seat(4).Blind, "straddle")
	s.do("Ana raise 50", "Ben fold", "Cy fold")
	s.tap("call", `{"seat":4}`)
	_, err := s.apply(order(eventRunIt, `{"seat":1,"times":2}`))
	s.expect("answering for Ana", err, "Ana has a phone, and acts there")
	s.tap(eventRunIt, `{"seat":4,"times":2}`)
	s.do(`Ana run_it {"times":2}`)
	s.scan("board:" + dryBoard + "Jc5c6d8hKc")
	s.expectSeats("1 Ana 102, 2 Ben 99, 3 Cy 98, 4 Dev 51")
}

func TestRealOmahaCardsAndAnEarlySecondBoardChangeNoByteThatOthersAreSent(t *testing.T) {
	overhear := func(ben, early string) (heard string) {
		s := mixedTable(t, "omaha", true)
		s.tap(eventBombPot, `{"ante":8,"boards":2}`)
		for _, reads := range []string{"1:AhAsJcJd", "2:" + ben, "3:QhQs8c8d", "board:2c7d9h", "second:3s4s5s", "second:" + early} {
			s.scan(reads)
			for _, viewer := range []engine.Viewer{{}, {Role: engine.Dealer}, player("Ana")} {
				heard += encode(s.game.View(viewer))
			}
		}
		return heard
	}
	if overhear("KhKsTcTd", "6s") != overhear("5d2h6c9c", "Ac") {
		t.Error("Ben's cards or the early turn were given away")
	}
}
