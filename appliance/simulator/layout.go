package simulator

import (
	"fmt"
	"slices"

	"cardroom/appliance/config"
	"cardroom/engine/felt"
)

// antenna is one RFID unit of a reader. An unassigned one has the zero place.
type antenna struct {
	device string
	pair   int
	place  felt.Place
}

// spare returns an antenna that belongs to no table.
func spare() antenna { return antenna{device: "simulated-spare", pair: 1} }

func (a antenna) serial() string { return fmt.Sprintf("%s-%d", a.device, a.pair) }

// layout is where a table's antennas lie.
type layout struct {
	antennas []antenna
	seats    []int // in rising order
}

func seatPlace(seat int) felt.Place { return felt.Place{Role: felt.Player, Seat: seat} }
func boardPlace() felt.Place        { return felt.Place{Role: felt.Board} }
func secondPlace() felt.Place       { return felt.Place{Role: felt.Board, Second: true} }
func muckPlace() felt.Place         { return felt.Place{Role: felt.Muck} }

// layOut finds a table's antennas, and refuses a table that cannot be dealt on.
func layOut(table config.Table) (layout, error) {
	var l layout
	for _, entry := range table.Antennas {
		if entry.Role == felt.Player {
			l.seats = append(l.seats, entry.Seat)
		}
		for _, pair := range pairsOf(entry, table.Antennas) {
			l.antennas = append(l.antennas, antenna{entry.Device, pair, entry.Place()})
		}
	}
	slices.Sort(l.seats)
	l.seats = slices.Compact(l.seats)
	if seats := table.Kind.OnlySeats; seats > 0 {
		if len(l.seats) < seats {
			return layout{}, fmt.Errorf("table %q has too few antennas: assign all %d seats, in the admin page or the config", table.ID, seats)
		}
	} else if len(l.seats) < 2 || len(l.at(boardPlace())) == 0 {
		return layout{}, fmt.Errorf("table %q has too few antennas: assign at least two seats and a board, in the admin page or the config", table.ID)
	}
	return l, nil
}

// pairsOf returns the antenna numbers of a config entry. One that names none gets
// five for the board or two for anything else, skipping those that other entries name.
func pairsOf(entry config.Antenna, all []config.Antenna) []int {
	if entry.Pair != nil {
		return []int{*entry.Pair}
	}
	units := 2
	if entry.Role == felt.Board {
		units = 5
	}
	var pairs []int
	for pair := 1; len(pairs) < units; pair++ {
		claims := func(a config.Antenna) bool { return a.Device == entry.Device && a.Pair != nil && *a.Pair == pair }
		if !slices.ContainsFunc(all, claims) {
			pairs = append(pairs, pair)
		}
	}
	return pairs
}

// at returns the antennas that serve a place.
func (l layout) at(place felt.Place) []antenna {
	return slices.DeleteFunc(slices.Clone(l.antennas), func(a antenna) bool { return a.place != place })
}

// neighbours returns the seats on either side of one.
func (l layout) neighbours(seat int) []int {
	i, n := slices.Index(l.seats, seat), len(l.seats)
	return []int{l.seats[(i+n-1)%n], l.seats[(i+1)%n]}
}
