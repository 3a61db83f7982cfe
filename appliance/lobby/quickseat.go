package lobby

import (
	"cardroom/appliance/table"
	"cardroom/engine"
	"cardroom/engine/ledger"
)

// Place is a seat at a table.
type Place struct {
	Table string `json:"table"`
	Seat  int    `json:"seat"`
}

// appeal ranks the tables that Quick Seat may offer.
type appeal int

const (
	noRoom appeal = iota
	open
	withHumans
	ownSeat
)

// QuickSeat finds a player a place, and seats no one: their own seat, or else
// one at a table with humans, at any table with room, or at a new table.
func (l *Lobby) QuickSeat(player engine.Viewer) (Place, error) {
	l.quick.Lock()
	defer l.quick.Unlock()
	balance, err := l.store.Balance(ledger.User(player.Player))
	if err != nil {
		return Place{}, err
	}
	kind, _ := l.config.Load().Kinds.First(func(k engine.Kind) bool { return k.QuickBuyIn > 0 })
	place, best := Place{}, noRoom
	for _, t := range l.room.Tables() {
		offer := table.Ask(t, func(game engine.Hosting) engine.Offer { return game.Offer(player) })
		if rank := appealOf(offer, max(balance, kind.QuickBuyIn)); rank > best {
			place, best = Place{t.ID(), offer.Seat}, rank
		}
	}
	if t, err := l.room.Find(place.Table); best > noRoom && err == nil {
		t.NoteRequest(player) // or an empty table might close before they reach it
		return place, nil
	}
	t, err := l.Open(kind.Name, nil, player.Player)
	if err != nil {
		return Place{}, err
	}
	return Place{t.ID(), 1}, nil
}

func appealOf(offer engine.Offer, budget int64) appeal {
	switch {
	case offer.Own:
		return ownSeat
	case offer.Seat == 0, offer.MinBuyIn > budget: // a new table would suit them better
		return noRoom
	case offer.Company:
		return withHumans
	}
	return open
}
