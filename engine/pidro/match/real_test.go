package match

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/pidro"
)

// scorePad opens a table with real cards, at which Ana sits north.
func scorePad(t *testing.T, rules pidro.Rules, goal int) *table {
	setup := paced(rules)
	setup.RealCards, setup.Goal = true, goal
	tb := newTable(t, setup)
	tb.do("Ana", "join", "")
	return tb
}

// enter writes down a hand, with the points that north and south took.
func (tb *table) enter(bidder string, bid, northSouth int) {
	tb.t.Helper()
	tb.do("Ana", "contract", fmt.Sprintf(`{"position":%q,"amount":%d,"suit":"hearts"}`, bidder, bid))
	tb.do("Ana", "points", fmt.Sprintf(`{"north_south":%d}`, northSouth))
}

func (tb *table) expectPad(want string) {
	tb.t.Helper()
	v := tb.view("Ana")
	got := fmt.Sprintf("game %d hand %d %s, points %v, score %v, games %v, %s deals", v.GameNumber, v.HandNumber, v.Phase, v.Points, v.Scores, v.GamesWon, v.CurrentDealer)
	expect(tb.t, "the pad", got, want)
}

func TestThePadScoresAGameAndTheNext(t *testing.T) {
	for _, rules := range []pidro.Rules{pidro.House, pidro.Finnish} {
		tb := scorePad(t, rules, 20)
		tb.do("Ana", "set_dealer", `{"position":"west"}`)
		tb.enter("north", 8, 9)
		tb.expectPad("game 1 hand 1 hand_complete, points [9 5], score [9 5], games [0 0], north deals")
		tb.do("Ana", "contract", `{"position":"east","amount":7,"suit":"clubs"}`)
		tb.expectPad("game 1 hand 2 playing, points [0 0], score [9 5], games [0 0], north deals")
		tb.do("Ana", "points", `{"east_west":6}`)
		tb.expectPad("game 1 hand 2 hand_complete, points [8 6], score [17 -2], games [0 0], east deals")
		tb.enter("west", 6, 3)
		tb.expectPad("game 1 hand 3 complete, points [3 11], score [20 9], games [1 0], south deals")
		expect(t, "the winner", *tb.view("").Winner, pidro.NorthSouth)
		tb.enter("south", 14, 14)
		tb.expectPad("game 2 hand 1 hand_complete, points [14 0], score [14 0], games [1 0], west deals")
		expect(t, "results", len(tb.view("").Results), 1)
	}
}

func TestTheBiddersWinOnThePadIfBothReachTheGoal(t *testing.T) {
	tb := scorePad(t, pidro.Finnish, 6)
	tb.enter("east", 6, 8)
	expect(t, "the message", tb.view("").Message, "East and West won as the bidders, 6 to 8")
}

func TestUndoGoesBackThroughAWonGame(t *testing.T) {
	tb := scorePad(t, pidro.House, 10)
	tb.enter("north", 8, 12)
	tb.do("Ana", "all_passed", "")
	tb.expectPad("game 2 hand 1 hand_complete, points [0 0], score [0 0], games [1 0], south deals")
	for _, want := range []string{
		"game 1 hand 1 complete, points [12 2], score [12 2], games [1 0], east deals",
		"game 1 hand 1 playing, points [0 0], score [0 0], games [0 0], north deals",
		"game 0 hand 0 dealer_selection, points [0 0], score [0 0], games [0 0], north deals",
	} {
		tb.do("Ana", "undo", "")
		tb.expectPad(want)
	}
	tb.refuse("Ana", "undo", "", "nothing to undo")
	stored := map[string]bool{}
	for _, record := range tb.records {
		stored[record.ID] = !record.Withdrawn
	}
	expect(t, "hands stored and withdrawn", len(stored), 2)
	for id, kept := range stored {
		expect(t, "history keeps "+id, kept, false)
	}
}

func TestUndoStopsBeforeItLosesTheScore(t *testing.T) {
	tb := scorePad(t, pidro.House, 500)
	for range 32 {
		tb.enter("north", 6, 7)
	}
	for tb.view("Ana").Undo != "" {
		tb.do("Ana", "undo", "")
	}
	tb.expectPad("game 1 hand 3 playing, points [0 0], score [14 14], games [0 0], south deals")
	tb.refuse("Ana", "undo", "", "no further back")
}

