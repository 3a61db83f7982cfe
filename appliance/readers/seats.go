package readers

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"cardroom/appliance/config"
	"cardroom/appliance/table"
	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/storage"
)

// Player is whoever sits at a seat that has an antenna.
type Player struct {
	ID    int64  `json:"id"`
	Name  string `json:"name"`
	Table string `json:"table"`
	Seat  int    `json:"seat"`
	// Device and Pair are those of the seat's first antenna.
	Device string `json:"device_id"`
	Pair   int    `json:"pair_id"`
	// Fixed says that the config file gives the name, so the admin cannot.
	Fixed bool `json:"read_only"`
}

// Players returns the players of every table, by table and seat.
func (d *Dispatcher) Players() []Player {
	d.mu.RLock()
	defer d.mu.RUnlock()
	return d.everyone()
}

// FindPlayer returns the one with that id.
func FindPlayer(players []Player, id int64) (Player, error) {
	if i := slices.IndexFunc(players, func(p Player) bool { return p.ID == id }); i >= 0 {
		return players[i], nil
	}
	return Player{}, engine.Refusef(engine.Missing, "There is no player %d", id)
}

// Rename changes a player's name, on the screens too.
func (d *Dispatcher) Rename(id int64, name string) (Player, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	player, err := FindPlayer(d.everyone(), id)
	if err != nil {
		return Player{}, err
	}
	if player.Name, err = engine.CleanName(name); err != nil {
		return Player{}, engine.Refusef(engine.Malformed, "%v", err)
	}
	return player, d.nameSeats(player.Table, map[int]string{player.Seat: player.Name})
}

// SendSeats tells each running table which of its places have antennas.
func (d *Dispatcher) SendSeats() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.sendSeats()
}

func (d *Dispatcher) sendSeats() error {
	for _, t := range d.tables() {
		if err := d.sendSeatsTo(t); err != nil && !errors.Is(err, table.ErrStopped) {
			return fmt.Errorf("set up table %s: %w", t.ID(), err)
		}
	}
	return nil
}

// sendSeatsTo also stores a player for each seat that is new.
func (d *Dispatcher) sendSeatsTo(t *table.Table) error {
	antennas := dealing.Antennas{SecondBoard: d.hasSecondBoard(t.ID())}
	for _, player := range d.seated(t.ID()) {
		if player.ID == 0 {
			row, err := d.store.AddPlayer(t.ID(), player.Seat)
			if err != nil {
				return err
			}
			d.players, player.ID = append(d.players, row), row.ID
		}
		antennas.Seats = append(antennas.Seats, dealing.Seat{Number: player.Seat, PlayerID: player.ID, Name: player.Name})
	}
	_, err := t.Apply(antennas)
	return err
}

// hasSecondBoard counts a device in the config file that has yet to be heard from.
func (d *Dispatcher) hasSecondBoard(tableID string) bool {
	return slices.ContainsFunc(d.configured(tableID), func(entry config.Antenna) bool { return entry.Place().Second }) ||
		slices.ContainsFunc(d.antennas, func(row storage.Antenna) bool {
			a := d.inForce(row)
			return a.Table == tableID && a.Place.Second
		})
}

// configured returns the antennas that the config file gives a table.
func (d *Dispatcher) configured(tableID string) []config.Antenna {
	t, _ := config.FindTable(d.config.Load().Tables, tableID)
	return t.Antennas
}

// seated returns a table's players by seat. One not yet stored has no id.
func (d *Dispatcher) seated(tableID string) []Player {
	var bySeat [felt.MaxSeats + 1]Player // the board and the muck fall on 0
	for _, row := range slices.Backward(d.antennas) {
		if a := d.inForce(row); a.Table == tableID {
			bySeat[a.Place.Seat] = Player{Device: a.Device, Pair: a.Pair}
		}
	}
	for _, entry := range d.configured(tableID) {
		player := &bySeat[entry.Seat]
		if player.Device == "" { // a whole device that has yet to be heard from
			player.Device, player.Pair = entry.Device, defaultPair
		}
		if entry.Name != "" {
			player.Name, player.Fixed = entry.Name, true
		}
	}
	for _, row := range d.players {
		if row.Table == tableID {
			player := &bySeat[row.Seat]
			player.ID, player.Name = row.ID, cmp.Or(player.Name, row.Name)
		}
	}
	var players []Player
	for seat := 1; seat <= felt.MaxSeats; seat++ {
		if player := bySeat[seat]; player.Device != "" {
			player.Table, player.Seat = tableID, seat
			player.Name = cmp.Or(player.Name, fmt.Sprintf("Seat %d", seat))
			players = append(players, player)
		}
	}
	return players
}

// freeSeat returns a table's first seat with no antenna, or 0 if all have one.
func (d *Dispatcher) freeSeat(tableID string) int {
	taken := d.seated(tableID)
	for seat := 1; seat <= felt.MaxSeats; seat++ {
		if !slices.ContainsFunc(taken, func(p Player) bool { return p.Seat == seat }) {
			return seat
		}
	}
	return 0
}

func (d *Dispatcher) everyone() []Player {
	players := []Player{}
	for _, t := range d.tables() {
		players = append(players, d.seated(t.ID())...)
	}
	return players
}
