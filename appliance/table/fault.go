package table

import (
	"errors"
	"fmt"
	"runtime/debug"

	"cardroom/engine"
)

// ErrStopped matches every [StoppedError].
var ErrStopped = errors.New("stopped")

// StoppedError is the error of a table that has been set aside or closed.
type StoppedError struct{ Reason engine.Message }

func (e StoppedError) Error() string { return e.Reason.String() }
func (e StoppedError) Unwrap() error { return ErrStopped }

// guard runs f and reports whether it returned. A panic sets the table aside.
func (t *Table) guard(f func()) (ok bool) {
	defer func() {
		if cause := recover(); cause != nil {
			t.crashed(cause, debug.Stack())
		}
	}()
	f()
	return true
}

func (t *Table) crashed(cause any, stack []byte) {
	t.setAside(engine.Say("stopped.bug"), "panic", fmt.Sprint(cause), "stack", string(stack))
}

// setAside stops the table until the admin voids it or the appliance restarts.
// Anyone may read the reason, so details that could hold cards go to the log alone.
func (t *Table) setAside(reason engine.Message, details ...any) {
	t.log.With("event", "table_stopped", "reason", reason.String()).Error("Table set aside", details...)
	t.halt(StoppedError{engine.Say("stopped.set_aside", "table", t.ID(), "reason", reason)})
}

func (t *Table) halt(fault error) {
	t.fault = fault
	t.schedule()
	t.feed.halt(fault)
}
