package readers

import (
	"errors"
	"slices"
	"time"

	"cardroom/appliance/tag"
	"cardroom/engine"
	"cardroom/engine/felt"
)

const (
	// dealWindow is the longest that a dealer takes from one seat to the next.
	dealWindow = 30 * time.Second
	// maxTouched bounds the tags that are followed after a task has heard them.
	maxTouched = 1000
)

// touch is a scan, with what the dispatcher knows of its tag and its antenna.
type touch struct {
	Scan
	at       time.Time
	antenna  Antenna
	card     deckCard // zero if the tag is in no deck
	removals bool     // the device reports tags leaving
	// resting says that the tag has lain on the antenna since a task heard it.
	resting bool
}

// tagAt is a tag at an antenna.
type tagAt struct {
	uid     tag.UID
	antenna int64
}

func (t touch) tagAt() tagAt { return tagAt{t.UID, t.antenna.ID} }

func (t touch) isCard() bool { return t.card != deckCard{} }

// intercept deals with a scan that is for a task or is a command. It gives no
// result for any other.
func (d *Dispatcher) intercept(t touch) (Result, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if stay := d.touched[t.tagAt()]; stay != nil {
		t.resting = !stay.see(t.Gone, t.removals)
	}
	c := d.command(t.UID)
	switch heard := d.taskHears(t); {
	case heard && t.Gone:
		d.running.lose(t)
	case heard:
		if c != nil && t.antenna.Place.Role == felt.Muck {
			c.see(t) // it must not pass for a new tap once the task is over
		}
		return d.offer(t)
	}
	if !t.resting {
		delete(d.touched, t.tagAt())
	}
	switch {
	case c != nil && !t.isCard():
		return d.obey(c, t)
	case t.resting && !d.handInPlay(t.antenna.Table): // left over from a task, it must not start a hand
		return Repeated, nil
	}
	return "", nil
}

// taskHears reports whether a scan is for the task. One from a table with a
// hand in play never is.
func (d *Dispatcher) taskHears(t touch) bool {
	if d.running == nil || d.running.progress().Done || d.handInPlay(t.antenna.Table) {
		return false
	}
	switch order := d.running.order; {
	case order.Antenna != 0 && order.Antenna != t.antenna.ID:
		return false
	case order.Kind == kindCheck: // at a seat it would learn what is dealt there
		return t.antenna.Place.Role != felt.Player
	case order.Kind == kindAntennas:
		return d.atOrSpare(order.Table, t.antenna) || !t.isCard()
	case order.Kind == kindTest:
		return d.atOrSpare(order.Table, t.antenna)
	}
	return true
}

// atOrSpare reports whether an antenna has its place at a table, or at none.
func (d *Dispatcher) atOrSpare(tableID string, a Antenna) bool {
	_, placed := d.table(a.Table)
	return !placed || a.Table == tableID
}

// lose tells a trial of a removal, which no other task needs. A card that was
// tried and lifted is no part of a deal that follows.
func (r *running) lose(t touch) {
	if tr, ok := r.task.(*trial); ok {
		tr.lose(t)
		r.held = slices.DeleteFunc(r.held, func(held touch) bool { return held.tagAt() == t.tagAt() })
	}
}

// offer gives a scan to the task.
func (d *Dispatcher) offer(t touch) (Result, error) {
	r := d.running
	if dealt := r.cardsOfNewDeal(t); dealt != nil {
		for _, held := range dealt {
			if _, err := d.read(held.antenna, held.card, false); err != nil {
				return "", err
			}
		}
		r.message, r.held = "", nil
		if tr, ok := r.task.(*trial); ok {
			tr.dealt = true
		}
		if r.order.Kind == kindAntennas { // or it would take cards between every two hands
			d.log.Info("A deal has ended the assigning of antennas", "event", "task_expired", "kind", r.order.Kind)
			return "", d.endTask()
		}
		return "", nil
	}
	result, err := r.take(t)
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		r.message, result = refusal.Error(), Refused
	} else if err != nil {
		return "", err
	} else if result != Repeated {
		r.advance()
	}
	d.follow(t)
	return result, nil
}

// cardsOfNewDeal holds on to the playing cards that reach seats while a task waits
// for something else. Once a second seat has one, someone is dealing, and it returns
// the earlier cards, which the table must have too. A trial is meant to have cards
// carried from seat to seat, so it waits for two seats with two different cards each.
func (r *running) cardsOfNewDeal(t touch) (earlier []touch) {
	registering := r.order.Kind == kindDeck && t.card.deck == r.order.Deck
	w, walking := r.task.(*walk)
	rounds, resting := 1, t.resting
	if r.order.Kind == kindTest {
		rounds, resting = 2, false // a card that flickers must be held again
	}
	if walking && w.expects(t.antenna) || registering || !t.isCard() || resting || t.antenna.Place.Role != felt.Player {
		return nil
	}
	window := time.Duration(rounds) * dealWindow
	r.held = slices.DeleteFunc(r.held, func(held touch) bool { return t.at.Sub(held.at) > window || held.UID == t.UID })
	r.held = append(r.held, t)
	cardsAt, seats := map[felt.Place]int{}, 0
	for _, held := range r.held {
		if held.antenna.Table == t.antenna.Table {
			earlier = append(earlier, held)
			if cardsAt[held.antenna.Place]++; cardsAt[held.antenna.Place] == rounds {
				seats++
			}
		}
	}
	if seats < 2 {
		return nil
	}
	return earlier[:len(earlier)-1]
}

// follow starts to watch a tag that a task has heard.
func (d *Dispatcher) follow(t touch) {
	if len(d.touched) >= maxTouched {
		clear(d.touched)
	}
	if d.touched[t.tagAt()] == nil {
		d.touched[t.tagAt()] = &presence{arrived: t.at, reported: t.at}
	}
}

// checkJustPutDown refuses a tag that has only been lying there, as after an undo.
func (t touch) checkJustPutDown() error {
	if t.resting {
		return engine.Refusef(engine.Illegal, "That card is still lying on the antenna. If it is the right one, lift it for five seconds and put it back")
	}
	return nil
}

// checkSpare refuses a tag that cannot be given a new meaning.
func (d *Dispatcher) checkSpare(t touch) error {
	if t.isCard() {
		return engine.Refusef(engine.Illegal, "That tag is a card of deck %q. Put it back, and scan one that is not registered. Two cards in each other's place are mended with \"Swap two cards\"", t.card.deck)
	}
	if c := d.command(t.UID); c != nil {
		return engine.Refusef(engine.Illegal, "That tag is the %s command card. Scan another, or delete that command card first", spoken(c.Command))
	}
	if cause := d.decks.Load().diagnose(t.UID); cause != Unregistered {
		return engine.Refusef(engine.Illegal, "%s", cause.Advice())
	}
	return t.checkJustPutDown()
}
