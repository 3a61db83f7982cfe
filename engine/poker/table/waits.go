package table

import (
	"log/slog"
	"time"

	"cardroom/engine"
)

const (
	lingerPause    = 5 * time.Second  // before a bot leaves its showdown, unless the next hand comes sooner
	goneAfter      = 5 * time.Minute  // with no socket and no request
	awayAfter      = 15 * time.Minute // sitting out, or without chips
	abandonedAfter = 10 * time.Minute // with nobody at the table or looking at it
)

// timer is the input at the end of a wait. The wait's key stands for all that it
// takes for granted, since a wait whose key has gone is never applied.
type timer func(*step) error

// shortPause comes before a first hand and each street of a run-out.
func (t *table) shortPause() time.Duration { return min(t.Setup.Pause, 2*time.Second) }

// Waiting implements [engine.Game].
func (t *table) Waiting() []engine.Wait {
	if t.Paused && len(t.Seats) > 0 {
		return nil
	}
	waits := append(t.absences(), t.source().waits(t)...)
	switch {
	case t.Hand != nil && t.Hand.Offer.Open:
		return append(waits, t.offerClock())
	case t.Hand != nil:
		return append(waits, t.turn()...)
	case t.Resting:
		waits = append(waits, engine.Wait{Key: "rest:" + t.Last.ID, After: t.rest(), Then: timer((*step).nextHand)})
		if t.Setup.Pause > lingerPause && t.find(t.lingers) != nil {
			release := func(s *step) error { s.Lingering = false; return nil }
			waits = append(waits, engine.Wait{Key: "linger:" + t.Last.ID, After: lingerPause, Then: timer(release)})
		}
	case t.Setup.Opened && len(t.Seats) == 0 && t.gameID() == "":
		waits = append(waits, t.presence.Deserted("close", abandonedAfter, timer((*step).close))...)
	}
	return waits
}

// turn returns the wait of whoever is to act, if they have one.
func (t *table) turn() []engine.Wait {
	d := t.Hand
	position, betting := d.Play.ToAct()
	switch p := d.Players[position]; {
	case !betting:
	case p.isBot():
		if d.knows(position) && !t.source().holdsBots() { // whatever it holds, or the pause would be a tell
			return []engine.Wait{t.botTurn(position)}
		}
	case t.inTournament() && !t.Physical && t.seatFor(p.Sitter).SittingOut:
		return []engine.Wait{t.absentTurn(position)}
	case t.Setup.Turn > 0 && !t.operated(p.Sitter):
		return []engine.Wait{t.turnClock(t.seatFor(p.Sitter))}
	}
	return nil
}

func (s *step) close() error {
	s.out.Closed = true
	s.log("table_closed", "Table closed, since nobody was at it")
	return nil
}

// absences returns the waits that send home whoever has gone or stopped playing.
func (t *table) absences() (waits []engine.Wait) {
	if t.inTournament() {
		return t.tournamentAbsences()
	}
	sendHome := func(player string) timer {
		return func(s *step) error {
			s.log("player_gone", "A player has gone", slog.String("player_id", player))
			return s.leave(player)
		}
	}
	ifGone := func(player string, exempt bool) {
		if !exempt {
			waits = append(waits, t.presence.Absence("gone", goneAfter, sendHome(player), player)...)
		}
	}
	for _, w := range t.Queue {
		ifGone(w.PlayerID, w.Guest)
	}
	for _, r := range t.Requests {
		ifGone(r.PlayerID, t.seatOf(r.PlayerID) != nil) // a seat has its own wait below
	}
	for _, s := range t.Seats {
		if s.isBot() || s.LeaveAfterHand || t.Physical {
			continue
		}
		if ifGone(s.PlayerID, s.Guest); !s.ready() && !t.playing(s.Sitter) {
			waits = append(waits, engine.Wait{Key: "away:" + s.Sitting, After: awayAfter, Then: sendHome(s.PlayerID)})
		}
	}
	return waits
}
