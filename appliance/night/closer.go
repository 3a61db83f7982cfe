// Package night ends a night: it has every table cash its players out, and starts
// the next night when the last chip is home. The wish is stored, so it outlives a restart.
package night

import (
	"cmp"
	"log/slog"
	"time"

	"cardroom/appliance/table"
	"cardroom/engine"
	"cardroom/engine/tournament"
	"cardroom/storage"
)

// retryEvery is how often a night that is ending looks at its tables.
const retryEvery = 500 * time.Millisecond

// Closer ends nights.
type Closer struct {
	store *storage.Store
	room  *table.Room
	log   *slog.Logger
	asked chan struct{}
}

// NewCloser returns a closer, which waits for tables only while [Closer.Run] runs.
func NewCloser(store *storage.Store, room *table.Room, log *slog.Logger) *Closer {
	return &Closer{store: store, room: room, log: log, asked: make(chan struct{}, 1)}
}

// Progress says whether the night is ending, and which tables still have chips.
type Progress struct {
	Ending bool   `json:"ending"`
	Tables []Busy `json:"tables"`
}

// Busy is a table that has chips on it.
type Busy struct {
	storage.BusyTable
	Name string `json:"name,omitempty"`
	// Stopped is why the table cannot cash anyone out, if it cannot.
	Stopped string `json:"stopped,omitempty"`
	// Tournament says that nobody is cashed out: the night waits for its finish, or for the host to cancel it.
	Tournament bool `json:"tournament,omitempty"`
}

// Progress returns how things stand.
func (c *Closer) Progress() (Progress, error) {
	ending, err := c.store.Ending()
	progress := Progress{Ending: ending.Asked, Tables: make([]Busy, len(ending.Busy))}
	for i, stored := range ending.Busy {
		busy := Busy{BusyTable: stored}
		if t, err := c.room.Find(stored.ID); err == nil {
			busy.Name, busy.Tournament = cmp.Or(t.Name(), table.Ask(t, tournament.Listed.Summary).Name), t.IsTournament()
			if fault := t.Fault(); fault != nil {
				busy.Stopped = fault.Error()
			}
		}
		progress.Tables[i] = busy
	}
	return progress, err
}

// EndNow starts the next night, or refuses because a table has chips.
func (c *Closer) EndNow() error {
	progress, err := c.Progress()
	if err != nil {
		return err
	}
	for _, busy := range progress.Tables {
		if busy.Tournament {
			return engine.Refusef(engine.Illegal, "The tournament %s has entries in it: finish or cancel it first", cmp.Or(busy.Name, busy.ID))
		}
	}
	if err = c.store.StartNight(); err == nil {
		c.logStart()
	}
	return err
}

// End cashes everyone out, and starts the next night at once or when the hands in play are over.
func (c *Closer) End() (Progress, error) {
	if err := c.store.AskToEndNight(); err != nil {
		return Progress{}, err
	}
	c.log.Info("The admin is ending the night", "event", "night_ending")
	c.advance()
	select {
	case c.asked <- struct{}{}:
	default:
	}
	return c.Progress()
}

// Continue stops waiting for the tables. One that has been told to cash out still does.
func (c *Closer) Continue() error {
	err := c.store.ContinueNight()
	if err == nil {
		c.log.Info("The admin let the night go on", "event", "night_continued")
	}
	return err
}

// Run sees each ending through until closing is closed. In between, it sleeps.
func (c *Closer) Run(closing <-chan struct{}) {
	for {
		var retry <-chan time.Time
		if done := c.advance(); !done {
			retry = time.After(retryEvery)
		}
		select {
		case <-closing:
			return
		case <-c.asked:
		case <-retry:
		}
	}
}

// advance takes an ending as far as it can go, and reports whether nothing is left to do.
func (c *Closer) advance() (done bool) {
	ending, err := c.store.Ending()
	if err == nil && !ending.Asked {
		return true
	}
	// Tables are told every time, since someone may have bought in since the last.
	for _, busy := range ending.Busy {
		if t, err := c.room.Find(busy.ID); err == nil && !t.IsTournament() {
			// A table that cannot do it stays in Progress, with its reason.
			_, _ = t.Apply(engine.Action{By: engine.Viewer{Role: engine.Admin}.At(busy.ID), Event: "cash_out_all"})
		}
	}
	if err == nil && len(ending.Busy) > 0 {
		ending, err = c.store.Ending()
	}
	if err == nil && len(ending.Busy) == 0 {
		done, err = c.store.EndNightIfReady()
	}
	if err != nil {
		c.log.Warn("The night could not be ended yet", "event", "night_not_ended", "error", err)
	}
	if done {
		c.logStart()
	}
	return done
}

func (c *Closer) logStart() { c.log.Info("A new night has begun", "event", "night_started") }
