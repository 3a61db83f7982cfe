package table

import (
	"fmt"
	"math"
	"testing"

	"cardroom/engine"
)

func threeHanded(t *testing.T) *story {
	s := open(t, usual(6, 0))
	s.do("Ana join 200", "Ben join 100", "Cy join 50")
	return s
}

func TestAHandIsBetShownAndKeptInView(t *testing.T) {
	s := threeHanded(t)
	s.deal("7c2d", "KsKd", "QhQd", "Kh9s9d4c3c")
	s.expect("Ana's moves", encode(s.view("Ana").Legal), `[{"type":"fold"},{"type":"call","amount":2},{"type":"raise","min":4,"max":200}]`)
	s.expect("Ben's moves", len(s.view("Ben").Legal), 0)
	s.do("Ana fold", "Ben raise 6", "Cy call", "Ben raise 10")
	s.expect("Ben's action", s.seat(2).LastAction, "bet")
	s.expect("Ben's hand", s.view("Ben").Seats[1].HandName, "Full house, kings full of nines")
	s.expect("pots", fmt.Sprint(s.view("").Pot, s.view("").Pots), "22 [{12 [2 3]}]")
	s.restart()
	s.finish()

	view := s.view("")
	s.expectSeats("1 Ana 200, 2 Ben 116, 3 Cy 34")
	s.expect("the end", fmt.Sprintln(view.Phase, view.Pot, view.ToAct, len(view.Seats[1].Winning)), "result 0 <nil> 5\n")
	s.expect("Cy", fmt.Sprint(view.Seats[2].Status, view.Seats[2].Hand), "mucked[]")
	s.expect("the last line", view.Log[len(view.Log)-1].Text, "Ben wins 32 with full house, kings full of nines")
	record := s.records[*view.GameID]
	s.expect("rows", fmt.Sprint(len(record.Hands), len(record.Cards), record.Detail != nil), "3 11 true")

	s.deal()
	s.expect("the result during the next hand", encode(s.view("").Last), encode(view.Last))
	s.expect("the detail of a hand in progress", s.records[*s.view("").GameID].Detail, nil)
}

func TestAnAllInIsTabledWithEquityAndRunOutAStreetAtATime(t *testing.T) {
	s := threeHanded(t)
	s.deal("AsKs", "QhQd", "2c2d", "Qs7s2h3d4s")
	s.do("Ana raise 200", "Ben call")
	s.expect("equity before the last call", s.seat(1).Equity, nil)
	s.do("Cy call")
	s.expect("the table", fmt.Sprint(s.view("").Phase, s.view("").Pots), "runout[{150 [1 2 3]} {100 [1 2]}]")
	for _, board := range []int{0, 3, 4} {
		s.expect("board", len(s.view("").Board), board)
		s.expect("equity", math.Round(1000*(*s.seat(1).Equity+*s.seat(2).Equity+*s.seat(3).Equity)), 1000)
		s.elapse("street")
	}
	s.expectSeats("1 Ana 350, 2 Ben 0, 3 Cy 0")
	var expected float64
	for _, p := range s.recorded(*s.view("").GameID).Players {
		if expected += *p.Expected; *p.Expected < 10 {
			t.Errorf("%s expected %f, as if the board had been known", p.Name, *p.Expected)
		}
	}
	s.expect("all-in expectation", math.Round(expected), 250)

	s.refuses("Ben sit_in", "top up first")
	s.do("Ben top_up 40", "Cy join 30")
	s.expectSeats("1 Ana 350, 2 Ben 40, 3 Cy 30")
}

func TestAnUnseenWinnerMayShow(t *testing.T) {
	s := threeHanded(t)
	s.deal("AsKs", "QhQd", "7c2d", "")
	s.refuses("Cy show", "no hand to show")
	s.do("Ana fold", "Ben fold")
	s.expect("Cy's cards", len(s.seat(3).Hand), 0)
	s.do("Cy show")
	s.expect("Cy's cards", len(s.seat(3).Hand), 2)
}

func TestATurnRunsOutAndTwoInARowSitAPlayerOut(t *testing.T) {
	s := threeHanded(t)
	s.deal()
	s.do("Ana call", "Ben call")
	clock := s.wait("turn").Key
	s.do("Ana leave")
	s.expect("the clock after Ana left", s.wait("turn").Key, clock)
	s.elapse("turn")
	s.expect("Cy, who could check,", s.seat(3).Status, "in")
	s.do("Ben raise 2")
	s.elapse("turn")
	s.expect("Cy", fmt.Sprint(s.seat(3).Status, s.seat(3).SittingOut), "foldedtrue")

	untimed := usual(6, 0)
	untimed.Turn = 0
	s.must(s.apply(untimed))
	s.do("Cy sit_in")
	s.deal()
	s.expect("a clock that is off", s.wait("turn"), (*engine.Wait)(nil))
}

func TestATopUpWaitsForTheEndOfTheHand(t *testing.T) {
	s := threeHanded(t)
	s.deal()
	s.do("Ana top_up 300", "Ben top_up 900")
	s.refuses("Ana top_up 300", "already have a top-up")
	s.expectSeats("1 Ana 200, 2 Ben 99, 3 Cy 48")
	s.chips["USER:Ben"]--
	s.do("Ana fold", "Ben fold")
	s.expectSeats("1 Ana 500, 2 Ben 99, 3 Cy 51")
}

func TestBadInputIsRefusedByName(t *testing.T) {
	s := threeHanded(t)
	s.deal()
	for line, reason := range map[string]string{
		"Dev join":                        "buy_in is missing",
		"Dev join -5":                     "Bring at least 2",
		"Dev join 0":                      "Bring at least 2",
		"Dev join 10.5":                   "buy_in cannot be number 10.5",
		`Dev join "20"`:                   "buy_in cannot be string",
		"Dev join 9223372036854775807":    "Bring no more than",
		"Dev join 99999999999999999999":   "buy_in cannot be number",
		"Dev join 1001":                   "your balance is 1000",
		`Dev join {"buy_in":20,"seat":0}`: "There is no seat 0",
		`Dev join {"buy_in":20,"seat":7}`: "There is no seat 7",
		`Dev join {"buy_in":20,"seat":2}`: "Seat 2 is taken",
		"Ana join 200":                    "already in seat 1",
		"Dev fold":                        "no seat",
		"Ben call":                        "Not your turn",
		"Ana check":                       "2 to call",
		"Ana raise":                       "positive",
		"Ana raise -4":                    "positive",
		"Ana raise 4.5":                   "to cannot be number 4.5",
		"Ana raise 3":                     "smallest raise is to 4",
		"Ana raise 9223372036854775807":   "200 at most",
		"Ana top_up -1":                   "Bring at least 1",
		"Ana top_up 801":                  "your balance is 800",
		"Ana sit_in":                      "not sitting out",
		"Ana dance":                       "Unknown event",
	} {
		s.refuses(line, reason)
	}
	if _, err := s.apply(engine.Action{By: engine.Viewer{Role: engine.Admin}, Event: "fold"}); err == nil {
		t.Error("the admin folded for a player")
	}
}
