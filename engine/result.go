package engine

import "time"

// Result is how a tournament ended, as the league counts it.
type Result struct {
	Name  string
	Game  string // the [Kind.Name] of what was played
	Ended time.Time
	// Entrants is the size of the field. A pair is one entrant.
	Entrants int
	// Placings has a row for each member who played. A Result without any
	// withdraws the one before it.
	Placings []Placing
}

// Placing is how one member did in a tournament.
type Placing struct {
	Player string
	Place  int // from 1. Entrants who tie, and the two of a pair, have the same
	// Paid is their buy-in, rebuys and add-on. The league takes Paid and Prize out
	// of the nights' results, which leaves the cash games.
	Paid, Prize int64
}
