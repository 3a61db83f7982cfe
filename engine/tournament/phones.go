package tournament

import (
	"fmt"
	"slices"
	"time"

	"cardroom/engine"
	"cardroom/engine/poker"
	"cardroom/engine/poker/lineup"
)

// On phones the tables deal and the tournament directs. It lends each table its players for
// one hand, and makes every bust-out and move while the table that they leave is waiting.

// receive takes a letter from a table. One from a table that the tournament has left is too late to count.
func (s *step) receive(letter engine.Letter) error {
	switch table := s.venueAt(letter.From); {
	case table == 0:
	case letter.Subject == engine.Farewell:
		s.loseVenue(table)
	case letter.Subject == lineup.SubjectReport:
		var report lineup.Report
		if err := letter.Decode(&report); err != nil {
			return err
		}
		return s.takeReport(table, report)
	}
	return nil
}

func (s *step) takeReport(table int, report lineup.Report) error {
	v := &s.Venues[table-1]
	var made int64
	for _, change := range report.Changes {
		e := s.entrant(change.Player)
		if e == nil || e.Table != table || e.Stack+change.Chips < 0 {
			return fmt.Errorf("table %s reports %d chips for %s, who does not have them there", v.ID, change.Chips, change.Player)
		}
		if e.Stack+change.Chips == 0 {
			s.Falls = append(s.Falls, Fall{Player: e.Player, Stack: e.Stack})
		}
		e.Stack, made = e.Stack+change.Chips, made+change.Chips
	}
	if made != 0 || !v.Lent {
		return fmt.Errorf("table %s reports out of turn, or %d chips from nowhere", v.ID, made)
	}
	v.Settled, v.Lent, v.BigBlind = v.Settled+1, false, report.BigBlind
	return nil
}

// direct does all that has become due at the tables.
func (s *step) direct() {
	if s.Settings.Play != Phones {
		s.findVenues()
		return
	}
	// Hand for hand, nothing is decided until every table has finished.
	if s.inPlay() && !s.awaitsTables() {
		s.bustFallen()
	}
	if s.inPlay() && !s.awaitsTables() {
		s.findVenues()
		s.reseatIdle()
	}
	s.findVenues()
	s.lend()
	s.Clock.Held = s.onBreak() && s.handsInPlay()
}

func (t *Tournament) handForHand() bool { return t.onBubble() && t.Tables > 1 }

func (t *Tournament) awaitsTables() bool { return t.handForHand() && t.handsInPlay() }

// bustFallen puts out those who have lost their chips, and have not bought more meanwhile.
func (s *step) bustFallen() {
	falls := slices.DeleteFunc(s.Falls, func(f Fall) bool { return s.entrant(f.Player).Stack > 0 })
	if s.Falls = nil; len(falls) == 0 {
		return
	}
	var names []string
	for _, fall := range falls {
		names = append(names, s.entrant(fall.Player).Name)
	}
	s.eliminate(falls)
	s.tell("bust", engine.Say("tournament.log.out", "names", names, "count", len(names)))
	s.crownWinner()
}

// reseatIdle is [step.reseat] for those whose tables are between hands. The rest follow when theirs are.
func (s *step) reseatIdle() {
	if s.tablesNeeded() == 1 {
		if s.Tables > 1 && !s.handsInPlay() {
			s.drawFinalTable()
			s.Venues[0].BigBlind = 0
			s.Venues[0].Draws++
		}
		return
	}
	for s.Tables > s.tablesNeeded() {
		if s.lent(s.Tables) {
			return // balancing would only move players to a table that is about to break
		}
		s.Tables--
		for _, e := range shuffled(s, s.at(s.Tables+1)) {
			s.move(e, s.seatDueBigBlind(s.drawTable(slices.Min)), Break)
		}
	}
	for !s.balanced() {
		from := s.largestIdle()
		if from == 0 {
			return
		}
		s.move(s.dueBigBlind(from), s.seatDueBigBlind(s.drawTable(slices.Min)), Balance)
	}
}

