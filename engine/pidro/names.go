// Package pidro holds the rules of one hand of Pidro and of its scoring, for
// both rule sets. It knows nothing of tables, players or time.
package pidro

import (
	"fmt"
	"slices"
	"strings"
)

// Rules is one of the two rule sets.
type Rules uint8

// The rule sets.
const (
	House   Rules = iota // an open auction, an automatic rob, and any card may be led
	Finnish              // one round of bids, and only trumps are played
)

var rulesNames = []string{"house", "finnish"}

func (r Rules) String() string { return rulesNames[r] }

// MarshalText writes "house" or "finnish".
func (r Rules) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads "house" or "finnish".
func (r *Rules) UnmarshalText(text []byte) error { return parse(r, text, "rule set", rulesNames) }

// Seat is a place at the table.
type Seat uint8

// The seats, clockwise.
const (
	North Seat = iota
	East
	South
	West
	// Seats is how many there are: "for seat := range Seats" visits them all.
	Seats
)

// Left returns the next seat clockwise.
func (s Seat) Left() Seat { return (s + 1) % Seats }

// Partner returns the seat opposite.
func (s Seat) Partner() Seat { return (s + 2) % Seats }

// Team returns the seat's side.
func (s Seat) Team() Team { return Team(s % 2) }

var seatNames = []string{"north", "east", "south", "west"}

func (s Seat) String() string { return seatNames[s] }

// MarshalText writes the seat's name, such as "north".
func (s Seat) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the seat's name.
func (s *Seat) UnmarshalText(text []byte) error { return parse(s, text, "position", seatNames) }

// Team is a pair of partners.
type Team uint8

// The teams.
const (
	NorthSouth Team = iota
	EastWest
)

// Other returns the opposing team.
func (t Team) Other() Team { return 1 - t }

var teamNames = []string{"north_south", "east_west"}

func (t Team) String() string { return teamNames[t] }

// MarshalText writes "north_south" or "east_west".
func (t Team) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads the team's name.
func (t *Team) UnmarshalText(text []byte) error { return parse(t, text, "team", teamNames) }

// Phase is a stage of the game. A [Hand] rests only in Bidding, Declaring,
// SecondDeal (for the Finnish rob), Playing and HandComplete.
type Phase uint8

// The phases, in order.
const (
	DealerSelection Phase = iota
	Dealing
	Bidding
	Declaring
	Discarding
	SecondDeal
	Playing
	Scoring
	HandComplete
	Complete
)

var phaseNames = []string{
	"dealer_selection", "dealing", "bidding", "declaring", "discarding",
	"second_deal", "playing", "scoring", "hand_complete", "complete",
}

func (p Phase) String() string { return phaseNames[p] }

// MarshalText writes the phase's name, such as "second_deal".
func (p Phase) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads the phase's name.
func (p *Phase) UnmarshalText(text []byte) error { return parse(p, text, "phase", phaseNames) }

func parse[T ~uint8](into *T, text []byte, what string, names []string) error {
	i := slices.Index(names, string(text))
	if i < 0 {
		last := len(names) - 1
		return fmt.Errorf("%.24q is not a %s: use %s or %s", text, what, strings.Join(names[:last], ", "), names[last])
	}
	*into = T(i)
	return nil
}
