package match

import (
	"cmp"
	"time"

	"cardroom/engine"
	"cardroom/engine/pidro"
)

func (s *step) see(seen engine.Seen) engine.Step {
	s.presence, s.out.Fleeting = s.presence.See(seen, s.seated), true
	if seat, ok := s.seatOf(seen.Player); ok && s.Seats[seat].Away {
		s.Seats[seat].Away, s.out.Fleeting = false, false
		if !s.Real.On { // where nobody was told that they had gone
			s.tellOfPlayer(seat, "back", "pidro.event.back")
		}
	}
	return s.done()
}

// timer is the input at the end of a wait. A wait whose key has gone is never
// applied, so a timer always finds the state that it was made for.
type timer func(*step)

func (s *step) markAway(seat pidro.Seat) {
	s.Seats[seat].Away = true
	if s.playing() {
		s.tellOfPlayer(seat, "away", "pidro.event.away_in_game")
	} else {
		s.tellOfPlayer(seat, "away", "pidro.event.away")
	}
}

// startPatience is the longest that a player who has gone holds up the start of a game.
const startPatience = 20 * time.Second

// patience returns how long a player may go unheard before they are away, or 0
// for ever. It is short for one who is not ready. That never makes a bot play for
// them, since no game starts until they come back and say that they are ready.
func (g *game) patience(o occupant) time.Duration {
	if g.playing() || o.Ready {
		return g.Setup.Turn
	}
	return min(cmp.Or(g.Setup.Turn, startPatience), startPatience)
}

func (s *step) abandon() {
	s.end(engine.Say("pidro.ended.deserted"))
	s.Seats, s.Tally = [pidro.Seats]occupant{}, tally{}
	s.out.Closed = s.Setup.Closes
}

func (g *game) Waiting() []engine.Wait {
	if g.Real.On {
		return g.realWaits()
	}
	var waits []engine.Wait
	switch seat, moving := g.turn(); {
	case moving:
		waits = g.turnWait(seat)
	case g.phase() == pidro.HandComplete:
		waits = append(waits, engine.Wait{Key: "next hand " + g.Deal.ID, After: g.Setup.NextHand, Then: timer((*step).dealNext)})
	case g.phase() == pidro.Complete && g.Setup.Exhibition && !g.hasHumans():
		waits = append(waits, engine.Wait{Key: "next game " + g.ID, After: 2 * g.Setup.NextHand, Then: timer((*step).begin)})
	}
	var players []string
	for seat := range pidro.Seats {
		o := g.Seats[seat]
		if !o.human() {
			continue
		}
		players = append(players, o.Player)
		if after := g.patience(o); after > 0 && !o.Away {
			markAway := timer(func(s *step) { s.markAway(seat) })
			waits = append(waits, g.presence.Absence("drop "+seat.String(), after, markAway, o.Player)...)
		}
	}
	if g.Setup.Abandon > 0 && g.needsClearing() {
		waits = append(waits, g.presence.Absence("abandon", g.Setup.Abandon, timer((*step).abandon), players...)...)
	}
	return waits
}

// needsClearing reports whether there would be anything to do if every player went.
func (g *game) needsClearing() bool {
	if g.Setup.Exhibition {
		return g.hasHumans()
	}
	return g.Setup.Closes || len(g.sitters()) > 0 || g.phase() != pidro.DealerSelection
}
