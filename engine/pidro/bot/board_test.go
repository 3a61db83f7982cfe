package bot

import (
	"testing"

	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

func TestPilesRankCardsAsTheRulesDo(t *testing.T) {
	for trump := range cards.Spades + 1 {
		for a := range cards.Pack.All() {
			p := pileOf(1<<a, trump)
			if p.card(trump) != a {
				t.Errorf("%v are trumps: %v came back as %v", trump, a, p.card(trump))
			}
			for b := range cards.Pack.All() {
				if beats := p&pileOf(1<<b, trump).above() != 0; beats != pidro.Beats(a, b, trump) {
					t.Errorf("%v are trumps: %v beats %v is %v", trump, a, b, beats)
				}
			}
		}
	}
}

func TestABoardFollowsTheRules(t *testing.T) {
	everyTurn(t, 300, func(h pidro.Hand, story pidro.Transcript) {
		if h.Phase != pidro.Playing {
			return
		}
		b := replay(&h.Public, nil)
		if b.turn != h.Turn || b.playable(pileOf(h.Held[h.Turn], h.Trump)) != pileOf(h.Options().Play, h.Trump) {
			t.Fatalf("%v: the board has %v to play other cards", story, b.turn)
		}
	})
}

func TestAnImaginedHandEndsAsTheRealOneDoes(t *testing.T) {
	everyTurn(t, 600, func(h pidro.Hand, story pidro.Transcript) {
		if h.Phase != pidro.Declaring {
			return
		}
		sight, deal := h.Sight(h.Bidder), newSampledDeal(h.Held, h.Stock[:])
		for h.Do(Heuristic(sight)); !h.Over(); {
			move := Heuristic(h.Sight(h.Turn))
			if h.Phase == pidro.Playing && h.Turn.Team() == sight.Seat.Team() {
				b := replay(&h.Public, nil)
				move = pidro.Play(modelFor(h.Rules).pick(&b, pileOf(h.Held[h.Turn], h.Trump)).card(h.Trump))
			}
			h.Do(move)
		}
		if got, want := deal.points(&sight, h.Bidder, h.Trump), h.Taken[h.Bidder.Team()]; got != want {
			t.Errorf("%v: the bidders took %d, not %d", story, want, got)
		}
	})
}
