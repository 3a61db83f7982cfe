package readers

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"cardroom/appliance/tag"
	"cardroom/engine"
	"cardroom/engine/felt"
	"cardroom/storage"
)

// The most touches that an order may ask for at one place.
const (
	maxPerSeat  = 2
	maxPerBoard = 5
)

// walkPause is how long a walk stands still before it may have been forgotten.
const walkPause = time.Minute

// walk is the task that assigns antennas by touch, round the table.
type walk struct {
	dispatcher *Dispatcher
	order      Order
	stops      []felt.Place // still to come, one for each touch
	moves      []move       // made so far

	moved   time.Time // when it began, or last went forward or back
	doubted tag.UID   // the playing card that it last turned away after a pause
}

// move is a touch or a step, with what it takes to undo it.
type move struct {
	stops    []felt.Place      // as they were before it
	place    felt.Place        // that it assigned, if it was a touch
	antennas []storage.Antenna // as they were before it
}

func (d *Dispatcher) newWalk(order Order) (task, error) {
	seats, perSeat, perBoard := cmp.Or(order.Seats, felt.MaxSeats), cmp.Or(order.PerSeat, 1), cmp.Or(order.PerBoard, 1)
	if min(seats, perSeat, perBoard) < 0 || seats > felt.MaxSeats || perSeat > maxPerSeat || perBoard > maxPerBoard {
		return nil, engine.Refusef(engine.Malformed, "seats goes from 1 to %d, per_seat to %d, and per_board to %d", felt.MaxSeats, maxPerSeat, maxPerBoard)
	}
	w := &walk{dispatcher: d, order: order, moved: time.Now()}
	for seat := 1; seat <= seats; seat++ {
		w.plan(felt.Place{Role: felt.Player, Seat: seat}, perSeat)
	}
	if !order.NoBoard {
		w.plan(felt.Place{Role: felt.Board}, perBoard)
	}
	if order.SecondBoard {
		w.plan(secondBoard(), perBoard)
	}
	w.plan(felt.Place{Role: felt.Muck}, 1)
	if len(w.stops) == 0 {
		return nil, engine.Refusef(engine.Illegal, "The config file sets all these places at table %s: change them there", order.Table)
	}
	return w, nil
}

// plan adds the stops at a place, unless the config file has seen to it.
func (w *walk) plan(place felt.Place, touches int) {
	for _, entry := range w.dispatcher.configured(w.order.Table) {
		if entry.Place() == place {
			return
		}
	}
	w.stops = append(w.stops, slices.Repeat([]felt.Place{place}, touches)...)
}

func (w *walk) take(t touch) (Result, error) {
	if err := w.checkFree(t); err != nil {
		return "", err
	}
	if w.placeOf(t.antenna.Antenna).Valid() {
		return Repeated, nil
	}
	if err := t.checkJustPutDown(); err != nil {
		return "", err
	}
	if w.paused() && t.isCard() && t.antenna.Assigned() && t.UID != w.doubted {
		w.doubted = t.UID
		return "", engine.Refusef(engine.Illegal, "That may be the start of a deal. To go on assigning antennas, lift the card for five seconds and put it back")
	}
	m := move{stops: w.stops, place: w.stops[0]}
	for _, row := range w.dispatcher.movable(t.Device) {
		if row.ID == t.antenna.ID || w.order.WholeDevices && !w.elsewhere(row) {
			m.antennas = append(m.antennas, row)
		}
	}
	model := storage.Antenna{Table: w.order.Table, Place: m.place, WholeDevice: w.order.WholeDevices}
	if err := w.dispatcher.move(placedLike(model, m.antennas)...); err != nil {
		return "", err
	}
	w.stops, w.moves, w.moved = w.stops[1:], append(w.moves, m), t.at
	return Registered, nil
}

func (w *walk) paused() bool { return time.Since(w.moved) >= walkPause }

// expects reports whether a playing card on an antenna is surely a touch.
func (w *walk) expects(a Antenna) bool {
	return !w.paused() && !a.Fixed && !w.placeOf(a.Antenna).Valid()
}

