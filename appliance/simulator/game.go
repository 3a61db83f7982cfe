package simulator

import (
	"context"
	"fmt"

	"cardroom/engine/poker"
	betting "cardroom/engine/poker/table"
)

// How often a dealer with [Options.Extras] calls a bomb pot, and how often players agree to run it twice.
const (
	bombChance  = 0.15
	twiceChance = 0.6
)

// bombAnte is in big blinds.
const bombAnte = 2

// Game is what a hand is dealt as. The zero Game is Hold'em.
type Game struct {
	Variant poker.Variant
	// Bomb says that there is no betting before the flop, and TwoBoards that each street is dealt twice.
	Bomb, TwoBoards bool
}

func (g Game) holeCards() int { return g.Variant.Rules().Hole }

// mostPlayers leaves the deck enough for the boards and their burns.
func (g Game) mostPlayers() int {
	if g.TwoBoards {
		return (g.Variant.Spare(0) - 2*poker.BoardSize - poker.Burns) / g.holeCards()
	}
	return g.Variant.MaxSeats()
}

// gameFrame is the part of either table's frame that names the game.
type gameFrame struct {
	Variant  poker.Variant     `json:"variant"`
	Bomb     *betting.Bomb     `json:"bomb_pot"`
	Next     *betting.NextView `json:"next_hand"`
	GameID   *string           `json:"game_id"`
	BigBlind int64             `json:"big_blind"`
}

// next returns the game of the hand that is to be dealt.
func (f gameFrame) next() Game {
	switch {
	case f.Next != nil:
		f.Variant, f.Bomb = f.Next.Variant, f.Next.Bomb
	case f.GameID != nil: // the bomb pot is the hand whose cards are out
		f.Bomb = nil
	}
	return Game{Variant: f.Variant, Bomb: f.Bomb != nil, TwoBoards: f.Bomb != nil && f.Bomb.Boards == 2}
}

// chooseGame makes the dealer's choices for the next hand, and learns from the table what that hand is.
func (s *session) chooseGame(ctx context.Context) error {
	table := remoteTable{s, ctx}
	if s.Variant != "" {
		err := retry(ctx, func() error {
			refused, err := s.api.tap(ctx, poker.EventSetVariant, object{"variant": s.Variant})
			if refused != "" {
				return refusal(fmt.Sprintf("cannot play %s: %s", s.Variant, refused))
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	var frame gameFrame
	err := table.get("", &frame)
	if d := s.dealer; err == nil && d.extras && len(d.at(secondPlace())) > 0 && d.chance(bombChance) {
		if err = table.send("bomb_pot", object{"ante": bombAnte * frame.BigBlind, "boards": 2}); err == nil {
			err = table.get("", &frame)
		}
	}
	s.dealer.game = frame.next()
	return err
}

// boldness multiplies the chance of an all-in, so that with extras a second run is soon seen.
func (d *dealer) boldness() float64 {
	if d.extras {
		return 3
	}
	return 1
}

// offerSecondRun may have the players of an all-in at a live table run it twice.
func (d *dealer) offerSecondRun() {
	h := &d.hand
	enough := h.Variant.Spare(len(h.Players)) >= 2*(poker.BoardSize+poker.Burns)-len(h.Board)
	if d.extras && enough && !h.TwoBoards && len(h.Board) < poker.BoardSize && d.chance(twiceChance) {
		d.settle()
		d.emit(moment{event: "run_it", payload: object{"times": 2}})
		h.RunTwice, h.Shared = true, len(h.Board)
	}
}
