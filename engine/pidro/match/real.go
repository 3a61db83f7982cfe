package match

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/pad"
	"cardroom/engine/pidro/referee"
)

// With real cards the table deals nothing, and keeps a score sheet. Its Deal stays
// zero, so people take and leave seats as they do between shuffled games.

// realTable is the state of a table that plays with real cards.
type realTable struct {
	On    bool      `json:"on"`
	Sheet pad.Sheet `json:"sheet"`
	// Names is what was typed for each seat, for players who have no phone.
	Names [pidro.Seats]string `json:"names,omitzero"`

	Referee referee.Referee `json:"referee,omitzero"`
	// Refereed is the id of the hand that the referee has.
	Refereed string `json:"refereed,omitempty"`
}

// realPatience is how long a seat is kept from others for a player who is not heard
// from. Phones lie locked while real cards are played.
const realPatience = 30 * time.Minute

// noteAntennas keeps those of the four seats, and reports whether they have changed.
func (s *step) noteAntennas(antennas dealing.Antennas) bool {
	before := s.Antennas
	s.Antennas = slices.DeleteFunc(slices.Clone(antennas.Seats), func(seat dealing.Seat) bool { return seat.Number > int(pidro.Seats) })
	return !slices.Equal(before, s.Antennas)
}

// chooseCards changes between shuffled and real cards, once no game is in progress.
func (s *step) chooseCards() {
	wanted := s.Setup.RealCards || len(s.Antennas) > 0
	if wanted == s.Real.On || s.inGame() {
		return
	}
	s.clearTable()
	s.Real, s.Tally = realTable{On: wanted}, tally{}
	for seat, o := range s.Seats {
		if !o.human() {
			s.Seats[seat] = occupant{}
		}
	}
}

// inGame reports whether a game has begun and is not yet won, whatever its cards are.
func (g *game) inGame() bool { return g.playing() || g.Real.Sheet.InGame() }

// nameAt returns who plays in a seat: whoever sits there, or else with real cards the
// name that was typed, or else the antenna's. It may be empty.
func (g *game) nameAt(seat pidro.Seat) string {
	name := cmp.Or(g.Seats[seat].Name, g.Real.Names[seat])
	for _, antenna := range g.Antennas {
		if antenna.Number == int(seat)+1 && antenna.Name != fmt.Sprintf("Seat %d", antenna.Number) {
			name = cmp.Or(name, antenna.Name)
		}
	}
	return name
}

// openHand writes down a contract, or that all four passed if it is nil.
func (s *step) openHand(contract *pad.Contract) error {
	hand := pad.Hand{
		ID: s.env.UUID(), Started: s.env.Now, Game: s.Number + 1, Rules: s.Setup.Rules, Goal: s.Setup.goal(), Contract: contract,
	}
	if contract != nil {
		hand.BidderName = s.nameAt(contract.Bidder)
	}
	sheet, err := s.Real.Sheet.Open(hand)
	if err != nil {
		return err
	}
	hand, _ = sheet.Last()
	s.Real.Sheet, s.Number = sheet, hand.Game
	s.startReferee(hand)
	if contract == nil {
		s.recordReal(hand, nil)
		s.tell(pidro.Scoring, nil, "passed_out", engine.Say("pidro.result.passed_out"))
		return nil
	}
	s.tellContract(*contract)
	return nil
}

func (s *step) tellContract(c pad.Contract) {
	s.tellOfSeat(pidro.Declaring, c.Bidder, "contract", "pad.event.contract", "amount", c.Amount, "suit", engine.Say("suit."+c.Trump.String()))
}

// scoreReal ends the hand in play. The plays are for history, and are nil unless a referee saw them.
func (s *step) scoreReal(points pidro.Score, plays []pidro.Played) error {
	sheet, err := s.Real.Sheet.Score(points)
	if err != nil {
		return err
	}
	s.Real.Sheet = sheet
	hand, _ := sheet.Last()
	public := hand.Public()
	s.recordReal(hand, plays)
	s.tellScore(&public)
	return nil
}

// undo takes back the latest entry on the sheet.
func (s *step) undo() error {
	undone, _ := s.Real.Sheet.Last()
	sheet, err := s.Real.Sheet.Undo()
	if err != nil {
		return err
	}
	s.Real.Sheet = sheet
	if undone.Points != nil {
		s.out.Records = append(s.out.Records, engine.Record{ID: undone.ID, Withdrawn: true})
	}
	if result := undone.Result(); result.Won {
		s.takeBackWin(result)
	}
	if last, _ := sheet.Last(); last.Game != undone.Game {
		s.Number--
	}
	s.tell(pidro.Scoring, nil, "undone", engine.Say("pad.event.undone."+latestEntry(undone), "hand", undone.Number))
	s.overruleReferee()
	return nil
}

// latestEntry names what was last written of a hand.
func latestEntry(hand pad.Hand) string {
	switch {
	case hand.Contract == nil:
		return "all_passed"
	case hand.Points == nil:
		return "contract"
	}
	return "points"
}

// clearSheet wipes the score and the tally. The hands that were scored stay in history.
func (s *step) clearSheet(why engine.Message) {
	s.Real.Sheet, s.Tally = pad.Sheet{Dealer: s.Real.Sheet.Dealer}, tally{}
	s.overruleReferee()
	s.tell(pidro.DealerSelection, nil, "ended", why)
}

// realWaits never wipes a score for want of visits, since a game goes on with every phone
// put away. Only a player's table closes, after a day.
func (g *game) realWaits() []engine.Wait {
	waits := g.Real.Referee.Waiting(refereeDue{})
	for seat, o := range g.Seats {
		if o.human() && !o.Away {
			markAway := timer(func(s *step) { s.Seats[seat].Away = true })
			waits = append(waits, g.presence.Absence(fmt.Sprint("drop ", seat), realPatience, markAway, o.Player)...)
		}
	}
	if g.Setup.Closes {
		waits = append(waits, g.presence.Deserted("abandon", 24*time.Hour, timer((*step).abandon))...)
	}
	return waits
}

// Reads implements [dealing.Followed].
func (g *game) Reads() dealing.Reads {
	reads := dealing.Reads{RealCards: g.Real.On}
	if hand, inPlay := g.Real.Sheet.InPlay(); inPlay {
		reads.Hand = hand.ID
	}
	return reads
}
