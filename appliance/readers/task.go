package readers

import (
	"cmp"
	"slices"
	"time"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/felt"
)

// taskTimeout is how long a task lasts with no progress.
const taskTimeout = 5 * time.Minute

// The kinds of task.
const (
	kindAntennas = "antennas"
	kindDeck     = "deck"
	kindReplace  = "replace"
	kindCheck    = "check"
	kindCommand  = "command"
	kindTest     = "test"
)

// Order asks for a task: a piece of set-up that is done by putting tags on antennas.
type Order struct {
	Kind string `json:"kind"`

	// These are for antennas, and Table for a test too. PerSeat and PerBoard count
	// touches, and with WholeDevices one touch takes all of a device's antennas.
	Table        string `json:"table,omitempty"`
	Seats        int    `json:"seats,omitempty"`
	PerSeat      int    `json:"per_seat,omitempty"`
	PerBoard     int    `json:"per_board,omitempty"`
	SecondBoard  bool   `json:"second_board,omitempty"`
	WholeDevices bool   `json:"whole_devices,omitempty"`
	// NoBoard is set by the table's game, and not by whoever asks.
	NoBoard bool `json:"no_board,omitempty"`

	// These are for the other kinds. Antenna is the id of the only one to listen to.
	Antenna int64      `json:"antenna,omitempty"`
	Deck    string     `json:"deck,omitempty"`
	Card    cards.Card `json:"card,omitempty"`
	Command string     `json:"command,omitempty"`
}

// Progress is how far a task has come.
type Progress struct {
	Order
	Done  bool `json:"done"`
	Count int  `json:"count"`
	Total int  `json:"total"`
	// Place or Next is what the task waits for.
	Place *felt.Place `json:"place,omitempty"`
	Next  *cards.Face `json:"next_card,omitempty"`
	// Missing is nil while a check may not name cards.
	Missing []cards.Face `json:"missing,omitempty"`
	Steps   []string     `json:"steps"` // that the admin may take now
	// Receptions is what a test has found.
	Receptions []Reception `json:"antennas,omitempty"`
	// Message says why the last tag was not taken, and what to do.
	Message string `json:"message"`
}

// A task is one piece of set-up. Its methods are called with the dispatcher locked.
type task interface {
	// take uses a tag that was put on an antenna. The reason of a refusal is shown
	// to the admin, and never says which card a tag is in.
	take(t touch) (Result, error)
	progress() Progress
}

// A stepper is a task with buttons. It is given only the steps that it offers.
type stepper interface{ step(name string) error }

// running is the one task that the room has at a time.
type running struct {
	task
	order   Order
	message string
	expiry  *time.Timer
	held    []touch // playing cards that were turned away at seats
}

// StartTask begins a task, unless another is unfinished.
func (d *Dispatcher) StartTask(order Order) (*Progress, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.running != nil && !d.running.progress().Done {
		return nil, engine.Refusef(engine.Illegal, "Another set-up task is running. Finish or stop it first")
	}
	if err := d.endTask(); err != nil {
		return nil, err
	}
	err := d.startTask(order)
	return d.progress(), err
}

func (d *Dispatcher) startTask(order Order) (err error) {
	start, known := map[string]func(Order) (task, error){
		kindAntennas: d.newWalk, kindDeck: d.newRegistration, kindReplace: d.newReplacement, kindCheck: d.newCheck, kindCommand: d.newCommand,
		kindTest: d.newTrial,
	}[order.Kind]
	if !known {
		return engine.Refusef(engine.Malformed, "kind is %.40q: it must be antennas, deck, replace, check, command or test", order.Kind)
	}
	if order, err = d.complete(order); err != nil {
		return err
	}
	r := &running{order: order}
	if r.task, err = start(order); err != nil {
		return err
	}
	d.running, r.expiry = r, time.AfterFunc(taskTimeout, func() { d.expire(r) })
	return nil
}

// complete checks what an order names, and spells it as the dispatcher does.
func (d *Dispatcher) complete(order Order) (_ Order, err error) {
	switch order.Kind {
	case kindAntennas, kindTest:
		t, err := d.room.Find(order.Table)
		if err != nil || !t.TakesAntennas() {
			return order, engine.Refusef(engine.Malformed, "There is no live table %.40q", order.Table)
		}
		order.Table, order.Antenna = t.ID(), 0
		only := t.Kind().OnlySeats
		if order.NoBoard = only > 0; order.NoBoard {
			if order.Seats > only || order.SecondBoard {
				return order, noSuchPlace(t)
			}
			order.Seats = cmp.Or(order.Seats, only)
		}
	case kindDeck:
		if order.Deck, err = engine.CleanName(order.Deck); err != nil {
			return order, engine.Refusef(engine.Malformed, "The deck needs a name: %v", err)
		}
	}
	if order.Antenna != 0 {
		_, err = d.index(order.Antenna)
	}
	return order, err
}

// Task returns the progress of the room's task, or nil if it has none.
func (d *Dispatcher) Task() *Progress {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return d.progress()
}

func (d *Dispatcher) progress() *Progress {
	if d.running == nil {
		return nil
	}
	p := d.running.progress()
	p.Order, p.Message, p.Steps = d.running.order, d.running.message, append([]string{}, p.Steps...)
	if tr, ok := d.running.task.(*trial); ok && !p.Done { // too much work for progress, which every scan asks
		p.Receptions = tr.receptions()
	}
	return &p
}

// StepTask takes one of the steps that the task offers, such as "undo".
func (d *Dispatcher) StepTask(name string) (*Progress, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	r := d.running
	if r == nil {
		return nil, engine.Refusef(engine.Missing, "No set-up task is running. Start one first")
	}
	buttons, ok := r.task.(stepper)
	if !ok || !slices.Contains(r.progress().Steps, name) {
		return nil, engine.Refusef(engine.Illegal, "The task has no step %.40q now", name)
	}
	if err := buttons.step(name); err != nil {
		return nil, err
	}
	r.advance()
	return d.progress(), nil
}

func (r *running) advance() {
	r.message = ""
	if r.order.Kind == kindAntennas { // the second card of a pair was part of a touch
		r.held = nil
	}
	r.expiry.Reset(taskTimeout)
}

// EndTask stops the room's task, if it has one. What the task did is kept.
func (d *Dispatcher) EndTask() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.endTask()
}

func (d *Dispatcher) endTask() error {
	r := d.running
	if r == nil {
		return nil
	}
	r.expiry.Stop()
	d.running = nil
	if r.order.Kind == kindDeck {
		return d.store.EndRegistration()
	}
	return nil
}

func (d *Dispatcher) expire(r *running) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.running != r {
		return
	}
	d.log.Info("A set-up task was left alone, and has ended", "event", "task_expired", "kind", r.order.Kind)
	if err := d.endTask(); err != nil {
		d.log.Error("The end of a set-up task could not be saved", "event", "commit_failed", "error", err)
	}
}

// Close stops the task's timer. A deck's registration resumes at the next start.
func (d *Dispatcher) Close() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.running != nil {
		d.running.expiry.Stop()
		d.running = nil
	}
	return nil
}
