package bot

import (
	"slices"

	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

// A plan is a way to go through the rest of the auction.
type plan struct {
	move  pidro.Move // to make now
	limit int        // how far to go on outbidding the opponents
	suit  cards.Suit // to name if the auction is won
}

// searchBid chooses a call or a trump suit.
func searchBid(sight *pidro.Sight, sampler *sampler, guesses int) pidro.Move {
	const stride = 30 // exchanges between guesses
	payoffs := newPayoffs(sight)
	var deal sampledDeal
	guess := func() {
		sampler.mix(stride)
		deal = sampler.deal()
	}
	return bestOption(plans(sight), guesses, guess, func(p plan) float64 {
		bidder, bid := deal.auction(sight, p)
		if bid == 0 {
			return payoffs.of(bidder, 0, 0)
		}
		suit := deal.suits[bidder]
		if bidder == sight.Seat {
			suit = p.suit
		}
		return payoffs.of(bidder, bid, deal.points(sight, bidder, suit))
	}).move
}

// plans lists those worth trying, beginning with the rule of thumb's move.
func plans(sight *pidro.Sight) []plan {
	const nearly worth = 15
	favourite, most := bestSuit(sight.Held)
	suits := []cards.Suit{favourite}
	for suit := range cards.Spades + 1 {
		if suit != favourite && worthIn(sight.Held, suit) > most-nearly {
			suits = append(suits, suit)
		}
	}
	usual := Heuristic(*sight)
	moves := slices.DeleteFunc(sight.Legal(), func(m pidro.Move) bool { return m == usual })
	ceiling := 0 // for a second bid, which only house rules allow
	if sight.Rules == pidro.House {
		ceiling = min(pidro.MaxBid, int(most)/10+2)
	}
	var all []plan
	for _, move := range slices.Insert(moves, 0, usual) {
		switch move.Kind {
		case pidro.Passes:
			all = append(all, plan{move: move})
		case pidro.Declares:
			all = append(all, plan{move: move, suit: move.Suit})
		default:
			for _, suit := range suits {
				all = append(all, plan{move, move.Amount, suit})
				for limit := move.Amount + 2; limit <= ceiling; limit++ {
					all = append(all, plan{move, limit, suit})
				}
			}
		}
	}
	return all
}

// auction follows the plan, while the other seats call by rule of thumb.
func (d *sampledDeal) auction(sight *pidro.Sight, p plan) (bidder pidro.Seat, bid uint8) {
	if sight.Phase != pidro.Bidding {
		return sight.Bidder, sight.Bid
	}
	h := pidro.Hand{Public: sight.Public}
	for h.Do(p.move); h.Phase == pidro.Bidding; {
		switch {
		case h.Turn != sight.Seat:
			h.Do(heuristicCall(&h.Public, d.worths[h.Turn]))
		case int(h.Bid) < p.limit && h.Bidder != sight.Seat.Partner():
			h.Do(pidro.Bid(int(h.Bid) + 1))
		default:
			h.Do(pidro.Pass())
		}
	}
	return h.Bidder, h.Bid
}