// checkFree refuses an antenna that the walk may not have. Of those that it has
// already, it speaks only when a card comes back to one: a resting card, or the
// second of a pair, is no mistake.
func (w *walk) checkFree(t touch) error {
	a := t.antenna
	switch place := w.placeOf(a.Antenna); {
	case a.Fixed:
		return engine.Refusef(engine.Illegal, "Antenna %s is set in the config file: change it there, or touch another", a.Serial())
	case w.elsewhere(a.Antenna):
		return engine.Refusef(engine.Illegal, "Antenna %s belongs to table %s. To move it here, take away its place there first", a.Serial(), a.Table)
	case place.Valid() && place != w.lastPlace() && !t.resting:
		return engine.Refusef(engine.Illegal, "Antenna %s is already %s. Put the card on %s, or undo", a.Serial(), placeName(place), placeName(w.stops[0]))
	}
	return nil
}

func (w *walk) elsewhere(row storage.Antenna) bool {
	_, open := w.dispatcher.table(row.Table)
	return open && row.Table != w.order.Table
}

// placeOf returns the place that this walk has given an antenna, if any.
func (w *walk) placeOf(row storage.Antenna) felt.Place {
	for _, m := range w.moves {
		if m.took(row) || w.joined(m, row) {
			return m.place
		}
	}
	return felt.Place{}
}

func (m move) took(row storage.Antenna) bool {
	return slices.ContainsFunc(m.antennas, func(a storage.Antenna) bool { return a.ID == row.ID })
}

// joined reports whether an antenna was first heard after a touch that took its whole device.
func (w *walk) joined(m move, row storage.Antenna) bool {
	return w.order.WholeDevices && m.place.Valid() && row.Device == m.antennas[0].Device &&
		row.WholeDevice && row.Table == w.order.Table && !m.took(row)
}

// lastPlace returns the place of the latest move, if that was a touch.
func (w *walk) lastPlace() felt.Place {
	if len(w.moves) == 0 {
		return felt.Place{}
	}
	return w.moves[len(w.moves)-1].place
}

func (w *walk) step(name string) error {
	before := w.stops
	w.moved = time.Now()
	switch name {
	case "undo":
		return w.undo()
	case "another":
		w.stops = slices.Concat([]felt.Place{w.lastPlace()}, before)
	case "skip":
		w.stops = slices.DeleteFunc(slices.Clone(before), func(p felt.Place) bool { return p == before[0] })
	}
	w.moves = append(w.moves, move{stops: before})
	return nil
}

func (w *walk) undo() error {
	m := w.moves[len(w.moves)-1]
	before := slices.Clone(m.antennas)
	for _, row := range w.dispatcher.antennas {
		if w.joined(m, row) {
			before = append(before, withDevicePlace(row, m.antennas))
		}
	}
	if err := w.dispatcher.move(before...); err != nil {
		return err
	}
	w.stops, w.moves = m.stops, w.moves[:len(w.moves)-1]
	return nil
}

func (w *walk) progress() Progress {
	p := Progress{Done: len(w.stops) == 0}
	for _, m := range w.moves {
		if m.place.Valid() {
			p.Count++
		}
	}
	p.Total = p.Count + len(w.stops)
	if len(w.moves) > 0 {
		p.Steps = append(p.Steps, "undo")
	}
	if last := w.lastPlace(); last.Valid() && !slices.Contains(w.stops, last) {
		p.Steps = append(p.Steps, "another")
	}
	if !p.Done {
		p.Place, p.Steps = new(w.stops[0]), append(p.Steps, "skip")
	}
	return p
}

func secondBoard() felt.Place { return felt.Place{Role: felt.Board, Second: true} }

func placeName(p felt.Place) string {
	switch {
	case p.Role == felt.Player:
		return fmt.Sprint("seat ", p.Seat)
	case p.Second:
		return "the second board"
	}
	return "the " + string(p.Role)
}
