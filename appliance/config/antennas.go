package config

import (
	"cmp"
	"fmt"

	"go.yaml.in/yaml/v3"

	"cardroom/engine"
	"cardroom/engine/felt"
)

// MaxPair is the highest number that one of a device's antennas can have.
const MaxPair = 255

// claims holds the line on which each antenna, or whole device, was given its
// job at any table. The two are separate claims, so that an entry with a pair
// can make an exception to one without.
type claims map[string]int

func (a Antenna) claim() string {
	if a.Pair == nil {
		return fmt.Sprintf("device %q", a.Device)
	}
	return fmt.Sprintf("device %q pair %d", a.Device, *a.Pair)
}

// antennas reads the antennas of a table whose settings have been read.
func (f *file) antennas(list entry, t Table, claimed claims) []Antenna {
	seats := cmp.Or(int(t.Settings.Shared().Seats), felt.MaxSeats)
	var antennas []Antenna
	var lines []int
	for _, node := range f.items(list) {
		a, ok := f.antenna(node, seats)
		if !ok {
			continue
		}
		if a.Role == felt.Board && t.Kind.OnlySeats > 0 {
			f.fault(node.Line, "a %s table has no board: use the role player or muck", t.Kind.Title)
			continue
		}
		if first, taken := claimed[a.claim()]; taken {
			f.fault(node.Line, "duplicate antenna: %s is already on line %d", a.claim(), first)
			continue
		}
		claimed[a.claim()] = node.Line
		antennas, lines = append(antennas, a), append(lines, node.Line)
	}
	f.fillSeats(antennas, lines, seats)
	f.nameSeats(antennas, lines)
	return antennas
}

func (f *file) antenna(node *yaml.Node, seats int) (a Antenna, ok bool) {
	before := len(f.faults)
	fields := f.fields(node, "an antenna", []string{"device", "pair", "role", "seat", "name", "board"})
	read(f, fields["device"], &a.Device, verbatim(CheckDevice))
	if pair := 0; read(f, fields["pair"], &pair, between(0, MaxPair)) {
		a.Pair = &pair
	}
	read(f, fields["role"], &a.Role, oneOf(felt.Player, felt.Board, felt.Muck))
	read(f, fields["seat"], &a.Seat, between(1, seats))
	read(f, fields["name"], &a.Name, engine.CleanName)
	read(f, fields["board"], &a.Board, between(1, 2))

	seated := a.Seat != 0 || a.Name != ""
	if a.Role == "" && seated {
		a.Role = felt.Player
	}
	switch {
	case len(f.faults) > before: // what seems to be missing may only be misspelt
	case a.Device == "":
		f.fault(node.Line, "the antenna has no device")
	case a.Role == "":
		f.fault(node.Line, "the antenna has no role: use player, board or muck")
	case a.Role != felt.Player && seated:
		f.fault(node.Line, "a %s antenna has no seat or name: remove them, or use the role player", a.Role)
	case a.Role != felt.Board && a.Board != 0:
		f.fault(node.Line, "a %s antenna is under no board: remove the key board, or use the role board", a.Role)
	default:
		return a, true
	}
	return a, false
}

// fillSeats gives each player antenna without a seat the lowest one that no
// other has.
func (f *file) fillSeats(antennas []Antenna, lines []int, seats int) {
	taken := map[int]bool{}
	for _, a := range antennas {
		taken[a.Seat] = true
	}
	free := 1
	for i, a := range antennas {
		if a.Role != felt.Player || a.Seat != 0 {
			continue
		}
		for taken[free] {
			free++
		}
		if free > seats {
			f.fault(lines[i], "no seat is left for this antenna: the table has %d", seats)
			continue
		}
		antennas[i].Seat, taken[free] = free, true
	}
}

// nameSeats gives a seat's name to every antenna that serves the seat.
func (f *file) nameSeats(antennas []Antenna, lines []int) {
	namer := map[int]int{} // seat to the index of the first antenna that names it
	for i, a := range antennas {
		if a.Name == "" || a.Seat == 0 {
			continue
		}
		if first, named := namer[a.Seat]; !named {
			namer[a.Seat] = i
		} else if antennas[first].Name != a.Name {
			f.fault(lines[i], "seat %d is named %q here but %q on line %d", a.Seat, a.Name, antennas[first].Name, lines[first])
		}
	}
	for i, a := range antennas {
		if first, named := namer[a.Seat]; named {
			antennas[i].Name = antennas[first].Name
		}
	}
}
