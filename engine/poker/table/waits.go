package table

import (
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"time"

	"cardroom/engine"
	"cardroom/engine/poker"
)

const (
	// shortPause comes before a first hand and each street of a run-out, and
	// lingerPause before a bot leaves its showdown. Neither is ever longer than
	// the pause between hands.
	shortPause  = 2 * time.Second
	lingerPause = 5 * time.Second

	goneAfter      = 5 * time.Minute  // with no socket and no request
	awayAfter      = 15 * time.Minute // sitting out, or without chips
	abandonedAfter = 10 * time.Minute // with nobody at the table or looking at it
)

// timer is the input at the end of a wait. The wait's key stands for all that it
// takes for granted, since a wait whose key has gone is never applied.
type timer func(*step) error

// Waiting implements [engine.Game].
func (t *table) Waiting() []engine.Wait {
	waits := append(t.absences(), t.Felt.reads().Waiting(tick{})...)
	if t.Hand == nil {
		return append(waits, t.betweenHands()...)
	}
	if t.Felt.Tracked.Landing {
		waits = append(waits, t.landing())
	}
	return append(waits, t.duringHand()...)
}

func (t *table) duringHand() []engine.Wait {
	d := t.Hand
	position, betting := d.Play.ToAct()
	switch {
	case d.ByHand && (!betting || d.Players[position].isBot() && !d.knows(position)):
		return nil // it is up to the dealer
	case t.Felt.Tracked.Landing && d.Players[position].isBot():
		return nil // whatever it holds, or the pause would be a tell
	case !betting:
		key := fmt.Sprint("street:", d.ID, d.Play.Street())
		return []engine.Wait{{Key: key, After: min(t.Setup.Pause, shortPause), Then: timer((*step).dealStreet)}}
	case d.Players[position].isBot():
		return []engine.Wait{t.botTurn(position)}
	case t.Setup.Turn > 0 && !d.Players[position].Guest:
		// Counting only their own actions keeps the clock running when someone else leaves.
		own := slices.DeleteFunc(d.Play.History(), func(a poker.Action) bool { return a.Position != position })
		key := fmt.Sprintf("turn:%s:%d:%d", d.ID, position, len(own))
		return []engine.Wait{{Key: key, After: t.Setup.Turn, Then: timer((*step).timeOut), Clock: true}}
	}
	return nil
}

func (t *table) betweenHands() []engine.Wait {
	pause, next := t.Setup.Pause, timer((*step).nextHand)
	switch {
	case t.pitching():
		// Only a stored table can have every card and no betting. Any step opens it.
		if line := t.realLineUp(); line != nil && t.lacking(line) == nil {
			return []engine.Wait{{Key: "open:" + t.gameID(), Then: timer(func(*step) error { return nil })}}
		}
	case t.Resting:
		waits := []engine.Wait{{Key: "rest:" + t.Last.ID, After: pause, Then: next}}
		if pause > lingerPause && t.find(t.lingers) != nil {
			release := func(s *step) error { s.Lingering = false; return nil }
			waits = append(waits, engine.Wait{Key: "linger:" + t.Last.ID, After: lingerPause, Then: timer(release)})
		}
		return waits
	case !t.byHand() && t.lineUp() != nil:
		return []engine.Wait{{Key: "deal", After: min(pause, shortPause), Then: next}}
	case t.Setup.Opened && len(t.Seats) == 0 && !t.company.anyOnline():
		return []engine.Wait{{Key: fmt.Sprint("close:", t.company.visits), After: abandonedAfter, Then: timer((*step).close)}}
	}
	return nil
}

func (s *step) close() error {
	s.out.Closed = true
	s.log("table_closed", "Table closed, since nobody was at it")
	return nil
}

// company is who has been seen since the appliance started.
type company struct {
	visits   uint64
	visitors map[string]visitor // those who are online or at the table
}

type visitor struct {
	online bool
	visit  uint64 // their latest
}

func (s *step) notice(seen engine.Seen) {
	visitors := map[string]visitor{}
	maps.Copy(visitors, s.company.visitors)
	s.company = company{visits: s.company.visits + 1, visitors: visitors}
	visitors[seen.Player] = visitor{online: seen.Online, visit: s.company.visits}
	maps.DeleteFunc(visitors, func(player string, v visitor) bool {
		return !v.online && s.seatOf(player) == nil && !s.isWaiting(player)
	})
}

func (c company) anyOnline() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(c.visitors)), func(v visitor) bool { return v.online })
}

// absences returns the waits that send home whoever has gone or stopped playing.
func (t *table) absences() []engine.Wait {
	var waits []engine.Wait
	sendHome := func(key, player string, after time.Duration) {
		waits = append(waits, engine.Wait{Key: key, After: after, Then: timer(func(s *step) error {
			s.log("player_gone", "A player has gone", slog.String("player_id", player))
			return s.leave(player)
		})})
	}
	ifGone := func(player string, guest bool) {
		if v := t.company.visitors[player]; !v.online && !guest {
			sendHome(fmt.Sprintf("gone:%s:%d", player, v.visit), player, goneAfter)
		}
	}
	for _, w := range t.Queue {
		ifGone(w.PlayerID, w.Guest)
	}
	for _, s := range t.Seats {
		if s.isBot() || s.LeaveAfterHand {
			continue
		}
		ifGone(s.PlayerID, s.Guest)
		if !s.ready() && !t.playing(s.Sitter) {
			sendHome("away:"+s.Sitting, s.PlayerID, awayAfter)
		}
	}
	return waits
}
