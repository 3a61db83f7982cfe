package pad

import (
	"time"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

// Contract is how an auction came out.
type Contract struct {
	Bidder pidro.Seat `json:"position"`
	Amount int        `json:"amount"`
	Trump  cards.Suit `json:"suit"`
}

// Hand is one line of a [Sheet].
type Hand struct {
	ID      string      `json:"id"`
	Started time.Time   `json:"started"`
	Game    int         `json:"game_number"`
	Number  int         `json:"hand"` // from 1 in each game
	Rules   pidro.Rules `json:"rules"`
	Goal    int         `json:"goal"`
	Dealer  pidro.Seat  `json:"dealer"`
	Before  pidro.Score `json:"scores_before"`
	// Contract is nil if all four passed.
	Contract   *Contract `json:"contract"`
	BidderName string    `json:"bidder_name,omitempty"`
	// Points is what each team took, and nil while the hand is being played.
	Points *pidro.Score `json:"points"`
}

// Public returns the hand as the rules know it, with no card played.
func (h Hand) Public() pidro.Public {
	p := pidro.Public{Rules: h.Rules, Goal: h.Goal, Dealer: h.Dealer, Before: h.Before, Phase: pidro.Playing}
	if c := h.Contract; c != nil {
		p.Bidder, p.Bid, p.Trump, p.Turn = c.Bidder, uint8(c.Amount), c.Trump, c.Bidder
		p.CallLog[0], p.CallCount = pidro.Call{Seat: c.Bidder, Amount: p.Bid}, 1
	}
	if h.Points != nil {
		p.Phase, p.Taken = pidro.HandComplete, *h.Points
	}
	return p
}

// Result scores the hand. It is zero while the hand is being played.
func (h Hand) Result() pidro.Result {
	if h.Points == nil {
		return pidro.Result{}
	}
	public := h.Public()
	return public.Result()
}

// Split returns both teams' points from those of one team or of both.
func Split(northSouth, eastWest *int) (pidro.Score, error) {
	for _, points := range []*int{northSouth, eastWest} {
		if points != nil && (*points < 0 || *points > pidro.MaxBid) {
			return pidro.Score{}, engine.Refuse(engine.Illegal, "pad.refusal.points_out_of_range", "most", pidro.MaxBid, "points", *points)
		}
	}
	switch {
	case northSouth == nil && eastWest == nil:
		return pidro.Score{}, engine.Refusef(engine.Malformed, "Invalid payload: give north_south, east_west or both")
	case eastWest == nil:
		return pidro.Score{*northSouth, pidro.MaxBid - *northSouth}, nil
	case northSouth == nil:
		return pidro.Score{pidro.MaxBid - *eastWest, *eastWest}, nil
	case *northSouth+*eastWest != pidro.MaxBid:
		return pidro.Score{}, engine.Refuse(engine.Illegal, "pad.refusal.points_sum", "all", pidro.MaxBid, "sum", *northSouth+*eastWest)
	}
	return pidro.Score{*northSouth, *eastWest}, nil
}
