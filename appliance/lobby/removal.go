package lobby

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"cardroom/appliance/config"
	"cardroom/engine"
	"cardroom/engine/ledger"
	"cardroom/storage"
)

// closeRemoved closes the tables that were taken out of the config with chips on
// them or a hand in play, which nobody could otherwise get back or look up, or while
// a tournament counts on them.
func (l *Lobby) closeRemoved(plans []config.Table) error {
	ids, err := l.store.StoredTables()
	if err != nil {
		return err
	}
	for _, id := range ids {
		if _, kept := config.FindTable(plans, id); kept || l.running(id) != nil {
			continue
		}
		if err := l.closeIfBusy(id); err != nil {
			return fmt.Errorf("close table %s: %w", id, err)
		}
	}
	return nil
}

func (l *Lobby) closeIfBusy(id string) error {
	chips, err := l.store.Balance(ledger.Escrow(id))
	if err != nil {
		return err
	}
	awaited, err := l.store.Corresponds(id)
	if err != nil {
		return err
	}
	commit, err := l.closing(id)
	if err != nil || chips == 0 && len(commit.Records) == 0 && !awaited {
		return err
	}
	l.log.Warn("A table is gone from the config, so any hand is voided and any chips refunded", "event", "table_refunded", "table", id)
	return l.store.Journal(id).Commit(commit)
}

// retire ends a table for good.
func (l *Lobby) retire(id string) error {
	if t := l.running(id); t != nil {
		l.room.Drop(t)
	}
	commit, err := l.closing(id)
	if err != nil {
		return err
	}
	return l.store.Journal(id).Commit(commit)
}

// closing returns the last commit of a table that is not running: its hand goes
// into history as voided, and its chips go back.
func (l *Lobby) closing(id string) (storage.Commit, error) {
	records, err := l.lastHands(id)
	return storage.Commit{At: time.Now(), Records: records, Void: true, Closed: true}, err
}

// lastHands returns the history of the hand, if any, in which a table stopped.
func (l *Lobby) lastHands(id string) ([]engine.Record, error) {
	snapshot, err := l.store.Journal(id).Load()
	if err != nil || snapshot == nil {
		return nil, err
	}
	env := engine.Env{
		Now: time.Now(), HandID: l.store.HandID, Balance: func(ledger.Account) int64 { return 0 },
		Rand: rand.New(rand.NewPCG(0, 0)), // whatever the game would deal next is thrown away
	}
	records, err := l.voidedHands(*snapshot, env)
	if err != nil { // the chips must go back all the same
		l.log.Warn("A table cannot be read, so any hand in play is lost", "event", "table_unreadable", "table", id, "error", err)
	}
	return records, nil
}

// voidedHands returns the history that a stored table would write if the admin
// ended its hand.
func (l *Lobby) voidedHands(snapshot storage.Snapshot, env engine.Env) (records []engine.Record, err error) {
	defer func() {
		if cause := recover(); cause != nil { // a bug in its game may be why the table has stopped
			err = fmt.Errorf("its game hit a bug: %v", cause)
		}
	}()
	state, err := decode(l.config.Load(), snapshot)
	if err != nil {
		return nil, err
	}
	step, err := state.Apply(engine.Clear{}, env)
	return slices.DeleteFunc(step.Records, func(r engine.Record) bool { return r.Ended.IsZero() }), err
}
