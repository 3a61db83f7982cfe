package soak

import (
	"fmt"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/engine/pidro"
)

func TestMain(m *testing.M) { testbed.Main(m) }

var must, percentile = testbed.Must, testbed.Percentile

// The games, by the names that their tables' ids start with.
const (
	liveGame     = "live"
	antennasGame = "antennas" // Hold'em that is dealt by hand
	holdemGame   = "holdem"
	pidroGame    = "pidro"

	liveOmahaGame = "omaha"
	mixedGame     = "mixed"   // another variant in each hand, on phones
	realChipsGame = "chips"   // Hold'em with real cards and chips
	refereeGame   = "referee" // Pidro with real cards
)

// everyGame is the games that the benchmarks measure, whose figures are compared between releases.
func everyGame() []string { return []string{liveGame, antennasGame, holdemGame, pidroGame} }

func otherGames() []string { return []string{liveOmahaGame, mixedGame, realChipsGame, refereeGame} }

// withoutPauses leaves no clock running, so a table rests whenever it waits for a human.
const withoutPauses = `
holdem: {turn_seconds: 0, next_hand_ms: 0}
pidro: {turn_seconds: 0, next_hand_ms: 0}
ledger: {welcome_chips: 1000000, bankroll: 100000000}
`

const instantBots = "bots: {think_ms: 0}\n"

// box is a running binary, with a party at each of its tables.
type box struct {
	*testbed.Room
	tb      testing.TB
	parties []*party
}

// launch starts a box with a table for each of the games.
func launch(tb testing.TB, settings string, games ...string) *box {
	return launchBinary(tb, testbed.Binary(tb), settings, games...)
}

func launchBinary(tb testing.TB, binary, settings string, games ...string) *box {
	var tables strings.Builder
	for i, game := range games {
		switch id := fmt.Sprint(game, i); game {
		case liveGame:
			fmt.Fprintf(&tables, "  - {id: %s, antennas: %s}\n", id, antennas(id, liveSeats))
		case antennasGame:
			fmt.Fprintf(&tables, "  - {id: %s, game: holdem, seats: %d, antennas: %s}\n", id, ringSeats, antennas(id, ringSeats))
		case holdemGame:
			fmt.Fprintf(&tables, "  - {id: %s, game: holdem, seats: %d}\n", id, ringSeats)
		case liveOmahaGame:
			fmt.Fprintf(&tables, "  - {id: %s, variant: omaha, antennas: %s}\n", id, antennas(id, omahaSeats))
		case mixedGame:
			fmt.Fprintf(&tables, "  - {id: %s, game: holdem, seats: %d, ante: 1, rotation: %q, rotation_hands: 1}\n", id, ringSeats, rotation)
		case realChipsGame:
			fmt.Fprintf(&tables, "  - {id: %s, game: holdem, chips: physical, seats: %d, antennas: %s}\n", id, ringSeats, antennas(id, ringSeats))
		case refereeGame:
			fmt.Fprintf(&tables, "  - {id: %s, game: pidro, rules: finnish, antennas: [%s]}\n", id, seatAntennas(id, int(pidro.Seats)))
		}
	}
	b := &box{Room: testbed.LaunchBinary(tb, binary, withoutPauses+settings+"tables:\n"+tables.String()), tb: tb}
	for i, game := range games {
		b.parties = append(b.parties, gather(b.Room, game, i))
	}
	tb.Cleanup(b.hangUp)
	return b
}

// antennas lists a table's readers, each of which has one antenna.
func antennas(table string, seats int) string {
	return fmt.Sprintf("[{device: %s-board, role: board}, {device: %[1]s-muck, role: muck}, %s]", table, seatAntennas(table, seats))
}

func seatAntennas(table string, seats int) string {
	var list []string
	for seat := 1; seat <= seats; seat++ {
		list = append(list, fmt.Sprintf("{device: %s-%d, seat: %[2]d}", table, seat))
	}
	return strings.Join(list, ", ")
}

func (b *box) hangUp() {
	for _, p := range b.parties {
		p.hangUp()
	}
}

// restart starts the box on fresh ports, since another program may have taken
// the old ones while it was down.
func (b *box) restart() {
	b.hangUp()
	b.ForgetLog()
	b.URL, b.MQTT = "http://127.0.0.1:0", "127.0.0.1:0"
	b.Restart()
}

// written counts the bytes of the file pages that the box has sent to the disk.
func (b *box) written() float64 { return b.Counter("io", `\nwrite_bytes: (\d+)`) }

// cpuMS is user and system time, which the kernel gives in hundredths of a second.
func (b *box) cpuMS() float64 { return 10 * b.Counter("stat", `\) (?:\S+ ){11}(\d+) (\d+)`) }
