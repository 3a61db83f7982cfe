package readers

import (
	"errors"
	"slices"

	"cardroom/appliance/table"
	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
)

// handInPlay reports whether a table has cards on its felt.
func (d *Dispatcher) handInPlay(tableID string) bool { return d.reads(tableID).Hand != "" }

// reads returns what a table knows of its real cards. One that is stopped or gone knows nothing.
func (d *Dispatcher) reads(tableID string) dealing.Reads {
	if t, ok := d.table(tableID); ok {
		return table.Ask(t, dealing.Followed.Reads)
	}
	return dealing.Reads{}
}

// table returns the table of that id, if it is open and takes reads.
func (d *Dispatcher) table(id string) (*table.Table, bool) {
	t, err := d.room.Find(id)
	return t, id != "" && err == nil && t.TakesAntennas()
}

func (d *Dispatcher) tables() []*table.Table {
	return slices.DeleteFunc(d.room.Tables(), func(t *table.Table) bool { return !t.TakesAntennas() })
}

// Table is a table that takes reads.
type Table struct {
	ID     string `json:"id"`
	InPlay bool   `json:"hand_in_play"`
	// OnlySeats is [engine.Kind.OnlySeats].
	OnlySeats int `json:"only_seats,omitempty"`
}

// Tables returns the tables that take reads.
func (d *Dispatcher) Tables() []Table {
	tables := []Table{}
	for _, t := range d.tables() {
		tables = append(tables, Table{t.ID(), d.handInPlay(t.ID()), t.Kind().OnlySeats})
	}
	return tables
}

// noSuchPlace refuses a board, or a seat too many, at a table that has only so many seats.
func noSuchPlace(t *table.Table) error {
	return engine.Refusef(engine.Illegal, "Table %s plays %s, so its antennas are at seats 1 to %d and the muck", t.ID(), t.Kind().Title, t.Kind().OnlySeats)
}

// checkDeckIdle refuses to go on if a hand in play may be dealt from the deck. Just
// after a restart, that is any hand.
func (d *Dispatcher) checkDeckIdle(deck string) error {
	for _, t := range d.Tables() {
		if dealt := d.deals.deckAt(t.ID); t.InPlay && (dealt == "" || dealt == deck) {
			return engine.Refusef(engine.Illegal, "Table %s has a hand in play that may use this deck. End the hand first", t.ID)
		}
	}
	return nil
}

// read gives a card to its antenna's table.
func (d *Dispatcher) read(antenna Antenna, card deckCard, gone bool) (Result, error) {
	t, ok := d.table(antenna.Table)
	if !ok {
		d.log.Warn("Scan from an antenna that is not assigned", "event", "antenna_unassigned", "serial", antenna.Serial())
		return Unassigned, nil
	}
	reply, err := t.Apply(felt.Read{Deck: card.deck, Card: card.card, Place: antenna.Place, Serial: antenna.Serial(), Gone: gone})
	if errors.Is(err, table.ErrStopped) {
		// Sending it again would not help, and would hold up the device's other tables.
		d.log.Warn("Scan for a table that is stopped", "event", "scan_ignored", "table", t.ID(), "serial", antenna.Serial())
		return TableStopped, nil
	}
	outcome, _ := reply.(dealing.Outcome)
	if outcome == dealing.Accepted && !gone {
		d.deals.noteDeck(t.ID(), card.deck)
		if antenna.Place.Role != felt.Player { // the seats have had their cards by now
			d.deals.count(t.ID(), d.reads(t.ID()))
		}
	}
	return Result(outcome), err
}
