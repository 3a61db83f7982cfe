package pidro

import (
	"math/rand/v2"
	"slices"
	"testing"

	"cardroom/engine/cards"
)

func TestRandomHandsKeepEveryCardAndPoint(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for i := range 2000 {
		h := Deal(Rules(i%2), Seat(i/2%4), Score{}, cards.Pack.Shuffled(random))
		for !h.Over() && !t.Failed() {
			legal := h.Legal()
			if len(legal) == 0 {
				t.Fatalf("hand %d: %s cannot move in %s", i, h.Turn, h.Phase)
			}
			if i < 40 {
				onlyLegalMovesPass(t, h, legal)
			}
			if h.Phase == Bidding {
				legal = legal[:min(2, len(legal))] // so that auctions are long
			}
			must(t, h.Apply(h.Turn, legal[random.IntN(len(legal))]))
			everyCardIsInOnePlace(t, &h)
		}
		if h.Declared() {
			expect(t, "points", h.Taken[NorthSouth]+h.Taken[EastWest], MaxBid)
		}
	}
}

func everyCardIsInOnePlace(t *testing.T, h *Hand) {
	places := slices.Concat(h.Held[:], h.Discarded[:], h.Killed[:], h.Shown[:])
	for _, played := range h.Plays() {
		places = append(places, cards.SetOf(played.Card))
	}
	if !h.Declared() {
		places = append(places, cards.SetOf(h.Stock[:]...))
	}
	var all cards.Set
	count := 0
	for _, place := range places {
		all, count = all|place, count+place.Len()
	}
	if all != cards.Pack || count != 52 {
		t.Fatalf("%d cards are in play, and %v are lost", count, cards.Pack&^all)
	}
}

func onlyLegalMovesPass(t *testing.T, h Hand, legal []Move) {
	moves := []Move{Pass(), Declare(cards.Clubs)}
	for amount := -1; amount <= 16; amount++ {
		moves = append(moves, Bid(amount))
	}
	for c := range cards.Pack.All() {
		moves = append(moves, Play(c))
	}
	for seat := range Seats {
		for _, move := range moves {
			tried := h
			if err := tried.Apply(seat, move); (err == nil) != (seat == h.Turn && slices.Contains(legal, move)) {
				t.Fatalf("%s %s: %v, though %s's moves are %v", seat, move, err, h.Turn, legal)
			}
		}
	}
}
