package table

import (
	"fmt"
	"strings"
	"testing"

	"cardroom/engine"
	"cardroom/engine/ledger"
	"cardroom/engine/poker/phh"
)

// paidToAna is a table with antennas, at which Ana has just been paid a pot of 6.
// The hand before the antennas came is shuffled, so these tests need no reads.
func paidToAna(t *testing.T) *story {
	s := open(t, usual(6, 0))
	s.do("Ana join 100", "Ben join 100", "Cy join 100")
	s.deal("AsAd", "KsKd", "QsQd", "2c7d9h3s4d")
	s.finish()
	s.must(s.apply(antennas(1, 2, 3, 4)))
	return s
}

func (s *story) refusesAmendment(payload, reason string) {
	s.Helper()
	if _, err := s.apply(order("move_chips", payload)); err == nil || !strings.Contains(err.Error(), reason) {
		s.Errorf("%s: got %v, want %q", payload, err, reason)
	}
}

func TestACorrectedHandHasOneSetOfFigures(t *testing.T) {
	const summary = "Ben wins 6, as corrected by the dealer"
	s := paidToAna(t)
	s.tap("move_chips", `{"from":1,"to":2,"amount":6,"reason":"The aces were Ben's"}`)
	s.expectSeats("1 Ana 98, 2 Ben 104, 3 Cy 98")
	d := s.recorded(s.view("").Last.GameID)
	story, err := d.Retell(engine.Viewer{})
	s.must("", err)
	end := story.Steps[len(story.Steps)-1]
	for where, view := range map[string]View{"the phone": s.view("Cy"), "the replay": end.View.(View)} {
		got := view.Last.Summary
		for i, p := range view.Last.Players {
			got += fmt.Sprint(" | ", view.Seats[i].Stack, view.Seats[i].Won, p.Won, p.Net, len(p.Winning))
		}
		s.expect(where, got, summary+" | 98 0 0 -2 0 | 104 6 6 4 0 | 98 0 0 -2 0")
	}
	s.expect("the replay's last words", end.Text, "The dealer moves 6 from Ana to Ben: The aces were Ben's. "+summary)
	s.expect("the list", d.Gist(engine.Viewer{}).Summary, summary)
	file, err := phh.Marshal(d.Export("T", engine.Viewer{}))
	if err != nil || !strings.Contains(string(file), "finishing_stacks = [104, 98, 98]\n_corrections = [6, 0, -6]") {
		t.Errorf("the export is %s (%v)", file, err)
	}
}

func TestACorrectionIsForOneHandAsItStood(t *testing.T) {
	s := paidToAna(t)
	sheet := func(seen int) string {
		return fmt.Sprintf(`{"from":1,"to":2,"amount":3,"reason":"A tie","game_id":%q,"amendments":%d}`, s.view("").Last.GameID, seen)
	}
	s.tap("move_chips", sheet(0))
	s.refusesAmendment(sheet(0), "corrected in the meantime")
	s.refusesAmendment(`{"from":1,"to":2,"amount":3,"reason":"Tied"}`, "already has that correction")
	s.tap("move_chips", sheet(1))

	leftOpen := sheet(0)
	s.must(s.apply(antennas()))
	s.deal()
	s.do("Ben fold", "Cy fold")
	s.must(s.apply(antennas(1, 2, 3)))
	s.refusesAmendment(leftOpen, "moved on")
	s.expectSeats("1 Ana 99, 2 Ben 104, 3 Cy 97")
}

func TestACorrectionReachesThoseWhoPlayedTheHand(t *testing.T) {
	s := paidToAna(t)
	s.do("Ben leave", "Dev join 50", "Ana top_up 100")
	s.refusesAmendment(`{"from":2,"to":1,"amount":1,"reason":"x"}`, "Ben has left")
	s.refusesAmendment(`{"from":1,"to":2,"amount":105,"reason":"x"}`, "the 104 that Ana has")
	s.refusesAmendment(`{"from":1,"to":2,"amount":-1,"reason":"x"}`, "at least 1")
	s.refusesAmendment(`{"from":1,"to":2,"amount":1}`, "Give a reason")
	s.refusesAmendment(`{"from":1,"to":1,"amount":1,"reason":"x"}`, "two different")
	s.refusesAmendment(`{"from":1,"to":4,"amount":1,"reason":"x"}`, "Nobody is in seat 4")
	s.tap("move_chips", `{"from":1,"to":2,"amount":6,"reason":"x"}`)
	s.expectSeats("1 Ana 198, 2 Dev 50, 3 Cy 98")
	s.expect("Ben's balance", s.balance("Ben"), welcome+4)
}

func TestACorrectionBringsBackABotThatThePayoutBusted(t *testing.T) {
	busted := func() *story {
		s := bustedBots(t)
		s.must(s.apply(antennas(1, 2, 3)))
		return s
	}
	const payload = `{"from":1,"to":2,"amount":600,"reason":"Misread"}`
	s := busted()
	s.tap("move_chips", payload)
	s.expectSeats("1 Ana 0, 2 bot 600")
	s.do("Ana leave")
	s.expectEveryChipHome()

	s = busted()
	s.do("Ben join 50") // in the bot's seat, so the house is paid
	s.tap("move_chips", payload)
	s.expectSeats("1 Ana 0, 2 Ben 50")
	s.expect("the treasury", s.chips[ledger.Treasury], bankroll+200)
}
