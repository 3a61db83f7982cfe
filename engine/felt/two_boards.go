package felt

import (
	"slices"

	"cardroom/engine/cards"
)

// With two boards on one antenna, only the order of dealing says which board a card is on.

func (r Rules) sharesAntenna() bool { return r.TwoBoards && r.OneAntenna }

// flopsInARow returns how many flops come to one antenna, one straight after the other.
func (r Rules) flopsInARow() int {
	if r.sharesAntenna() && !r.SecondRun {
		return 2
	}
	return 1
}

// turns says, for each card in the order of dealing, whether it goes to the second board.
func (r Rules) turns() []bool {
	if r.SecondRun {
		return append(make([]bool, BoardSize), slices.Repeat([]bool{true}, BoardSize-r.Shared)...)
	}
	return []bool{false, false, false, true, true, true, false, true, false, true}
}

// splitRow deals the one antenna's cards out to the two boards. A card that the dealer
// entered takes the latest turn of its board, and moves the reads since then on by one.
func (e *explanation) splitRow(row []*stay) (first, second []*stay) {
	turns := e.Rules.turns()
	laid := make([]*stay, len(turns))
	for at, s := range slices.Backward(row) {
		best := -1
		for i, toSecond := range turns {
			if laid[i] != nil && i <= at { // a card that was entered since has moved this one on
				at++
			} else if s.Ruling == entered && laid[i] == nil && toSecond == s.Place.Second && (best < 0 || i <= at) {
				best = i
			}
		}
		if best >= 0 {
			laid[best] = s
		}
	}
	read := slices.DeleteFunc(slices.Clone(row), func(s *stay) bool { return s.Ruling == entered })
	for i, s := range laid {
		if s == nil && len(read) > 0 {
			s, read = read[0], read[1:]
		}
		switch {
		case s == nil:
		case turns[i]:
			second = append(second, s)
		default:
			first = append(first, s)
		}
	}
	return first, second
}

// reaches reports whether an antenna's reads may be of cards at a place.
func (r *dealReads) reaches(antenna, place Place) bool {
	return antenna == place || r.Rules.sharesAntenna() && antenna.Role == Board && place.Role == Board
}

// boardLen counts a board's cards, with those that it shares.
func (r *dealReads) boardLen(at Place) int {
	if at.Second {
		return min(r.Rules.Shared, len(r.Deal.Board)) + len(r.Deal.Second)
	}
	return len(r.Deal.Board)
}

// full reports whether a board's antenna has no more cards to come.
func (r *dealReads) full(at Place) bool {
	if r.Rules.sharesAntenna() {
		return len(r.Deal.Board)+len(r.Deal.Second) == len(r.Rules.turns())
	}
	return r.boardLen(at) == BoardSize
}

// Full reports whether a board has no room for another card.
func (f Follower) Full(board Place) bool { return f.Current.full(board) }

// gapLeft returns when the board card came that the dealer has just removed, or zero. With two
// boards the card that replaces it takes its turn, since that says which board has it.
func (r *dealReads) gapLeft(board Place) moment {
	if !r.Rules.TwoBoards || board.Role != Board || len(r.Done) == 0 {
		return 0
	}
	last := r.Done[len(r.Done)-1]
	for _, s := range r.Stays.where(func(s *stay) bool { return last.Cards == cards.SetOf(s.Card) && r.reaches(s.Place, board) }) {
		if last.Event == RemoveCard && last.Place == board {
			return s.First
		}
	}
	return 0
}
