package table

import (
	"cmp"
	"errors"

	"cardroom/storage"
)

// Banner returns the key of what every screen says during an outage, or "" if there is none.
func Banner(outage error) string {
	switch {
	case outage == nil:
		return ""
	case errors.Is(outage, storage.ErrDamaged):
		return "outage.damaged"
	}
	return "outage.disk"
}

// ReviewOutage puts every table on hold if nothing can be saved, and otherwise
// lets them play on. A table on hold has no countdowns, and starts each afresh
// when it resumes, so that nobody is timed out who could not act.
func (r *Room) ReviewOutage() {
	for _, t := range r.All() {
		_ = t.call(func() error { // a table that has closed has nothing to hold
			if outage := Banner(t.options.Journal.Outage()); outage != t.outage {
				t.outage = outage
				t.schedule()
				t.show()
			}
			return nil
		})
	}
}

// failed takes in a commit that was not saved. If the fault is this table's
// alone its timers keep trying, but whoever is on the clock gets all of it again.
func (t *Table) failed(err error) {
	t.faults.Error("Commit failed, so the input was refused", "event", "commit_failed", "error", err)
	before, clocked := t.notice(), t.clock() != nil
	if storage.IsOutage(err) {
		t.outage = Banner(err)
	} else {
		t.unsaved = "outage.bug"
	}
	for key, c := range t.timers {
		if c.clock != nil {
			c.cancel()
			delete(t.timers, key)
		}
	}
	t.schedule()
	if clocked || t.notice() != before {
		t.show()
	}
}

// notice returns the key of the table's banner, or "" if it has none.
func (t *Table) notice() string { return cmp.Or(t.outage, t.unsaved) }
