package match

import (
	"fmt"
	"strings"
	"testing"

	"cardroom/engine"
	"cardroom/engine/pidro"
)

func TestAFinishedGameStaysWithThoseWhoPlayedIt(t *testing.T) {
	tb := fourFriends(t, paced(pidro.Finnish))
	tb.advanceTo(pidro.Complete)
	bidder := tb.Deal.Hand.Bidder
	name, mover := bidder.String(), bidder.Left().String()
	tb.do(name, "leave", "")
	tb.do(mover, "join", `{"position":"`+name+`"}`)
	tb.do("Newcomer", "join", "")

	v := tb.view("Newcomer")
	expect(t, "the newcomer's part", v.PlayedAs, nil)
	expect(t, "the mover's part", *tb.view(mover).PlayedAs, bidder.Left())
	expect(t, "the players", encode(t, v.PlayedBy), `{"east":"east","north":"north","south":"south","west":"west"}`)
	expect(t, "the bidder", v.BidderName, name)
	for _, result := range v.Results {
		expect(t, "a result's bidder", result.BidderName, result.Bidder.String())
	}
	for _, event := range v.Events {
		if event.Type == "played" {
			expect(t, event.Text, event.Name, event.Position.String())
		}
	}
}

func TestABidStaysWithAPlayerWhoLeavesInMidHand(t *testing.T) {
	tb := fourFriends(t, paced(pidro.House))
	seat, name := tb.Deal.Hand.Turn, tb.inTurn()
	tb.do(name, "bid", `{"amount":14}`)
	for range 3 {
		tb.do(name, "leave", "")
		tb.do(name, "join", "")
	}
	tb.do(name, "leave", "")
	expect(t, "handovers", len(tb.Deal.Handovers), 1)
	expect(t, "the contract", tb.view("").BidderName, name)
	for tb.phase() != pidro.HandComplete {
		tb.must(tb.Waiting()[0].Then)
	}
	expect(t, "the result", tb.Results[0].BidderName, name)

	steps := tb.retell(tb.lastDetail(), engine.Viewer{})
	bid, last := steps[1].View.(View), steps[len(steps)-1].View.(View)
	expect(t, "the seat at the bid", bid.Players[seat].Name, name)
	expect(t, "the seat at the end", last.Players[seat].Name, seatName(seat).String()+" bot")
	expect(t, "the replay's bidder", last.BidderName, name)
}

func TestATrickStaysWithAPlayerWhoLeavesInMidHand(t *testing.T) {
	tb := fourFriends(t, paced(pidro.Finnish))
	for len(tb.view("").Tricks) == 0 {
		tb.must(tb.Waiting()[0].Then)
	}
	seat := tb.view("").LastTrick.Winner
	tb.do(seat.String(), "leave", "")
	expect(t, "the last trick", tb.view("").LastTrick.WinnerName, seat.String())
	for tb.phase() != pidro.HandComplete {
		tb.must(tb.Waiting()[0].Then)
	}
	for i, trick := range tb.view("").Tricks {
		want := trick.Winner.String()
		if i > 0 && trick.Winner == seat {
			want = seatName(seat).String() + " bot"
		}
		expect(t, fmt.Sprint("trick ", trick.Number), trick.WinnerName, want)
	}
}

func TestAFinishedHandFromTheFirstReleaseStaysWithItsSitters(t *testing.T) {
	tb := fourFriends(t, paced(pidro.Finnish))
	tb.advanceTo(pidro.Complete)
	tb.Deal.Players = nil
	restored, err := Format().Decode(1, []byte(encode(t, tb.game)))
	expect(t, "error", err, nil)
	tb.game = restored.(*game)
	tb.do("north", "leave", "")
	tb.do("Newcomer", "join", "")
	expect(t, "north", tb.view("").PlayedBy[pidro.North], "north")
}

func TestHistoryGivesTheGameItsScoreAndItsWinners(t *testing.T) {
	tb := fourFriends(t, paced(pidro.Finnish))
	tb.advanceTo(pidro.HandComplete)
	first, score := tb.lastDetail(), tb.view("").Scores
	want := fmt.Sprintf("North and South have %d, and East and West have %d", score[0], score[1])
	expect(t, "the running score", first.Gist(engine.Viewer{}).Standing, want)
	tb.must(engine.Clear{})
	ended := tb.lastDetail()
	expect(t, "an ended game", ended.Gist(engine.Viewer{}).Standing, want+". The game was ended with no winner")

	for seat := range pidro.Seats {
		tb.do(seat.String(), "ready", "")
	}
	tb.advanceTo(pidro.Complete)
	last, v := tb.lastDetail(), tb.view("")
	gist := last.Gist(engine.Viewer{})
	expect(t, "the game", gist.GameNumber, 2)
	winners := strings.ToLower(teamName(*v.Winner).String()) + " won"
	expect(t, gist.Standing, strings.HasPrefix(gist.Standing, winners), true)
}

func TestALowerScoreThatWinsIsExplained(t *testing.T) {
	expect(t, "both home", victory("Ana and Ben", pidro.Result{Winner: pidro.EastWest, After: pidro.Score{66, 63}}, 62).String(), "Ana and Ben won as the bidders, 63 to 66")
	expect(t, "one home", victory("Ana and Ben", pidro.Result{Winner: pidro.EastWest, After: pidro.Score{61, 63}}, 62).String(), "Ana and Ben won, 63 to 61")
}
