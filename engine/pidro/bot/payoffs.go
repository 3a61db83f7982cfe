package bot

import (
	"math"

	"cardroom/engine/pidro"
)

// payoffs holds what each ending of the hand is worth to one team: its chance
// of winning the game from the score that follows.
type payoffs struct {
	public pidro.Public
	team   pidro.Team
	known  [2][pidro.MaxBid + 1][pidro.MaxBid + 1]float64 // filled as asked for
}

func newPayoffs(sight *pidro.Sight) *payoffs {
	return &payoffs{public: sight.Public, team: sight.Seat.Team()}
}

// of values the ending in which the bidders bid so much and took so much.
func (s *payoffs) of(bidder pidro.Seat, bid uint8, took int) float64 {
	bidders := bidder.Team()
	value := &s.known[bidders][bid][took]
	if *value == 0 {
		p := &s.public
		p.Bidder, p.Bid = bidder, bid
		p.Taken[bidders], p.Taken[bidders.Other()] = took, pidro.MaxBid-took
		result := p.Result()
		// Points keep a little worth of their own, so that a bot plays on
		// sensibly when the game is as good as decided.
		const perPoint = 0.0002
		*value = winChance(result, s.team, p.ToWin()) + perPoint*float64(result.Change[s.team]-result.Change[s.team.Other()])
	}
	return *value
}

// winChance estimates how often a team wins from the points that each side still
// needs. A lead counts for more the fewer hands are left to undo it. The curve is
// fitted to games of the model against the rules of thumb, so it is a little optimistic.
func winChance(result pidro.Result, team pidro.Team, goal int) float64 {
	switch {
	case result.Won && result.Winner == team:
		return 1
	case result.Won:
		return 0
	}
	ours, theirs := float64(goal-result.After[team]), float64(goal-result.After[team.Other()])
	return 1 / (1 + math.Exp(0.62*math.Sqrt(ours)-0.72*math.Sqrt(theirs)))
}