func TestThePadRefusesBadInputAndKeepsItsScore(t *testing.T) {
	tb := scorePad(t, pidro.Finnish, 0)
	const contract = `{"position":"east","amount":7,"suit":"clubs"}`
	tb.refuse("Ana", "points", `{"north_south":7}`, "contract first")
	tb.refuse("Ana", "end_hand", "", "contract first")
	tb.refuse("Ana", "contract", `{"position":"east","amount":5,"suit":"clubs"}`, "between 6 and 14")
	tb.refuse("Ana", "contract", `{"position":"east","amount":262,"suit":"clubs"}`, "between 6 and 14")
	tb.refuse("Ana", "contract", `{"position":"east","amount":7}`, "suit is missing")
	tb.refuse("Ana", "contract", `{"position":"up","amount":7,"suit":"clubs"}`, "not a position")
	tb.refuse("Ana", "all_passed", "", "the dealer must bid")
	tb.refuse("Bo", "contract", contract, "Take a seat")
	tb.refuse("Ana", "add_bot", "", "real cards")
	tb.refuse("Ana", "name_seats", `{"east":"Eva","west":"a\tb"}`, "")
	tb.do("Ana", "contract", contract)
	tb.refuse("Ana", "contract", contract, "entered already")
	tb.refuse("Ana", "contract", `{"position":"west","amount":7,"suit":"clubs"}`, "Enter its points")
	tb.refuse("Ana", "points", `{"north_south":7,"east_west":8}`, "add up to 14, not 15")
	tb.refuse("Ana", "points", `{"north_south":-1,"east_west":15}`, "from 0 to 14")
	tb.refuse("Ana", "points", `{}`, "give north_south")
	tb.refuse("Ana", "end_hand", "", "enter the points")
	tb.must(engine.Action{By: engine.Viewer{Role: engine.Dealer}, Event: "points", Payload: []byte(`{"north_south":7,"east_west":7}`)})
	tb.refuse("Ana", "points", `{"north_south":7,"east_west":7}`, "scored already")
	tb.expectPad("game 1 hand 1 hand_complete, points [7 7], score [7 7], games [0 0], east deals")

	fourFriends(t, paced(pidro.House)).refuse("north", "contract", contract, "keeps the score itself")
}

func TestAHandOnThePadIsRetoldFromHistory(t *testing.T) {
	tb := scorePad(t, pidro.House, 9)
	tb.do("Ana", "name_seats", `{"north":"Typed","south":" Siv "}`)
	tb.enter("south", 8, 9)
	stored, err := json.Marshal(tb.records[0].Detail)
	expect(t, "error", err, nil)
	hand, err := DecodeHand(recordVersion, stored)
	expect(t, "error", err, nil)
	gist := hand.Gist(engine.Viewer{})
	expect(t, "players", strings.Join(gist.Players, " "), "Ana East Siv West")
	expect(t, "standing", gist.Standing, "Ana and Siv won, 9 to 5")
	story, err := hand.Retell(engine.Viewer{})
	expect(t, "error", err, nil)
	expect(t, "the first step", story.Steps[0].Text, "South bid 8 in hearts")
	expect(t, "the last score", story.Steps[1].View.(View).Scores, pidro.Score{9, 5})
}

func TestAntennasBringRealCardsOnceTheGameIsOver(t *testing.T) {
	tb := fourFriends(t, paced(pidro.House))
	tb.must(dealing.Antennas{Seats: []dealing.Seat{{Number: 1, Name: "Seat 1"}, {Number: 2, Name: "Eva"}}})
	expect(t, "in mid-game", tb.view("").Cards, "shuffled")
	tb.must(engine.Clear{})
	tb.do("north", "leave", "")
	tb.do("east", "leave", "")
	v := tb.view("")
	expect(t, "afterwards", v.Cards+"/"+v.Players[pidro.North].Name+"/"+v.Players[pidro.East].Name, "real//Eva")
}

func TestThePadOutlastsLockedPhones(t *testing.T) {
	tb := scorePad(t, pidro.House, 0)
	tb.enter("north", 8, 9)
	tb.refuse("Bo", "join", `{"position":"north"}`, "taken")
	tb.endWait("drop")
	expect(t, "waits", len(tb.Waiting()), 0)
	tb.do("Bo", "join", `{"position":"north"}`)
	expect(t, "the score", tb.view("Bo").Scores, pidro.Score{9, 5})
}

func TestAShuffledTableHasAGoalATallyAndASwitchForHints(t *testing.T) {
	setup := paced(pidro.Finnish)
	setup.Goal = 15
	tb := fourFriends(t, setup)
	tb.advanceTo(pidro.Complete)
	v := tb.view("")
	if score := v.Scores[*v.Winner]; v.Goal != 15 || score < 15 || score >= 15+pidro.MaxBid {
		t.Fatalf("a game to %d was won with %d", v.Goal, score)
	}
	expect(t, "games won", v.GamesWon[*v.Winner], 1)
	for seat := range pidro.Seats {
		tb.do(seat.String(), "rematch", "")
	}
	expect(t, "the tally in a rematch", tb.view("").GamesWon, v.GamesWon)

	setup.NoHints = true
	tb.must(setup)
	tb.refuse(tb.inTurn(), "hint", "", "Hints are off")

	tb.must(engine.Clear{})
	tb.do("west", "leave", "")
	tb.do("north", "add_bot", "")
	for _, name := range []string{"north", "east", "south"} {
		tb.do(name, "ready", "")
	}
	expect(t, "the tally with another player", tb.view("").GamesWon, pidro.Score{})
}
