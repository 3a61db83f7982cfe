package readers

import (
	"cmp"
	"slices"
	"strconv"

	"cardroom/appliance/config"
	"cardroom/engine"
	"cardroom/engine/felt"
	"cardroom/storage"
)

// maxAntennas keeps a confused device from filling the database with new ones.
const maxAntennas = 2000

// Antenna is an antenna with the assignment that is in force.
type Antenna struct {
	storage.Antenna
	// Fixed says that the config file assigns it, so the admin cannot.
	Fixed bool
}

// Serial returns the name by which logs and history know the antenna.
func (a Antenna) Serial() string { return a.Device + "-" + strconv.Itoa(a.Pair) }

// Assigned reports whether the antenna has a place at a table.
func (a Antenna) Assigned() bool { return a.Place.Role != "" }

// Antennas returns every antenna that is known, oldest first.
func (d *Dispatcher) Antennas() []Antenna {
	d.mu.RLock()
	defer d.mu.RUnlock()
	antennas := make([]Antenna, len(d.antennas))
	for i, row := range d.antennas {
		antennas[i] = d.inForce(row)
	}
	return antennas
}

// Assign gives an antenna, or its whole device, a place at a table, or none if place is zero.
// An empty table means the antenna's present one or else the first live table, and
// a player with no seat gets the antenna's present seat or else the first free one.
func (d *Dispatcher) Assign(id int64, tableID string, place felt.Place, wholeDevice bool) (Antenna, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	i, err := d.editable(id)
	if err != nil {
		return Antenna{}, err
	}
	row := d.antennas[i]
	if place.Role == "" {
		row.Table, row.Place = "", felt.Place{}
	} else if row, err = d.placed(row, tableID, place); err != nil {
		return Antenna{}, err
	}
	row.WholeDevice = wholeDevice && place.Role != ""
	rows := []storage.Antenna{row}
	if wholeDevice {
		rows = placedLike(row, d.movable(row.Device))
	}
	return Antenna{Antenna: row}, d.move(rows...)
}

// move gives antennas the tables and places in rows, all or none. It passes
// over one that has been forgotten.
func (d *Dispatcher) move(rows ...storage.Antenna) error {
	next := slices.Clone(d.antennas)
	for _, row := range rows {
		i, err := d.index(row.ID)
		if err != nil {
			continue
		}
		if next[i].Table != row.Table || next[i].Place != row.Place {
			if err := d.checkBetweenHands(next[i]); err != nil {
				return err
			}
		}
		next[i] = row
	}
	if err := d.store.AssignAntennas(rows); err != nil {
		return err
	}
	d.antennas = next
	return d.sendSeats()
}

// checkBetweenHands refuses to take an antenna from its place in mid-hand, when the
// cards that rest on it would seem to move.
func (d *Dispatcher) checkBetweenHands(row storage.Antenna) error {
	if d.handInPlay(row.Table) {
		return engine.Refusef(engine.Illegal, "Antenna %s is %s at table %s, which has a hand in play. End the hand, and then change it",
			Antenna{Antenna: row}.Serial(), placeName(row.Place), row.Table)
	}
	return nil
}

// CheckMoves refuses a config that would take an antenna from its place in mid-hand.
func (d *Dispatcher) CheckMoves(next *config.Config) error {
	d.mu.RLock()
	defer d.mu.RUnlock()
	for _, row := range d.antennas {
		if now := d.inForce(row).Antenna; now != withConfig(next, row).Antenna {
			if err := d.checkBetweenHands(now); err != nil {
				return err
			}
		}
	}
	return nil
}

// Forget removes an antenna. It comes back as a new one if it is heard from again.
func (d *Dispatcher) Forget(id int64) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	i, err := d.index(id)
	if err == nil && !d.retired(d.antennas[i]) {
		_, err = d.editable(id)
	}
	if err != nil {
		return err
	}
	if err := d.checkBetweenHands(d.antennas[i]); err != nil {
		return err
	}
	if err := d.store.DeleteAntenna(id); err != nil {
		return err
	}
	d.antennas = slices.Delete(d.antennas, i, i+1)
	return d.sendSeats()
}

