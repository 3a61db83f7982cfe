package table

import (
	"context"
	crypto "crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"slices"
	"time"

	"cardroom/engine"
	"cardroom/engine/ledger"
	"cardroom/storage"
)

func (t *Table) step(in engine.Input) (reply any, err error) {
	for range 3 {
		// Another table can spend chips after the game has counted on them. The
		// game then decides again, or a timer's input would be lost with its hand.
		if reply, err = t.attempt(in); !errors.As(err, new(ledgerRefusal)) {
			break
		}
	}
	return reply, err
}

// ledgerRefusal is a refusal that came from the commit and not from the game.
type ledgerRefusal struct{ error }

func (r ledgerRefusal) Unwrap() error { return r.error }

func (t *Table) env() engine.Env {
	return engine.Env{Now: time.Now(), Clock: time.Since(t.opened), Rand: t.random, HandID: t.options.Journal.HandID, Balance: t.balance}
}

func (t *Table) attempt(in engine.Input) (reply any, err error) {
	env := t.env()
	in, with := unwrap(in, &env)
	before := t.game
	step, err := before.Apply(in, env)
	switch {
	case err != nil:
		return nil, err
	case step.Next == nil:
		t.logEvents(step.Events)
	case step.Fleeting:
		t.game = step.Next
		t.schedule()
		t.logEvents(step.Events)
	default:
		if err := t.commitWith(with, step, env.Now); err != nil {
			return nil, err
		}
		if t.feed.reopened() {
			t.expose()
		}
	}
	if t.tape != nil {
		t.tape.Note(before, in, env.Clock, step)
	}
	if refusal, ok := step.Reply.(*engine.Refusal); ok {
		return nil, refusal
	}
	return step.Reply, nil
}

// commit stores a step and then makes it the table's state. If it fails,
// memory is as it was.
func (t *Table) commit(step engine.Step, now time.Time) error {
	return t.commitWith(enclosed{}, step, now)
}

func (t *Table) commitWith(with enclosed, step engine.Step, now time.Time) error {
	state, err := t.encoder.encode(step.Next)
	if err != nil {
		return fmt.Errorf("encode table %s: %w", t.ID(), err)
	}
	format, revision := t.options.Format, t.revision+1
	// Screens that carry a notice must be told that the table works again.
	unseen := step.Unseen && t.fault == nil && t.notice() == ""
	if unseen {
		revision = t.revision
	}
	var views draft
	if shown := t.feed.latest(); shown != nil && !unseen {
		views = t.views.draft(step.Next, shown.watchers())
	}
	t.feed.hold(step.Records)
	err = t.options.Journal.Commit(storage.Commit{
		Snapshot:  storage.Snapshot{Game: format.Game, Version: format.Version, Revision: revision, State: state},
		At:        now,
		Events:    step.Events,
		Records:   step.Records,
		Transfers: step.Transfers,
		Bookings:  step.Bookings,
		Result:    step.Result,
		Guests:    with.guests,
		Letters:   step.Letters,
		Taken:     with.letter,
		Holdings:  engine.Holdings(step.Next),
		Physical:  engine.PhysicalChips(step.Next),
		Void:      t.fault != nil,
		Closed:    step.Closed,
	})
	if errors.Is(err, storage.ErrNotSaved) {
		t.failed(err)
	}
	if errors.Is(err, storage.ErrUnbalanced) {
		t.setAside(engine.Say("stopped.unbalanced"), "error", err)
		return t.fault
	}
	if _, refused := errors.AsType[*engine.Refusal](err); refused {
		return ledgerRefusal{err}
	}
	if err != nil {
		return err
	}
	t.game, t.revision, t.fault = step.Next, revision, nil
	t.outage, t.unsaved = "", ""
	t.sent, t.taken = t.sent+len(step.Letters), with.letter
	t.schedule()
	if !unseen {
		t.showDraft(views)
		runtime.Gosched() // the screens go before the log and the answer
	}
	t.logEvents(step.Events)
	if step.Closed {
		t.halt(t.closed())
		t.options.room.remove(t.ID())
		t.beginClosing()
	}
	return nil
}

// balance fails closed: an account that cannot be read has nothing to spend.
func (t *Table) balance(account ledger.Account) int64 {
	chips, err := t.options.Journal.Balance(account)
	if err != nil {
		t.faults.Error("A balance could not be read", "event", "read_failed", "error", err)
	}
	return chips
}

func (t *Table) logEvents(events []engine.Event) {
	for _, event := range events {
		attrs := slices.Concat([]slog.Attr{slog.String("event", event.Name)}, event.Attrs)
		if t.options.LogSecrets {
			attrs = append(attrs, event.Secret...)
		}
		t.log.LogAttrs(context.Background(), event.Level, event.Message, attrs...)
	}
}

// cryptoSource makes every shuffle and id come straight from crypto/rand.
type cryptoSource struct{}

func (cryptoSource) Uint64() uint64 {
	var b [8]byte
	_, _ = crypto.Read(b[:]) // it never returns an error
	return binary.LittleEndian.Uint64(b[:])
}
