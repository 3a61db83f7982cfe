package poker

import (
	"cardroom/engine"
	"cardroom/engine/cards"
)

// Street is a round of betting.
type Street string

// The streets.
const (
	Preflop Street = "preflop"
	Flop    Street = "flop"
	Turn    Street = "turn"
	River   Street = "river"
)

// BoardSize is the number of cards on a whole board.
const BoardSize = 5

// StreetOf returns the street that a board of so many cards has reached.
func StreetOf(boardSize int) Street {
	return [...]Street{Preflop, Preflop, Preflop, Flop, Turn, River}[min(boardSize, BoardSize)]
}

// BoardSize returns how many cards the board has on the street.
func (s Street) BoardSize() int { return map[Street]int{Flop: 3, Turn: 4, River: BoardSize}[s] }

// Announce says which cards the flop, the turn or the river has brought to the first board or the second.
func (s Street) Announce(second bool, dealt ...cards.Card) engine.Message {
	if second {
		return engine.Say("poker.dealt_second."+string(s), "cards", cards.Spell(dealt...))
	}
	return engine.Say("poker.dealt."+string(s), "cards", cards.Spell(dealt...))
}
