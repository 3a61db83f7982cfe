package config

import (
	"testing"

	"cardroom/engine/felt"
)

func TestAntennasShareSeatsRefineDevicesAndTakeFreeSeats(t *testing.T) {
	c := mustParse(t, `
tables:
  - antennas:
      - {device: a, role: player}
      - {device: b, pair: 1, seat: 1}
      - {device: b, pair: 2, seat: 1, name: Ann}
      - {device: c, role: board}
      - {device: c, pair: 6, role: muck}
      - {device: d, name: Bo}
`)
	same(t, c.Tables[0].Antennas, []Antenna{
		{Device: "a", Role: felt.Player, Seat: 2},
		{Device: "b", Pair: new(1), Role: felt.Player, Seat: 1, Name: "Ann"},
		{Device: "b", Pair: new(2), Role: felt.Player, Seat: 1, Name: "Ann"},
		{Device: "c", Role: felt.Board},
		{Device: "c", Pair: new(6), Role: felt.Muck},
		{Device: "d", Role: felt.Player, Seat: 3, Name: "Bo"},
	})
}

func TestAHoldemTableFillsInItsSeatsAndBlinds(t *testing.T) {
	for fields, want := range map[string]string{
		"":                                 "6 seats, blinds 1/2",
		"small_blind: 25":                  "6 seats, blinds 25/50",
		"big_blind: 10, seats: 2":          "2 seats, blinds 5/10",
		"big_blind: 1":                     "6 seats, blinds 1/1",
		"antennas: [{device: a, seat: 9}]": "9 seats, blinds 1/2",
	} {
		table := mustParse(t, "tables: [{game: holdem, "+fields+"}]").Tables[0]
		if got := table.Settings.Summary(); got != want {
			t.Errorf("with %q the seats and blinds are %v, want %v", fields, got, want)
		}
	}
}
