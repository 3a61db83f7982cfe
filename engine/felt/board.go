package felt

import (
	"cmp"
	"slices"
	"time"

	"cardroom/engine/cards"
)

// layBoards returns the cards of each board. Those that came after the hand was
// decided are left out: the dealer is only showing what would have come.
func (e *explanation) layBoards(decided moment) (first, second []Dealt) {
	rules := e.Rules
	if rules.sharesAntenna() {
		e.board, e.second = e.splitRow(e.layBoard(Place{Role: Board}, nil, len(rules.turns()), decided, e.taken))
		return dealtOf(e.board), dealtOf(e.second)
	}
	e.board = e.layBoard(Place{Role: Board}, nil, BoardSize, decided, e.taken)
	first = dealtOf(e.board)
	if rules.TwoBoards {
		shared := e.board[:min(rules.Shared, len(e.board))]
		whole := e.layBoard(Place{Role: Board, Second: true}, shared, BoardSize, decided, e.taken|cards.SetOf(Cards(first)...))
		e.second = slices.DeleteFunc(whole, func(s *stay) bool { return !s.Place.Second })
	}
	return first, dealtOf(e.second)
}

func dealtOf(board []*stay) (dealt []Dealt) {
	for _, s := range board {
		dealt = append(dealt, Dealt{s.Card, s.Serial})
	}
	return dealt
}

// river returns when the last board card came, once there is no room for more.
func (e *explanation) river() moment {
	if len(e.board) < BoardSize || e.Rules.TwoBoards && e.Rules.Shared+len(e.second) < BoardSize {
		return 0
	}
	return slices.MaxFunc(slices.Concat(e.board, e.second), byArrival).First
}

// layBoard returns the cards at a board's antenna, in order, after those that it shares
// and up to a number. It leaves out those that are taken.
func (e *explanation) layBoard(place Place, shared []*stay, room int, decided moment, taken cards.Set) []*stay {
	board := e.Stays.where(func(s *stay) bool { return e.reaches(s.Place, place) && e.belongs(s) && !taken.Has(s.Card) })
	// With no pauses there was no time to pick the last board up, so if most of it is read again it is still there.
	repeated := e.Stays.where(func(s *stay) bool { return s.Place == place && s.Old && s.First != 0 && s.Visits == 0 })
	liesOn := len(repeated) >= flopSize && !e.timed() && !e.Betting.Open
	board = slices.DeleteFunc(board, func(s *stay) bool {
		held := s.Claim == final && !e.Stays.any(func(o *stay) bool { return o.Card == s.Card && o.atSeat() && o.Ruling >= removed })
		leftover := s.Old && (liesOn || s.First < e.dealingEnd || e.Began == 0 && !e.Tapped)
		early := s.First < e.Began-pause || e.Betting.Seats != 0 && (s.First < e.Began || e.Began == 0 && !e.Betting.Open)
		late := decided != 0 && s.First > decided
		return s.Ruling != entered && (held || leftover || early || late || s.onlyCrossed() && e.timed() && e.elapsed(s.Gone, pause/2))
	})
	slices.SortFunc(board, byArrival)
	board = e.withoutStrays(slices.Concat(shared, board))
	n := min(len(board), room)
	// The board is public, so a card that may be a hole card in flight is kept off it.
	inFlight := n > 0 && n != flopSize && board[n-1].Ruling != entered && e.mayBeInFlight(board[:n])
	lacking := slices.ContainsFunc(e.seats[:], func(held options) bool { return len(held) > 0 && len(held) < e.Rules.HoleCards() })
	switch {
	case n < flopSize && (inFlight || lacking):
		return nil
	case inFlight:
		return board[:n-1]
	}
	return board[:n]
}

// withoutStrays drops the cards that crossed the board, or were put down on it and taken up again.
func (e *explanation) withoutStrays(board []*stay) []*stay {
	if !e.timed() {
		return board
	}
	flops := e.Rules.flopsInARow()
	for n := 1; n < flopSize && n < len(board); n++ {
		// One or two cards are strays if they came during the dealing, or a whole flop follows after a pause.
		apart := board[n].First-board[n-1].First >= pause
		flop := len(board) >= n+flops*flopSize && board[n+flops*flopSize-1].First-board[n].First < time.Duration(flops)*roundTime
		flop = flop && (board[n-1].Gone != 0 || !e.Habits.removes(board[n-1].Place))
		if board[n-1].Ruling != entered && apart && (flop || board[n-1].First < e.dealingEnd) {
			return e.withoutStrays(board[n:])
		}
	}
	return slices.DeleteFunc(slices.Clone(board), func(s *stay) bool {
		// A card that was taken up in mid-hand, while the first stayed, was the bottom of the deck.
		// With two boards on one antenna, it may have been moved aside for the other's.
		layOn := (board[0].Gone == 0 || board[0].Gone > s.Gone+restTime) && (!s.Rested || !e.Rules.sharesAntenna())
		return s.Gone != 0 && s.Ruling != entered && (e.Over == 0 || s.Gone < e.Over) && layOn && e.elapsed(s.Gone, restTime)
	})
}

// mayBeInFlight reports whether a board's last card may be a hole card on its way
// to a seat: one has read it since, or hole cards came just before it.
func (e *explanation) mayBeInFlight(board []*stay) bool {
	n, last := len(board), board[len(board)-1]
	if next := e.Stays.next(last); next != nil && next.atSeat() && next.Came-last.First < Lag && !last.Rested && (n < BoardSize || last.onlyCrossed()) {
		return true
	}
	if n < flopSize && e.timed() && e.Began != 0 && e.Played == 0 && last.First-e.latestHoleCard < drawTime {
		return !e.elapsed(last.First, drawTime)
	}
	since := max(e.dealingEnd, last.First-drawTime)
	if n > 1 {
		since = max(since, board[n-2].First)
	}
	return e.surplusBetween(since, last.First) && !e.elapsed(last.First, restTime)
}

// tableCleared returns when the board was picked up, if it and every hand have been reported gone.
// A script needs no board: it is enough that every hand went after the dealing.
func (e *explanation) tableCleared() (at moment) {
	script := !e.timed() && len(e.board) == 0 && !e.Betting.Open
	if script && len(e.homes) >= 2*e.Rules.HoleCards() && !e.homes.any(func(o *option) bool { return o.Gone < e.latestHoleCard }) {
		return slices.MaxFunc(e.homes, func(a, b *option) int { return cmp.Compare(a.Gone, b.Gone) }).Gone
	}
	if len(e.board) < flopSize || !e.timed() || slices.ContainsFunc(e.board, func(s *stay) bool { return s.Gone == 0 }) ||
		e.homes.any(func(o *option) bool { return e.Stays.stillThere(o.stay) }) {
		return 0
	}
	return slices.MaxFunc(e.board, func(a, b *stay) int { return cmp.Compare(a.Gone, b.Gone) }).Gone
}
