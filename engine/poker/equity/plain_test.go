package equity

import (
	"math/rand/v2"

	"cardroom/engine/cards"
)

// plainExact is the obvious way to compute equity: deal every board and
// evaluate every hand on it. It is the reference for both truth and speed.
func plainExact(spot Spot) Result {
	n := len(spot.Hands)
	r := Result{Wins: make([]int64, n), Ties: make([]int64, n), Equity: make([]float64, n)}
	left := cards.Pack &^ spot.Board &^ spot.Dead
	for _, hand := range spot.Hands {
		left &^= hand
	}
	values := make([]Value, n)
	eachBoard(spot.Board, left.Cards(), 5-spot.Board.Len(), func(board cards.Set) {
		best, winners := Value(0), 0
		for i, hand := range spot.Hands {
			values[i] = Evaluate(hand | board)
			if values[i] > best {
				best, winners = values[i], 1
			} else if values[i] == best {
				winners++
			}
		}
		r.Boards++
		for i, v := range values {
			if v == best && winners == 1 {
				r.Wins[i]++
			} else if v == best {
				r.Ties[i]++
				r.Equity[i] += 1 / float64(winners)
			}
		}
	})
	for i := range r.Equity {
		r.Equity[i] = (r.Equity[i] + float64(r.Wins[i])) / float64(r.Boards)
	}
	return r
}

// eachBoard visits board with every choice of n more cards from deck.
func eachBoard(board cards.Set, deck []cards.Card, n int, visit func(cards.Set)) {
	if n == 0 {
		visit(board)
		return
	}
	for i, card := range deck {
		if n == 1 {
			visit(board | 1<<card)
		} else {
			eachBoard(board|1<<card, deck[i+1:], n-1, visit)
		}
	}
}

// dealSpot deals hands and a board at random from pack. The rest stays live.
func dealSpot(random *rand.Rand, pack cards.Set, hands, board int) Spot {
	deck := pack.Shuffled(random)
	spot := Spot{Board: cards.SetOf(deck[:board]...), Dead: cards.Pack &^ pack}
	for i := range hands {
		spot.Hands = append(spot.Hands, cards.SetOf(deck[board+2*i:][:2]...))
	}
	return spot
}

func set(text string) cards.Set { return cards.SetOf(cards.MustParse(text)...) }

func sets(texts ...string) []cards.Set {
	list := make([]cards.Set, len(texts))
	for i, text := range texts {
		list[i] = set(text)
	}
	return list
}
