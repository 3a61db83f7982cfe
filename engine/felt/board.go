package felt

import (
	"cmp"
	"slices"

	"cardroom/engine/cards"
)

// layBoards returns the cards of each board. Those that came after the hand was
// decided are a rabbit hunt.
func (e *reading) layBoards(decided moment) (first, second []Dealt) {
	e.board = e.lay(Place{Role: Board}, decided, e.taken)
	first = dealtOf(e.board)
	if e.Rules.TwoBoards {
		e.second = e.lay(Place{Role: Board, Second: true}, decided, e.taken|setOf(first))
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
func (e *reading) river() moment {
	switch {
	case len(e.board) < BoardSize || e.Rules.TwoBoards && len(e.second) < BoardSize:
		return 0
	case e.Rules.TwoBoards:
		return max(e.board[BoardSize-1].First, e.second[BoardSize-1].First)
	}
	return e.board[BoardSize-1].First
}

func (e *reading) lay(place Place, decided moment, taken cards.Set) []*stay {
	board := e.Stays.where(func(s *stay) bool { return s.Place == place && e.ours(s) && !taken.Has(s.Card) })
	// With no pause in which to pick it up, a last board that is mostly read again is lying on.
	repeated := e.Stays.where(func(s *stay) bool { return s.Place == place && s.Old && s.First != 0 && s.Visits == 0 })
	liesOn := len(repeated) >= flopSize && !e.timed() && !e.Betting.Open
	board = slices.DeleteFunc(board, func(s *stay) bool {
		held := s.Claim == final && !e.Stays.any(func(o *stay) bool { return o.Card == s.Card && o.atSeat() && o.Word >= lifted })
		leftover := s.Old && (liesOn || s.First < e.dealt || e.Began == 0 && !e.Tapped)
		early := s.First < e.Began-pause || e.Betting.Seats != 0 && (s.First < e.Began || e.Began == 0 && !e.Betting.Open)
		late := decided != 0 && s.First > decided
		return s.Word != entered && (held || leftover || early || late || s.passed() && e.timed() && e.after(s.Gone, pause/2))
	})
	slices.SortFunc(board, byArrival)
	board = e.withoutStrays(board)
	n := min(len(board), BoardSize)
	// The board is public, so a card that may be a hole card in flight is kept off it.
	inFlight := n > 0 && n != flopSize && board[n-1].Word != entered && e.mayBeInFlight(board[:n])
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
func (e *reading) withoutStrays(board []*stay) []*stay {
	if !e.timed() {
		return board
	}
	for n := 1; n < flopSize && n < len(board); n++ {
		// One or two cards are strays if they came during the dealing, or a whole flop follows after a pause.
		apart := board[n].First-board[n-1].First >= pause
		flop := len(board) >= n+flopSize && board[n+flopSize-1].First-board[n].First < roundTime
		flop = flop && (board[n-1].Gone != 0 || !e.Habits.removes(board[n-1].Place))
		if board[n-1].Word != entered && apart && (flop || board[n-1].First < e.dealt) {
			return e.withoutStrays(board[n:])
		}
	}
	return slices.DeleteFunc(slices.Clone(board), func(s *stay) bool {
		// A card that was taken up in mid-hand, while the first lay on, was the stub.
		layOn := board[0].Gone == 0 || board[0].Gone > s.Gone+restTime
		return s.Gone != 0 && s.Word != entered && (e.Over == 0 || s.Gone < e.Over) && layOn && e.after(s.Gone, restTime)
	})
}

// mayBeInFlight reports whether a board's last card may be a hole card on its way
// to a seat: one has read it since, or hole cards came just before it.
func (e *reading) mayBeInFlight(board []*stay) bool {
	n, last := len(board), board[len(board)-1]
	if next := e.Stays.next(last); next != nil && next.atSeat() && next.Came-last.First < lag && !last.Rested && (n < BoardSize || last.passed()) {
		return true
	}
	if n < flopSize && e.timed() && e.Began != 0 && e.Played == 0 && last.First-e.latest < drawTime {
		return !e.after(last.First, drawTime)
	}
	since := max(e.dealt, last.First-drawTime)
	if n > 1 {
		since = max(since, board[n-2].First)
	}
	return e.surplusBetween(since, last.First) && !e.after(last.First, restTime)
}

// tableCleared returns when the board was picked up, if it and every hand have been reported gone.
// A script needs no board: it is enough that every hand went after the dealing.
func (e *reading) tableCleared() (at moment) {
	if !e.timed() && len(e.board) == 0 && !e.Betting.Open && len(e.homes) >= 2*e.Rules.HoleCards() && !e.homes.any(func(o *option) bool { return o.Gone < e.latest }) {
		return slices.MaxFunc(e.homes, func(a, b *option) int { return cmp.Compare(a.Gone, b.Gone) }).Gone
	}
	if len(e.board) < flopSize || !e.timed() || slices.ContainsFunc(e.board, func(s *stay) bool { return s.Gone == 0 }) ||
		e.homes.any(func(o *option) bool { return e.Stays.lies(o.stay) }) {
		return 0
	}
	return slices.MaxFunc(e.board, func(a, b *stay) int { return cmp.Compare(a.Gone, b.Gone) }).Gone
}
