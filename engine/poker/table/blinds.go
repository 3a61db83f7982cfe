package table

import (
	"cmp"
	"slices"

	"cardroom/engine/poker"
)

// maxAbsentees is how many of those who have left a table it remembers.
const maxAbsentees = 50

// blinds says which seats have the button and the blinds in one hand. The
// button's and the small blind's may be empty. All are 0 before the first hand.
type blinds struct {
	Button     int `json:"button"`
	SmallBlind int `json:"small_blind,omitempty"` // 0 too in older snapshots
	BigBlind   int `json:"big_blind"`
	// The players who posted, so that a change of seat does not have them post
	// again. SmallBy is empty if nobody did.
	SmallBy string `json:"small_by,omitempty"`
	BigBy   string `json:"big_by,omitempty"`
}

// absentee is someone who has left. The big blind goes on passing the seat that
// they had, so that coming back is like sitting in again.
type absentee struct {
	PlayerID    string `json:"player_id"`
	Seat        int    `json:"seat"`
	MissedBlind bool   `json:"missed_blind,omitempty"`
	Stack       int64  `json:"stack,omitempty"` // that they left with
}

// lineUp returns the seats for the next hand, clockwise from the button's left,
// or nil if there can be no hand. Bots never play among themselves. A player whom
// the big blind has passed waits for it, unless there is no game without them.
func (t *table) lineUp() []seat { return t.lineUpOf(t.Seats) }

// lineUpOf is [table.lineUp] if only these seats may play.
func (t *table) lineUpOf(seats []seat) []seat {
	ready := slices.DeleteFunc(slices.Clone(seats), func(s seat) bool { return !s.ready() })
	if !makesGame(ready) || !t.mayDeal() {
		return nil
	}
	if t.inTournament() {
		ready = t.withoutNewcomers(ready)
	}
	big := t.blindsFor(ready).BigBlind
	if paid := slices.DeleteFunc(slices.Clone(ready), func(s seat) bool { return s.MissedBlind && s.Seat != big }); makesGame(paid) && !t.Physical {
		ready = paid
	}
	return leftOf(t.blindsFor(ready).Button, ready)
}

func makesGame(seats []seat) bool {
	return len(seats) >= 2 && slices.ContainsFunc(seats, func(s seat) bool { return !s.isBot() })
}

// blindsFor returns the next hand's button and blinds, if these seats play it.
//
// The big blind moves on by one player. The small blind takes its last seat, and
// the button the small blind's, whoever is or is not there. So no coming or going
// lets anyone off a blind, or has them post it twice running.
func (t *table) blindsFor(line []seat) blinds {
	last := t.blinds
	if last.BigBlind == 0 || t.NextButton != 0 { // the first hand's button is the lowest seat
		line = leftOf(max(t.NextButton-1, 0), line)
		last = blinds{SmallBlind: line[0].Seat, BigBlind: line[min(1, len(line)-2)].Seat}
	}
	line = leftOf(last.BigBlind, line)
	i := slices.IndexFunc(line, func(s seat) bool { return s.PlayerID != last.BigBy })
	next := blinds{Button: last.SmallBlind, SmallBlind: last.BigBlind, BigBlind: line[i].Seat, BigBy: line[i].PlayerID}
	if len(line) == 2 { // heads-up, the button has the small blind
		other := line[1-i]
		next.Button, next.SmallBlind, next.SmallBy = other.Seat, other.Seat, other.PlayerID
		return next
	}
	if behind := line[len(line)-1]; behind.Seat == next.SmallBlind {
		line = line[:len(line)-1]
		if behind.PlayerID != last.SmallBy {
			next.SmallBy = behind.PlayerID
		}
	}
	// When a heads-up game grows, the big blind may reach or pass the seat that is
	// due the button.
	if next.Button == 0 || !between(next.BigBlind, next.Button, next.SmallBlind) {
		next.Button = line[len(line)-1].Seat
	}
	return next
}

// distance counts the places from one seat clockwise to another, which is a whole
// round if they are the same.
func distance(from, to int) int { return (to-from+poker.MaxPlayers-1)%poker.MaxPlayers + 1 }

// between reports whether a seat comes after one seat and before another, clockwise.
func between(from, seat, to int) bool { return distance(from, seat) < distance(from, to) }

// leftOf returns the seats clockwise, starting with the first after a seat.
func leftOf(number int, seats []seat) []seat {
	seats = slices.Clone(seats)
	slices.SortFunc(seats, func(a, b seat) int { return cmp.Compare(distance(number, a.Seat), distance(number, b.Seat)) })
	return seats
}

// moveBlinds passes the button and the blinds on for a new deal.
func (s *step) moveBlinds(d *Deal) {
	from, to := s.BigBlind, d.Blinds.BigBlind
	passed := func(seat int) bool { return from != 0 && (seat == to || between(from, seat, to)) }
	for i := range s.Seats {
		own := &s.Seats[i]
		_, dealt := d.position(own.Sitter)
		own.MissedBlind = !dealt && (own.MissedBlind || !own.ready() && passed(own.Seat))
	}
	for i, gone := range s.Absentees {
		s.Absentees[i].MissedBlind = gone.MissedBlind || passed(gone.Seat)
	}
	s.blinds, s.NextButton = d.Blinds, 0
}

// noteAbsence remembers where a human stood with the big blind. A table that has
// emptied has no game to come back to, and forgets everyone.
func (s *step) noteAbsence(gone seat) {
	switch {
	case len(s.Seats) == 0:
		s.Absentees = nil
	case !gone.isBot():
		s.Absentees = append(s.Absentees[max(0, len(s.Absentees)+1-maxAbsentees):], absentee{gone.PlayerID, gone.Seat, gone.MissedBlind, gone.Stack})
	}
}

// takeBack forgets that someone has left, and reports whether they must wait for
// the big blind: it passed while they were away, or their new seat lets another
// player post it before them.
func (s *step) takeBack(who Sitter) (missedBlind bool) {
	i := slices.IndexFunc(s.Absentees, func(a absentee) bool { return a.PlayerID == who.PlayerID })
	if i < 0 {
		return false
	}
	was := s.Absentees[i]
	s.Absentees = slices.Delete(s.Absentees, i, i+1)
	overtakes := func(other seat) bool {
		return other.ready() && !between(s.BigBlind, other.Seat, was.Seat) && between(s.BigBlind, other.Seat, who.Seat)
	}
	return was.MissedBlind || s.BigBlind != 0 && s.find(overtakes) != nil
}

// waitsForBlind reports whether a seat is kept out of the next hand only because
// the big blind has passed it.
func (t *table) waitsForBlind(s seat) bool {
	if !s.MissedBlind || !s.ready() {
		return false
	}
	line := t.lineUp()
	return line != nil && !slices.ContainsFunc(line, func(in seat) bool { return in.Seat == s.Seat })
}

// blindPositions returns who posts the blinds in a deal. The small blind may be
// [poker.Nobody].
func (d *Deal) blindPositions() (small, big int) {
	if d.Blinds == (blinds{}) {
		return poker.Blinds(len(d.Players))
	}
	of := func(player string) int {
		return slices.IndexFunc(d.Players, func(p Player) bool { return p.PlayerID == player })
	}
	return of(d.Blinds.SmallBy), of(d.Blinds.BigBy)
}

// button returns the seat of a deal's button.
func (d *Deal) button() int { return cmp.Or(d.Blinds.Button, d.Players[len(d.Players)-1].Seat) }
