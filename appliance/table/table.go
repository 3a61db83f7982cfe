// Package table runs games. Each table has one goroutine, which applies an
// input, commits the result, and only then acknowledges, logs and shows it.
package table

import (
	"fmt"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	"cardroom/appliance/throttle"
	"cardroom/engine"
	"cardroom/engine/ledger"
	"cardroom/storage"
)

// Journal is where a table is stored. [storage.Journal] is the real one.
type Journal interface {
	Load() (*storage.Snapshot, error)
	Commit(storage.Commit) error
	Outage() error
	HandID() int64
	Balance(ledger.Account) (int64, error)
}

// Options describe a table.
type Options struct {
	ID     string
	Kind   engine.Kind
	Format engine.Format
	// Fresh is the game to start from if the journal has none, or is voided.
	Fresh   engine.Game
	Journal Journal
	Log     *slog.Logger
	Tuning
	// Private shows the broadcast key only the public view.
	Private bool
	// Tournament keeps it out of [Room.Tables].
	Tournament bool

	room *Room
}

// Tuning is the options that may change while a table plays on.
type Tuning struct {
	Name       string        // for screens; may be empty
	Delay      time.Duration // holds back what the broadcast key sees
	LogSecrets bool          // lets the log name hidden cards
}

// Table is a running game. Its methods are safe for concurrent use.
type Table struct {
	options Options
	log     *slog.Logger // for the game's events, of which none may be dropped
	faults  *slog.Logger // for what may repeat without end
	feed    *feed
	views   viewEncoder
	opened  time.Time

	exposure exposure

	inbox         chan func()
	closing, done chan struct{}
	beginClosing  func()

	// The rest belongs to the table's goroutine.
	game     engine.Game
	encoder  encoder
	revision int64
	fault    error  // why the table is set aside, or nil
	outage   string // the key of the banner while the room cannot save
	unsaved  string // the key of the banner from a failure of this table alone to its next commit
	random   *rand.Rand
	timers   map[string]*countdown
	sockets  map[string]int // how many each player has open
	tape     engine.Tape    // nil if it takes no antennas
	sent     int            // how many letters, since the table opened
	taken    int64          // the last letter that a commit removed
}

func open(options Options) (*Table, error) {
	snapshot, err := options.Journal.Load()
	if err != nil {
		return nil, fmt.Errorf("load table %s: %w", options.ID, err)
	}
	t := &Table{
		options: options,
		opened:  time.Now(),
		log:     options.Log.With("table", options.ID),
		feed:    newFeed(options.Delay, options.Fresh),
		views:   newViewEncoder(),
		inbox:   make(chan func()),
		closing: make(chan struct{}),
		done:    make(chan struct{}),
		game:    options.Fresh,
		outage:  Banner(options.Journal.Outage()),
		random:  rand.New(cryptoSource{}),
		timers:  map[string]*countdown{},
		sockets: map[string]int{},
	}
	t.beginClosing = sync.OnceFunc(func() { close(t.closing) })
	t.faults = slog.New(throttle.Warnings(t.log.Handler()))
	t.guard(func() { err = t.resume(snapshot) })
	if err != nil {
		t.halt(t.closed())
		return nil, fmt.Errorf("resume table %s: %w", options.ID, err)
	}
	t.startTape()
	go t.run()
	return t, nil
}

// ID returns the table's id.
func (t *Table) ID() string { return t.options.ID }

// Game returns the name of the table's game.
func (t *Table) Game() string { return t.options.Format.Game }

// Kind returns the table's game.
func (t *Table) Kind() *engine.Kind { return &t.options.Kind }

// TakesAntennas reports whether the table may be given antennas. No player's table may.
func (t *Table) TakesAntennas() bool {
	return t.options.Kind.Antennas != engine.NoAntennas && !t.options.Private
}

// Fault returns why the table is stopped, or nil if it is running.
func (t *Table) Fault() error { return t.feed.latest().fault }

// Apply gives the game an input and returns its reply. If the error is nil,
// whatever the input changed is on disk.
func (t *Table) Apply(in engine.Input) (reply any, err error) {
	reply, _, err = t.apply(nil, in)
	return reply, err
}

// ApplyAt is [Table.Apply] for a person's request. If revision is not nil and the table has
// moved on from it, the input is refused. Any letters that it sends are tried before the
// answer, so that whoever has started a tournament finds its tables open.
func (t *Table) ApplyAt(revision *int64, in engine.Input) (any, error) {
	reply, posted, err := t.apply(revision, in)
	if posted {
		t.options.room.awaitDelivery()
	}
	return reply, err
}

func (t *Table) apply(revision *int64, in engine.Input) (reply any, posted bool, err error) {
	err = t.call(func() error {
		switch {
		case t.fault != nil:
			return t.fault
		case revision != nil && *revision != t.revision:
			return engine.Refuse(engine.Illegal, "table.stale")
		}
		if action, ok := in.(engine.Action); ok {
			t.tellSeen(action.By)
		}
		sent := t.sent
		reply, err = t.step(in)
		posted = t.sent > sent
		return err
	})
	return reply, posted, err
}

// Tune puts a new tuning in force.
func (t *Table) Tune(tuning Tuning) error {
	return t.call(func() error {
		renamed := tuning.Name != t.options.Name
		t.options.Tuning = tuning
		if t.feed.setDelay(tuning.Delay) || renamed {
			t.show()
		}
		return nil
	})
}

// Void restarts a table that was set aside from a fresh game. Its old snapshot
// is kept in the database, its chips are refunded, and the old game's last hands
// go into history.
func (t *Table) Void(hands ...engine.Record) error {
	return t.call(func() error {
		if t.fault == nil {
			return engine.Refusef(engine.Illegal, "Table %s is running, so there is nothing to void", t.ID())
		}
		voided := engine.Event{Name: "table_voided", Message: "Table voided and restarted", Level: slog.LevelWarn}
		if err := t.commit(engine.Step{Next: t.options.Fresh, Events: []engine.Event{voided}, Records: hands}, time.Now()); err != nil {
			return err
		}
		t.startTape()
		return nil
	})
}

// Close lets the step in hand finish, and stops the table.
func (t *Table) Close() {
	t.beginClosing()
	<-t.done
}

func (t *Table) run() {
	defer close(t.done)
	for {
		select {
		case job := <-t.inbox:
			job()
		case <-t.closing:
			t.halt(t.closed())
			return
		}
	}
}

// call runs a job on the table's goroutine and waits for it.
func (t *Table) call(job func() error) error {
	result := make(chan error, 1)
	run := func() {
		var err error
		if !t.guard(func() { err = job() }) {
			err = t.fault
		}
		result <- err
	}
	select {
	case t.inbox <- run:
		return <-result
	case <-t.closing:
		return t.closed()
	}
}

func (t *Table) closed() error {
	return StoppedError{engine.Say("stopped.closed", "table", t.ID())}
}
