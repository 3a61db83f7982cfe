package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cardroom/appliance/readers"
	"cardroom/appliance/testbed"
	"cardroom/engine/cards"
	"cardroom/engine/poker/live"
)

// The antennas of the device "atom", which serves a whole small table. Cy's
// seat has two units, and pair 6 has no place.
const (
	ana, ben, cyLeft, cyRight = 1, 2, 3, 4
	board, nowhere            = 5, 6

	tableConfig = `tables:
  - id: main
    antennas:
      - {device: atom, pair: 1, role: player, seat: 1, name: Ana}
      - {device: atom, pair: 2, role: player, seat: 2, name: Ben}
      - {device: atom, pair: 3, role: player, seat: 3, name: Cy}
      - {device: atom, pair: 4, role: player, seat: 3}
      - {device: atom, pair: 5, role: board}
      - {device: atom-4f2a1c, role: muck}
`
)

// The board's time, in milliseconds, for things to take their course.
const (
	toStart     = 1000
	toDebounce  = 700
	toReconnect = 9000
)

func launch(t testing.TB) *testbed.Room {
	t.Helper()
	tool(t, "micropython")
	return testbed.Launch(t, tableConfig)
}

func settingsFor(room *testbed.Room, device string) string {
	return fmt.Sprintf("wifi = cardroom\nwifi_password = four aces\nappliance = %s\nkey = %s\ndevice = %s\n",
		room.MQTT, testbed.ReaderKey, device)
}

// openTable returns an appliance, and a board with five units that has reached it.
func openTable(t testing.TB) (*testbed.Room, *atom) {
	t.Helper()
	room := launch(t)
	a := powerOn(t, settingsFor(room, "atom"), hub(ana, ben, cyLeft, cyRight, board))
	a.run(toStart)
	a.published, a.lights = nil, a.lights[len(a.lights)-1:]
	return room, a
}

// deal lays a hand at Ana's seat and at Ben's, a card at a time.
func (a *atom) deal(anas, bens string) {
	a.t.Helper()
	for i := 0; i < 4; i += 2 {
		a.lay(ana, anas[i:i+2])
		a.lay(ben, bens[i:i+2])
		a.sweep(1)
	}
}

// felt writes the broadcast view as a line: each hand, then the board.
func felt(room *testbed.Room) string {
	view := testbed.Get[live.View](room, "/api/tables/main", testbed.BroadcastKey)
	var line string
	for _, p := range view.Players {
		line += p.Name + ":" + spell(p.Hand) + " "
	}
	return strings.TrimSpace(line + spell(view.Board))
}

func spell(faces []cards.Face) string {
	var text strings.Builder
	for _, face := range faces {
		text.WriteString(face.Rank + face.Suit.String()[:1])
	}
	return text.String()
}

// device returns what the admin page knows of the device "atom".
func device(t testing.TB, room *testbed.Room) readers.Device {
	t.Helper()
	for _, d := range testbed.Get[struct{ Devices []readers.Device }](room, "/admin/status", testbed.AdminKey).Devices {
		if d.ID == "atom" {
			return d
		}
	}
	t.Fatal("the appliance has not heard from the board")
	return readers.Device{}
}

// take returns the payloads published to one topic since it was last asked.
func (a *atom) take(leaf string) (payloads []string) {
	a.published = slices.DeleteFunc(a.published, func(m message) bool {
		if m.Leaf == leaf {
			payloads = append(payloads, m.Payload)
		}
		return m.Leaf == leaf
	})
	return payloads
}

// scans is [atom.take] for scans, as in "1+As 2-Kd": a pair id, an arrival or
// a removal, and a card or else a UID.
func (a *atom) scans() string {
	a.t.Helper()
	var words []string
	for _, payload := range a.take("card") {
		scan, err := readers.ParseScan("atom", []byte(payload))
		must(a.t, err)
		name := strings.ReplaceAll(decode[struct{ UID string }](a.t, []byte(payload)).UID, " ", "")
		for card := range cards.Pack.All() {
			if testbed.UID(card.String()) == name {
				name = card.String()
			}
		}
		words = append(words, fmt.Sprint(scan.Pair, map[bool]string{false: "+", true: "-"}[scan.Gone], name))
	}
	return strings.Join(words, " ")
}

// pairs is [atom.take] for the pair ids in boot messages or heartbeats.
func (a *atom) pairs(leaf string) string {
	a.t.Helper()
	var lists [][]int
	for _, payload := range a.take(leaf) {
		boot, err := readers.ParseBoot("atom", []byte(payload))
		must(a.t, err)
		lists = append(lists, boot.Pairs)
	}
	return fmt.Sprint(lists)
}

// colours names what the LED has shown, from the colour that it had when last asked.
func (a *atom) colours() string {
	names := map[[3]int]string{
		{0, 0, 0}: "dark", {60, 0, 60}: "purple", {0, 0, 60}: "blue", {60, 0, 0}: "red", {60, 30, 0}: "amber", {0, 6, 0}: "ready",
		{0, 120, 0}: "GREEN", {120, 0, 0}: "RED", {120, 60, 0}: "AMBER", {80, 80, 80}: "WHITE",
	}
	var words []string
	for _, light := range a.lights {
		words = append(words, names[light])
	}
	a.lights = a.lights[len(a.lights)-1:]
	return strings.Join(words, " ")
}

func expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s = %v, want %v", what, got, want)
	}
}

func expectWithin(t testing.TB, what, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Fatalf("%s = %q, want %q in it", what, text, part)
	}
}
