package readers

import (
	"maps"
	"slices"

	"cardroom/engine"
)

// NameSeats names several of a table's seats in one step, so that no screen shows half
// a swap. An empty name gives a seat back its number.
func (d *Dispatcher) NameSeats(tableID string, bySeat map[int]string) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.nameSeats(tableID, bySeat)
}

func (d *Dispatcher) nameSeats(tableID string, bySeat map[int]string) (err error) {
	seated, byPlayer := d.seated(tableID), map[int64]string{}
	for _, seat := range slices.Sorted(maps.Keys(bySeat)) {
		i, name := slices.IndexFunc(seated, func(p Player) bool { return p.Seat == seat }), bySeat[seat]
		switch {
		case i < 0:
			return engine.Refusef(engine.Missing, "Table %s has no antenna at seat %d", tableID, seat)
		case seated[i].Fixed:
			return engine.Refusef(engine.Illegal, "Seat %d is named in the config file: change it there, or remove its name there to set it here", seat)
		case name != "":
			if name, err = engine.CleanName(name); err != nil {
				return engine.Refusef(engine.Malformed, "%v", err)
			}
		}
		byPlayer[seated[i].ID] = name
	}
	if err := d.store.RenamePlayers(byPlayer); err != nil {
		return err
	}
	for i, row := range d.players {
		if name, ok := byPlayer[row.ID]; ok {
			d.players[i].Name = name
		}
	}
	return d.sendSeats()
}
