package tournament

import "slices"

// at returns the players at a table.
func (t *Tournament) at(table int) []*Entrant {
	return t.where(func(e Entrant) bool { return e.Table == table })
}

// sitting returns who has a seat, or nil.
func (t *Tournament) sitting(p Position) *Entrant {
	if found := t.where(func(e Entrant) bool { return e.Position == p }); len(found) > 0 {
		return found[0]
	}
	return nil
}

// sizes returns how many sit at each table in play, starting with table 1.
func (t *Tournament) sizes() []int {
	sizes := make([]int, t.Tables)
	for _, e := range t.Entrants {
		if e.Table >= 1 && e.Table <= t.Tables {
			sizes[e.Table-1]++
		}
	}
	return sizes
}

// balanced reports whether no two tables differ by more than one player.
func (t *Tournament) balanced() bool {
	sizes := t.sizes()
	return slices.Max(sizes)-slices.Min(sizes) <= 1
}

func (t *Tournament) tablesNeeded() int {
	return (len(t.left()) + t.Settings.Seats - 1) / t.Settings.Seats
}

// drawSeats seats everyone who is left afresh, as evenly as can be.
func (s *step) drawSeats(tables int) {
	s.Tables = tables
	players := shuffled(s, s.left())
	for i, e := range players {
		e.Position = Position{Table: i%tables + 1, Seat: i/tables + 1}
	}
}

// seatLate seats a player who comes in during play, at a new table if the others are full.
func (s *step) seatLate(e *Entrant) {
	s.Tables = max(s.Tables, s.tablesNeeded())
	if e.Position = s.drawSeat(s.drawTable(slices.Min)); s.Settings.Play == Physical {
		s.balance() // on phones that waits for the hands in play
	}
}

// reseat calls the moves that are due once players have gone out.
func (s *step) reseat() {
	switch needed := s.tablesNeeded(); needed {
	case s.Tables:
	case 1:
		s.drawFinalTable()
	default:
		s.Tables = needed
		for _, e := range shuffled(s, s.where(func(e Entrant) bool { return e.Table > needed })) {
			s.move(e, s.drawSeat(s.drawTable(slices.Min)), Break)
		}
	}
	s.balance()
}

func (s *step) drawFinalTable() {
	s.Tables, s.Moves = 1, nil
	for i, e := range shuffled(s, s.left()) {
		s.move(e, Position{Table: 1, Seat: i + 1}, Final)
	}
}

// balance moves players from the largest tables to the smallest until they are even.
func (s *step) balance() {
	for !s.balanced() {
		from, to := s.drawTable(slices.Max), s.drawTable(slices.Min)
		s.move(s.drawMover(from), s.drawSeat(to), Balance)
	}
}

// drawTable draws one of the tables that have the chosen size, such as the least.
func (s *step) drawTable(choose func(sizes []int) int) int {
	sizes := s.sizes()
	chosen := choose(sizes)
	var tables []int
	for i, size := range sizes {
		if size == chosen {
			tables = append(tables, i+1)
		}
	}
	return drawn(s, tables)
}

// drawMover draws who leaves a table, since the place of a physical button is unknown.
func (s *step) drawMover(table int) *Entrant { return drawn(s, s.at(table)) }

// drawSeat draws one of a table's open seats.
func (s *step) drawSeat(table int) Position {
	var open []Position
	for seat := range s.Settings.Seats {
		if p := (Position{Table: table, Seat: seat + 1}); s.sitting(p) == nil {
			open = append(open, p)
		}
	}
	return drawn(s, open)
}

func drawn[T any](s *step, from []T) T { return from[s.env.Rand.IntN(len(from))] }

func shuffled[T any](s *step, all []T) []T {
	s.env.Rand.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}
