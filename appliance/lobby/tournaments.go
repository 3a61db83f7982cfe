package lobby

import (
	"fmt"

	"cardroom/appliance/games"
	"cardroom/appliance/table"
	"cardroom/engine"
	"cardroom/engine/tournament"
)

const (
	maxUnfinished   = 20
	keptTournaments = 100
	maxKey          = 100
)

// Summary describes a tournament. It has only the id if the tournament has stopped.
func Summary(t *table.Table) tournament.Summary {
	summary := table.Ask(t, tournament.Listed.Summary)
	summary.ID = t.ID()
	return summary
}

// OpenTournament opens a tournament, unless one was opened with the same key.
func (l *Lobby) OpenTournament(key string, order engine.Values) (*table.Table, error) {
	begin, err := games.ReadTournament(order)
	if err != nil {
		return nil, err
	}
	if len(key) > maxKey {
		return nil, engine.Refusef(engine.Malformed, "A key is at most %d bytes", maxKey)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, t := range l.room.Tournaments() {
		if key != "" && Summary(t).Key == key {
			return t, nil
		}
	}
	if err := l.makeRoomForTournament(); err != nil {
		return nil, err
	}
	id, err := l.freshCode()
	if err != nil {
		return nil, err
	}
	if err := l.store.AddTournament(id); err != nil {
		return nil, err
	}
	t, err := l.startTournament(id, begin(id, key))
	if err != nil {
		return nil, err
	}
	if _, err := t.Apply(tournament.Open{}); err != nil {
		l.room.Drop(t)
		return nil, err
	}
	return t, nil
}

// makeRoomForTournament removes the oldest that has finished, if as many are open as are kept.
func (l *Lobby) makeRoomForTournament() error {
	var finished []*table.Table
	open := l.room.Tournaments()
	for _, t := range open {
		if Summary(t).Status == tournament.Finished {
			finished = append(finished, t)
		}
	}
	switch {
	case len(open)-len(finished) >= maxUnfinished:
		return engine.Refusef(engine.Throttled, "%d tournaments are unfinished: finish, cancel or remove one first", maxUnfinished)
	case len(open) >= keptTournaments:
		return l.retire(finished[0].ID())
	}
	return nil
}

// RemoveTournament takes a tournament out of the room for good. If it has stopped, that refunds its entries.
func (l *Lobby) RemoveTournament(t *table.Table) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if summary := Summary(t); summary.Entries > 0 && summary.Status != tournament.Finished {
		return engine.Refusef(engine.Illegal, "%s has players in it: cancel it first", summary.Name)
	}
	l.log.Info("Tournament removed", "event", "tournament_removed", "table", t.ID())
	return l.retire(t.ID())
}

// resumeTournaments reopens the stored tournaments.
func (l *Lobby) resumeTournaments() error {
	stored, err := l.store.Tournaments()
	for _, id := range stored {
		// It has a snapshot and is never restarted, so the fresh game is not played.
		if _, err := l.startTournament(id, new(tournament.Tournament)); err != nil {
			return fmt.Errorf("tournament %s: %w", id, err)
		}
	}
	return err
}

func (l *Lobby) startTournament(id string, fresh engine.Game) (*table.Table, error) {
	return l.room.Open(table.Options{
		ID: id, Format: games.TournamentFormat(), Fresh: fresh, Journal: l.store.Journal(id), Log: l.log, Private: true, Tournament: true,
	})
}
