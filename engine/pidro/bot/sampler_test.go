package bot

import (
	"slices"
	"testing"

	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

// retell has the real rules play the story again, with the other seats' cards as guessed.
func retell(story pidro.Transcript, g *sampler) (pidro.Hand, error) {
	sight, shares := g.sight, g.shares
	h := pidro.Deal(story.Rules, story.Dealer, story.Before, story.Deck)
	if sight.Declared() {
		own := shares[sight.Seat].dealt
		shares[sight.Seat] = share{dealt: h.Held[sight.Seat], drawn: own &^ h.Held[sight.Seat]}
	}
	var stock []cards.Card
	for i := range pidro.Seats {
		seat := (story.Dealer.Left() + i) % pidro.Seats
		h.Held[seat] = shares[seat].dealt
		stock = slices.AppendSeq(stock, shares[seat].drawn.All())
	}
	h.Stock = [pidro.StockSize]cards.Card(stock)
	for _, step := range story.Steps {
		if step.Move.Kind == pidro.Keeps && step.Seat != sight.Seat {
			pool := h.Held[step.Seat] &^ sight.Killed[step.Seat]
			kept := pool & (pidro.Trumps(h.Trump) | sight.Shown[step.Seat])
			for card := range pool.All() {
				if kept.Len() < pidro.HandSize {
					kept |= 1 << card
				}
			}
			step.Move = pidro.Keep(kept)
		}
		if err := h.Apply(step.Seat, step.Move); err != nil {
			return h, err
		}
	}
	return h, nil
}

func TestEveryGuessWouldHaveLookedTheSame(t *testing.T) {
	random := seeded()
	var kills, shortStocks, colds int
	everyTurn(t, 120, func(h pidro.Hand, story pidro.Transcript) {
		if h.Phase == pidro.SecondDeal {
			return
		}
		sight := h.Sight(h.Turn)
		g, ok := newSampler(&sight, random)
		if !ok {
			t.Fatalf("%v: no guess was found", story)
		}
		if other, err := retell(story, g); err != nil || other.Sight(h.Turn) != sight {
			t.Errorf("%v: the guess %v does not fit: %v", story, g.shares, err)
		}
		kills += bit(h.Killed != [pidro.Seats]cards.Set{})
		shortStocks += bit(h.Declared() && h.Drew[h.Dealer] == 0)
		colds += bit(h.Cold[h.Dealer])
	})
	if min(kills, shortStocks, colds) == 0 {
		t.Errorf("saw %d kills, %d short stocks and %d cold dealers, and need some of each", kills, shortStocks, colds)
	}
}

func TestAHighBidPlacesTheAce(t *testing.T) {
	share := func(calls string) float64 {
		sight := spot{rules: pidro.Finnish, north: "AhKh9h8h", east: "Qh7h3h2c3c4c6c7c8c", moves: calls + ", trump hearts, rob, play 8h"}.sight(t)
		g, _ := newSampler(&sight, seeded())
		var aces int
		for range 2000 {
			g.mix(20)
			aces += bit(g.hands()[pidro.North]&ace != 0)
		}
		return float64(aces) / 2000
	}
	if low, high := share("bid 6, pass, pass, pass"), share("bid 10, pass, pass, pass"); low > 0.25 || high < 0.5 {
		t.Errorf("north has the ace in %.2f of the guesses after bidding 6, and in %.2f after 10", low, high)
	}
}