// largestIdle returns one of the largest tables that is between hands, or 0.
func (t *Tournament) largestIdle() int {
	sizes := t.sizes()
	for i, size := range sizes {
		if size == slices.Max(sizes) && !t.lent(i+1) {
			return i + 1
		}
	}
	return 0
}

// blindOrder returns a table's seats in the order in which the big blind will reach them.
// The last of them is due the small blind.
func (t *Tournament) blindOrder(table int) (seats []Position) {
	last := t.Venues[table-1].BigBlind
	if players := t.at(table); last == 0 && len(players) > 1 {
		last = firstSmallBlind(players)
	}
	for i := range t.Settings.Seats {
		seats = append(seats, Position{Table: table, Seat: (last+i)%t.Settings.Seats + 1})
	}
	return seats
}

// firstSmallBlind returns its seat in a table's first hand, which has the button in the lowest seat.
func firstSmallBlind(players []*Entrant) int {
	slices.SortFunc(players, func(a, b *Entrant) int { return a.Seat - b.Seat })
	if len(players) == poker.MinPlayers {
		return players[0].Seat
	}
	return players[1].Seat
}

func (t *Tournament) dueBigBlind(table int) *Entrant {
	seats := t.blindOrder(table)
	return t.sitting(seats[slices.IndexFunc(seats, func(p Position) bool { return t.sitting(p) != nil })])
}

// seatDueBigBlind returns the open seat that the big blind reaches soonest.
func (t *Tournament) seatDueBigBlind(table int) Position {
	seats := t.blindOrder(table)
	return seats[slices.IndexFunc(seats, func(p Position) bool { return t.sitting(p) == nil })]
}

// hold says why a table is not to begin a hand, or is empty.
func (t *Tournament) hold(table int) lineup.Hold {
	switch needed := t.tablesNeeded(); {
	case t.Status == Paused:
		return lineup.Paused
	case t.onBreak():
		return lineup.Break
	case t.Settings.Play == Physical:
	case t.awaitsTables() && !t.lent(table):
		return lineup.HandForHand
	case table > needed, needed == 1 && t.Tables > 1, len(t.at(table)) < poker.MinPlayers, t.misplaced(table):
		return lineup.Seating
	}
	return ""
}

// lend lets each table that is waiting deal one hand, unless something holds it.
func (s *step) lend() {
	var free []int // all are judged first, since hand for hand the first to be lent would hold the rest
	for i, v := range s.Venues {
		if !v.Lent && s.hold(i+1) == "" {
			free = append(free, i+1)
		}
	}
	for _, table := range free {
		next := s.dueBigBlind(table).Seat
		s.Venues[table-1].Lent, s.Venues[table-1].BigBlind = true, next
	}
}

// outdateUndos forgets the events that can no longer be taken back: those that changed a player
// whose chips may be in a pot, or any player once a table has reported. All before them go too.
func (s *step) outdateUndos(reported bool) {
	for i, undo := range slices.Backward(s.Undos) {
		for n, e := range s.Entrants {
			if _, changed := undo.Entrants[n]; (changed || n >= undo.Entries) && (reported || s.lent(e.Table)) || reported && s.Status == Finished {
				s.Undos = s.Undos[i+1:]
				return
			}
		}
		if reported {
			s.Undos[i].Tables, s.Undos[i].Moves = s.Tables, s.Moves
		}
	}
}

// A large field's frame goes whole to every phone, so new stacks alone are shown only so often.
const (
	largeField   = 40
	recountEvery = 15 * time.Second
)

// onlyRecounted reports whether a table's report has changed nothing that the screens need at once.
func (s *step) onlyRecounted() bool {
	was := s.before
	return len(s.left()) > largeField && s.env.Clock-s.shown < recountEvery && s.handsInPlay() &&
		len(s.out.Events) == 0 && s.LastMove == was.LastMove && slices.EqualFunc(s.Venues, was.Venues, func(a, b Venue) bool { return a.ID == b.ID })
}
