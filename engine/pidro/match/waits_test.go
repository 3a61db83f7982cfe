package match

import (
	"testing"
	"time"

	"cardroom/engine"
	"cardroom/engine/pidro"
)

func TestTheClockPlaysAWholeHandAndNeverVolunteersABid(t *testing.T) {
	tb := fourFriends(t, paced(pidro.Finnish))
	key := tb.wait("clock").Key
	tb.must(engine.Seen{Player: tb.inTurn()})
	expect(t, "the clock after a request", tb.wait("clock").Key, key)
	for tb.phase() != pidro.HandComplete {
		tb.endWait("clock")
	}
	v := tb.view("north")
	expect(t, "contract", *v.HighestBid, Bid{*v.CurrentDealer, 6})
}

func TestABotStandsInUntilThePlayerReturns(t *testing.T) {
	tb := fourFriends(t, paced(pidro.House))
	who, seat := tb.inTurn(), tb.Deal.Hand.Turn
	tb.must(engine.Seen{Player: who, Online: true})
	expect(t, "the count while a socket is open", tb.wait("drop "+who), nil)
	tb.must(engine.Seen{Player: who})
	key := tb.wait("drop " + who).Key
	tb.must(engine.Seen{Player: who})
	expect(t, "a request restarts the count", tb.wait("drop "+who).Key != key, true)

	tb.endWait("drop " + who)
	expect(t, "away", tb.view("").Players[seat].Away, true)
	expect(t, "clock", tb.wait("clock"), nil)
	expect(t, "the stand-in's pace", tb.wait("bot").After, tb.Setup.Think)

	tb.must(engine.Seen{Player: who})
	expect(t, "message", tb.view("").Message, who+" is back")
	expect(t, "the stand-in", tb.wait("bot"), nil)
}

func TestNoTurnTimeMeansNoClockAndNoStandIn(t *testing.T) {
	tb := fourFriends(t, Setup{})
	expect(t, "waits", len(tb.Waiting()), 0)
	for tb.phase() != pidro.Complete {
		expect(t, "someone can move", tb.view("").CurrentTurn != nil, true)
		tb.advance()
	}
}

func TestABotsMistakeDoesNotStallTheTable(t *testing.T) {
	tb := fourFriends(t, paced(pidro.House))
	tb.must(botMove(pidro.Bid(99)))
	expect(t, "the call", tb.view("").Bids[0].Amount, "pass")
}

func TestAnAbandonedTableClosesOrIsEmptied(t *testing.T) {
	for _, closes := range []bool{true, false} {
		setup := paced(pidro.House)
		setup.Closes = closes
		expect(t, "an empty table waits to close", newTable(t, setup).wait("abandon") != nil, closes)
		tb := fourFriends(t, setup)
		tb.must(engine.Seen{Player: "east", Online: true})
		expect(t, "the wait while east is there", tb.wait("abandon"), nil)
		tb.must(engine.Seen{Player: "east"})
		tb.must(engine.Seen{Player: "spectator", Online: true})
		tb.endWait("abandon")
		expect(t, "closed", tb.closed, closes)
		expect(t, "sitters", len(tb.Listing().Sitters), 0)
		expect(t, "phase", tb.phase(), pidro.DealerSelection)
	}
}

func TestAnExhibitionStartsItsNextGame(t *testing.T) {
	setup := paced(pidro.Finnish)
	setup.Exhibition = true
	tb := newTable(t, setup)
	for tb.phase() != pidro.Complete {
		tb.must(tb.Waiting()[0].Then)
	}
	tb.endWait("next game")
	expect(t, "game", tb.view("").GameNumber, 2)
}

func TestAPlayerIsToldThatTheirTimeRanOutUntilTheyMove(t *testing.T) {
	tb := fourFriends(t, paced(pidro.Finnish))
	late := tb.inTurn()
	tb.endWait("clock")
	expect(t, "what the next player is told", tb.view(tb.inTurn()).TimedOut, "")
	for tb.inTurn() != late || tb.phase() == pidro.HandComplete {
		tb.advance()
	}
	expect(t, "at their next turn", tb.view(late).TimedOut, "Your time ran out, so the table passed for you")
	tb.advance()
	expect(t, "after it", tb.view(late).TimedOut, "")
}

func TestAPlayerWhoHasGoneHoldsUpNoStartWhateverTheTurnTime(t *testing.T) {
	for _, turn := range []time.Duration{0, time.Hour} {
		tb := newTable(t, Setup{Turn: turn})
		tb.do("Ana", "join", "")
		tb.do("Ben", "join", "")
		tb.do("Ana", "add_bot", "")
		tb.do("Ana", "add_bot", "")
		tb.do("Ana", "ready", "")
		expect(t, "the wait for Ben", tb.wait("drop east").After, startPatience)
		tb.endWait("drop east")
		expect(t, "message", tb.view("Ana").Message, "Ben has dropped")
		tb.refuse("Cy", "join", `{"position":"east"}`, "That seat is taken")
		tb.do("Ana", "remove_bot", `{"position":"east"}`)
		tb.do("Ana", "add_bot", "")
		expect(t, "phase", tb.phase(), pidro.Bidding)
	}
}

func TestANewcomerMayTakeOverATableThatEveryoneHasLeft(t *testing.T) {
	tb := newTable(t, paced(pidro.House))
	tb.do("Ana", "join", "")
	for range 3 {
		tb.do("Ana", "add_bot", "")
	}
	expect(t, "a bot's seat while Ana is there", tb.view("Cy").Players[pidro.East].Open, false)
	tb.endWait("drop north")
	tb.do("Cy", "join", `{"position":"north"}`)
	tb.do("Cy", "ready", "")
	expect(t, "phase", tb.phase(), pidro.Bidding)
}
