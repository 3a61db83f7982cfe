package tournament

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"cardroom/engine"
	"cardroom/engine/poker"
	"cardroom/engine/poker/lineup"
)

// Venue is the table of the room at which one of the tournament's tables is played.
type Venue struct {
	// ID is empty for a table that has real chips and no antennas.
	ID string `json:"id,omitempty"`
	// Featured says that it is the room's table with antennas, and not one that the tournament opened.
	Featured bool `json:"featured,omitempty"`
	// Settled counts its reports, and Lent says that it owes one, so its players must stay.
	Settled int  `json:"settled,omitempty"`
	Lent    bool `json:"lent,omitempty"`
	// BigBlind is the seat that has it in the hand in play, or else had it last.
	BigBlind int `json:"big_blind,omitempty"`
	// Draws counts the times that its seats have been drawn afresh.
	Draws int `json:"draws,omitempty"`
}

// venueAt returns the number of the table that is played at one of the room's, or 0.
func (t *Tournament) venueAt(id string) int {
	return 1 + slices.IndexFunc(t.Venues, func(v Venue) bool { return v.ID == id })
}

func (t *Tournament) lent(table int) bool {
	return table >= 1 && table <= len(t.Venues) && t.Venues[table-1].Lent
}

func (t *Tournament) handsInPlay() bool {
	return slices.ContainsFunc(t.Venues, func(v Venue) bool { return v.Lent })
}

// misplaced reports whether a table is to go to the antennas, or come away from them.
func (t *Tournament) misplaced(table int) bool {
	v := t.Venues[table-1]
	if table == t.featuredTable() {
		return v.ID != t.Feature.At
	}
	return v.Featured
}

// findVenues gives each table in play its venue. One that changes does so between hands.
func (s *step) findVenues() {
	s.Venues = append(s.Venues, make([]Venue, s.Tables)...)[:s.Tables]
	for i, v := range s.Venues {
		if v.Featured && !v.Lent && s.misplaced(i+1) {
			s.Venues[i] = Venue{}
		}
	}
	if table := s.featuredTable(); table != 0 && !s.lent(table) && s.venueAt(s.Feature.At) == 0 {
		s.Venues[table-1] = Venue{ID: s.Feature.At, Featured: true}
	}
	for i, v := range s.Venues {
		if v.ID == "" && s.Settings.Play == Phones {
			s.Opened++
			s.Venues[i].ID = fmt.Sprint(s.ID, "-", s.Opened)
		}
	}
}

// loseVenue takes in that a table of the room has gone, been voided or turned the tournament
// down. Its players go on at a new one, with their stacks from before any hand in play.
func (s *step) loseVenue(table int) {
	if s.Venues[table-1].Featured {
		s.tell("feature_lost", engine.Say("tournament.log.feature_lost", "at", s.Venues[table-1].ID))
		s.Feature = Feature{}
	} else {
		s.tell("table_lost", engine.Say("tournament.log.table_lost", "table", table))
	}
	s.Venues[table-1] = Venue{}
}

// order returns what a table should be.
func (t *Tournament) order(table int) lineup.Order {
	blinds, v := t.showBlinds(t.blindsLevel()), t.Venues[table-1]
	order := lineup.Order{
		Name: t.Settings.Name, Table: table, Seats: t.Settings.Seats, Game: t.Settings.PokerGame(), Level: blinds.Number,
		Stakes: poker.Stakes{
			SmallBlind: blinds.SmallBlind, BigBlind: blinds.BigBlind, Ante: blinds.Ante + blinds.BigBlindAnte, BigBlindAnte: blinds.BigBlindAnte > 0,
		},
		Draw: v.Draws, Physical: t.Settings.Play == Physical, Settled: v.Settled, Lent: v.Lent, Hold: t.hold(table),
	}
	for _, e := range t.at(table) {
		order.Players = append(order.Players, lineup.Player{Seat: e.Seat, ID: e.Player, Name: e.Name, Stack: e.Stack, Guest: e.Guest})
	}
	return order
}

// writeToVenues tells each table of the room what has changed for it since an earlier state.
// Those that give a player to another are told first, so that nobody is ever seen at two tables.
func (s *step) writeToVenues(was *Tournament) {
	var giving, rest []engine.Letter
	for i, v := range was.Venues {
		if v.ID != "" && s.venueAt(v.ID) != i+1 {
			s.out.Letters = append(s.out.Letters, engine.Letter{To: v.ID, Subject: engine.Farewell})
		}
	}
	for i, v := range s.Venues {
		if v.ID == "" {
			continue
		}
		order, known := s.order(i+1), was.venueAt(v.ID) == i+1
		var old lineup.Order
		if known {
			old = was.order(i + 1)
		}
		if reflect.DeepEqual(order, old) {
			continue
		}
		letter := engine.Write(v.ID, lineup.SubjectOrder, order)
		if !known && !v.Featured {
			letter.Opens = s.tableSettings(i + 1)
		}
		moved := func(p lineup.Player) bool { e := s.entrant(p.ID); return e != nil && e.Table != 0 && e.Table != i+1 }
		if slices.ContainsFunc(old.Players, moved) {
			giving = append(giving, letter)
		} else {
			rest = append(rest, letter)
		}
	}
	s.out.Letters = slices.Concat(s.out.Letters, giving, rest)
}

// tableSettings returns those of a table that the tournament opens. Its orders say the rest.
func (t *Tournament) tableSettings(table int) engine.Values {
	game, _ := json.Marshal(t.Settings.Game) // text always encodes
	name, _ := json.Marshal(fmt.Sprint(t.Settings.Name, " · ", table))
	return engine.Values{"game": game, "name": name}
}
