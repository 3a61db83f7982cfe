package readers

import (
	"slices"
	"sync"
	"time"

	"cardroom/engine/dealing"
)

const (
	// missedDealsAllowed is what a player who steps away for a moment would miss.
	missedDealsAllowed = 2
	// aliveFor is three heartbeats.
	aliveFor = 90 * time.Second
)

// QuietSeat is a seat whose reader is alive but has missed several deals in a row.
type QuietSeat struct {
	Table  string `json:"table"`
	Seat   int    `json:"seat"`
	Device string `json:"device_id"`
	Missed int    `json:"missed_deals"`
}

// QuietSeats returns the seats that are either empty or have a faulty antenna.
func (d *Dispatcher) QuietSeats() []QuietSeat {
	quiet, devices := []QuietSeat{}, d.Devices()
	for _, a := range d.Antennas() {
		seat := QuietSeat{a.Table, a.Place.Seat, a.Device, d.deals.missed(a.Table, a.Place.Seat)}
		alive := slices.ContainsFunc(devices, func(device Device) bool { return device.ID == a.Device && device.Alive })
		if alive && seat.Missed > missedDealsAllowed && !slices.Contains(quiet, seat) {
			quiet = append(quiet, seat)
		}
	}
	return quiet
}

// deals is what the dispatcher has noticed of each table's dealing since it started.
type deals struct {
	mu     sync.Mutex
	decks  map[string]string // by table, that of the latest card
	hands  map[string]string // by table, the latest that was counted
	misses map[tableSeat]int // in a row
}

type tableSeat struct {
	table string
	seat  int
}

func newDeals() *deals {
	return &deals{decks: map[string]string{}, hands: map[string]string{}, misses: map[tableSeat]int{}}
}

func (d *deals) noteDeck(table, deck string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.decks[table] = deck
}

func (d *deals) deckAt(table string) string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.decks[table]
}

// count notes which seats lack a card in the hand. It may see a hand many times.
func (d *deals) count(table string, reads dealing.Reads) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if reads.Hand == "" {
		return
	}
	for _, seat := range reads.Seats {
		if key := (tableSeat{table, seat.Seat}); seat.Status == "in" || seat.Status == "folded" {
			delete(d.misses, key)
		} else if d.hands[table] != reads.Hand {
			d.misses[key]++
		}
	}
	d.hands[table] = reads.Hand
}

func (d *deals) missed(table string, seat int) int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.misses[tableSeat{table, seat}]
}
