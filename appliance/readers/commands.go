package readers

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"cardroom/appliance/config"
	"cardroom/appliance/table"
	"cardroom/appliance/tag"
	"cardroom/engine"
	"cardroom/engine/felt"
	"cardroom/storage"
)

// restartDoubt is how long after a restart a command card's first read is taken
// to mean that it lay there all along: time to reconnect, and one repeat.
const restartDoubt = 2 * time.Minute

// CommandCard is a spare tag that stands for a dealer's event.
type CommandCard struct {
	UID     tag.UID `json:"uid"`
	Command string  `json:"command"`
}

// command is a command card, with what is known of its taps.
type command struct {
	storage.CommandTag
	presence   presence // on any muck antenna
	doubtUntil time.Time
	// unsettled says that the stored tap may not have reached its table.
	unsettled bool
}

// CommandCards returns the command cards, oldest first.
func (d *Dispatcher) CommandCards() []CommandCard {
	d.mu.RLock()
	defer d.mu.RUnlock()
	list := make([]CommandCard, len(d.commands))
	for i, c := range d.commands {
		list[i] = CommandCard{tag.UID(c.UID), c.Command}
	}
	return list
}

// DeleteCommandCard makes a command card a plain tag again.
func (d *Dispatcher) DeleteCommandCard(uid tag.UID) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	c := d.command(uid)
	if c == nil {
		return engine.Refusef(engine.Missing, "There is no command card %s", uid)
	}
	if err := d.store.DeleteCommandTag(c.UID); err != nil {
		return err
	}
	d.commands = slices.DeleteFunc(d.commands, func(other *command) bool { return other == c })
	return nil
}

func (d *Dispatcher) command(uid tag.UID) *command {
	if i := slices.IndexFunc(d.commands, func(c *command) bool { return c.UID == string(uid) }); i >= 0 {
		return d.commands[i]
	}
	return nil
}

// spoken words a command for a message.
func spoken(command string) string { return `"` + strings.ReplaceAll(command, "_", " ") + `"` }

// obey carries out a command card, once for each tap on a muck antenna.
func (d *Dispatcher) obey(c *command, t touch) (result Result, err error) {
	if t.antenna.Place.Role != felt.Muck {
		return Ignored, nil
	}
	before := c.presence
	switch tapped := c.see(t); {
	case tapped:
		result, err = d.tap(c, t)
	case c.unsettled && !t.Gone:
		// If the table has moved on since the stored tap, it got the command.
		if result, err = d.send(c, &c.Tap.Revision); result != Obeyed {
			result = Repeated
		}
	default:
		return Repeated, nil
	}
	if err != nil {
		c.presence = before // the reader will send it again
	}
	return result, err
}

// see takes in a read at a muck antenna, and says whether it is a new tap.
func (c *command) see(t touch) bool {
	doubt := time.Now().Before(c.doubtUntil)
	if last := c.Tap; t.numbered() && t.Device == last.Device && t.Boot == last.Boot {
		if t.Seq == last.Seq || doubt && precedes(t.Seq, last.Seq) {
			return false
		}
	}
	unwatched := doubt && c.presence.reported.IsZero()
	return c.presence.see(t.Gone, t.removals) && !unwatched && !t.resting
}

func precedes(seq, other string) bool {
	a, errA := strconv.ParseUint(seq, 10, 64)
	b, errB := strconv.ParseUint(other, 10, 64)
	return errA == nil && errB == nil && a < b
}

// tap stores a tap before its table hears of it, so that after a crash between
// the two, the scan that is sent again neither loses nor doubles the command.
func (d *Dispatcher) tap(c *command, t touch) (Result, error) {
	tap := storage.Tap{Device: t.Device, Boot: t.Boot, Seq: t.Seq, Table: t.antenna.Table}
	if at, ok := d.table(tap.Table); ok {
		tap.Revision = at.Revision()
	}
	if err := d.store.NoteTap(c.UID, tap); err != nil {
		return "", err
	}
	c.Tap = tap
	return d.send(c, nil)
}

// send gives the stored tap's table the command, as its dealer.
func (d *Dispatcher) send(c *command, revision *int64) (Result, error) {
	c.unsettled = false
	t, ok := d.table(c.Tap.Table)
	if !ok {
		return Unassigned, nil
	}
	action := d.config.Load().Kinds.Commands()[c.Command]
	action.By = engine.Viewer{Role: engine.Dealer, Table: t.ID()}
	_, err := t.ApplyAt(revision, action)
	if _, refused := errors.AsType[*engine.Refusal](err); refused {
		return Refused, nil
	}
	switch {
	case errors.Is(err, table.ErrStopped):
		return TableStopped, nil
	case err != nil:
		c.unsettled = true
		return "", err
	}
	d.log.Info("A command card was tapped", "event", "command_card", "table", t.ID(), "command", c.Command)
	return Obeyed, nil
}

// newCommand is the task that registers a command card.
type newCommand struct {
	dispatcher *Dispatcher
	command    string
	done       bool
}

func (d *Dispatcher) newCommand(order Order) (task, error) {
	if names := slices.Sorted(maps.Keys(d.config.Load().Kinds.Commands())); !slices.Contains(names, order.Command) {
		return nil, engine.Refusef(engine.Malformed, "command is %.40q: it must be %s", order.Command, config.Either(names))
	}
	return &newCommand{dispatcher: d, command: order.Command}, nil
}

func (n *newCommand) take(t touch) (Result, error) {
	d := n.dispatcher
	if err := d.checkSpare(t); err != nil {
		return "", err
	}
	if err := d.store.AddCommandTag(string(t.UID), n.command); err != nil {
		return "", err
	}
	d.commands = append(d.commands, &command{CommandTag: storage.CommandTag{UID: string(t.UID), Command: n.command}})
	n.done = true
	return Registered, nil
}

func (n *newCommand) progress() Progress { return Progress{Done: n.done} }
