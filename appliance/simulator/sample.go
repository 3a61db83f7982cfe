package simulator

import (
	"fmt"
	"slices"

	"cardroom/appliance/config"
	"cardroom/appliance/games"
	"cardroom/appliance/tag"
	"cardroom/engine/cards"
	"cardroom/engine/felt"
	"cardroom/engine/pidro"
)

// SampleRoom makes up two decks and a live table, "main", with a reader for each
// seat, the board and the muck. The number of seats is kept between 2 and 10.
func SampleRoom(seats int) ([]config.Deck, config.Table) {
	names := playerNames()
	table := config.Default(games.All()).NewTable("main", games.Live())
	for i, name := range names[:min(max(seats, 2), len(names))] {
		table.Antennas = append(table.Antennas,
			config.Antenna{Device: fmt.Sprintf("seat-%d", i+1), Role: felt.Player, Seat: i + 1, Name: name})
	}
	table.Antennas = append(table.Antennas,
		config.Antenna{Device: "board-1", Role: felt.Board},
		config.Antenna{Device: "muck-1", Role: felt.Muck})
	return []config.Deck{sampleDeck(config.MainDeck, 1), sampleDeck("red", 2)}, table
}

// SampleHoldemTable makes up a Hold'em table for six that is dealt by hand, with
// readers of its own. It can share the decks of [SampleRoom].
func SampleHoldemTable(id string) config.Table {
	_, live := SampleRoom(6)
	table := config.Default(games.All()).NewTable(id, games.Holdem())
	for _, a := range live.Antennas {
		a.Device, a.Name = id+"-"+a.Device, ""
		table.Antennas = append(table.Antennas, a)
	}
	return table
}

// SamplePidroRoom makes up two decks and a Pidro table, "main", with a reader for each seat and perhaps the muck.
func SamplePidroRoom(muck bool) ([]config.Deck, config.Table) {
	decks, live := SampleRoom(int(pidro.Seats))
	table := config.Default(games.All()).NewTable(live.ID, games.Pidro())
	table.Antennas = slices.DeleteFunc(live.Antennas, func(a config.Antenna) bool { return a.Role == felt.Board || a.Role == felt.Muck && !muck })
	return decks, table
}

// WithSecondBoard returns a sample table with a reader for a second board.
func WithSecondBoard(table config.Table) config.Table {
	table.Antennas = append(slices.Clip(table.Antennas), config.Antenna{Device: table.ID + "-board-2", Role: felt.Board, Board: 2})
	return table
}

func playerNames() [felt.MaxSeats]string {
	return [...]string{"Ana", "Ben", "Chloe", "Dev", "Elif", "Finn", "Grace", "Hugo", "Iris", "Jun"}
}

// sampleDeck gives each card a seven-byte UID like those of NXP's tags.
func sampleDeck(name string, batch byte) config.Deck {
	deck := config.Deck{Name: name, Cards: map[tag.UID]cards.Card{}}
	for card := range cards.Pack.All() {
		deck.Cards[tag.UID(fmt.Sprintf("04%02x%02xca5d6b80", byte(card), batch))] = card
	}
	return deck
}