func (d *Dispatcher) index(id int64) (int, error) {
	i := slices.IndexFunc(d.antennas, func(a storage.Antenna) bool { return a.ID == id })
	if i < 0 {
		return 0, engine.Refusef(engine.Missing, "There is no antenna %d", id)
	}
	return i, nil
}

// editable returns the index of an antenna that the admin may change.
func (d *Dispatcher) editable(id int64) (int, error) {
	i, err := d.index(id)
	if err != nil {
		return 0, err
	}
	if antenna := d.inForce(d.antennas[i]); antenna.Fixed {
		return 0, engine.Refusef(engine.Illegal, "Antenna %s is set in the config file: change it there", antenna.Serial())
	}
	return i, nil
}

// placed checks an assignment, fills in what it leaves out, and applies it to row.
func (d *Dispatcher) placed(row storage.Antenna, tableID string, place felt.Place) (storage.Antenna, error) {
	if _, err := d.room.Find(row.Table); err == nil {
		tableID = cmp.Or(tableID, row.Table)
	}
	t, err := d.room.Find(tableID)
	if err != nil || !t.TakesAntennas() {
		return row, engine.Refusef(engine.Malformed, "There is no live table %.40q", tableID)
	}
	if place.Role == felt.Player && place.Seat == 0 {
		if row.Table == t.ID() {
			place.Seat = row.Place.Seat
		}
		if place.Seat = cmp.Or(place.Seat, d.freeSeat(t.ID())); place.Seat == 0 {
			return row, engine.Refusef(engine.Illegal, "All %d seats of table %s have an antenna: say which seat this one shares", felt.MaxSeats, t.ID())
		}
	}
	switch only := t.Kind().OnlySeats; {
	case only > 0 && (place.Role == felt.Board || place.Seat > only):
		return row, noSuchPlace(t)
	case place.Role != felt.Player && place.Seat != 0:
		return row, engine.Refusef(engine.Malformed, "A %s antenna has no seat", place.Role)
	case place.Seat < 0 || place.Seat > felt.MaxSeats:
		return row, engine.Refusef(engine.Malformed, "Seat %d does not exist: seats go from 1 to %d", place.Seat, felt.MaxSeats)
	}
	row.Table, row.Place = t.ID(), place
	return row, nil
}

func (d *Dispatcher) inForce(row storage.Antenna) Antenna { return withConfig(d.config.Load(), row) }

// withConfig lays a config file over a stored antenna. The file's entry for the
// very antenna outranks its entry for the whole device.
func withConfig(cfg *config.Config, row storage.Antenna) Antenna {
	antenna := Antenna{Antenna: row}
	for _, t := range cfg.Tables {
		for _, entry := range t.Antennas {
			if entry.Device != row.Device || entry.Pair != nil && *entry.Pair != row.Pair {
				continue
			}
			antenna.Table, antenna.Place, antenna.Fixed = t.ID, entry.Place(), true
			if entry.Pair != nil {
				return antenna
			}
		}
	}
	return antenna
}

// antenna returns an antenna, and registers it if it is new.
func (d *Dispatcher) antenna(device string, pair int) (Antenna, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if i := slices.IndexFunc(d.antennas, func(a storage.Antenna) bool { return a.Pair == pair && a.Device == device }); i >= 0 {
		return d.inForce(d.antennas[i]), nil
	}
	if len(d.antennas) >= maxAntennas {
		return Antenna{}, engine.Refusef(engine.Throttled, "The room has %d antennas, which is the limit: delete some", maxAntennas)
	}
	row, err := d.store.AddAntenna(withDevicePlace(storage.Antenna{Device: device, Pair: pair}, d.antennas))
	if err != nil {
		return Antenna{}, err
	}
	d.antennas = append(d.antennas, row)
	return d.inForce(row), nil
}
