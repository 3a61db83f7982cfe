package match

import (
	"slices"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

// maxResults bounds the score sheet, since a game may never end.
const maxResults = 30

// begin starts a game.
func (s *step) begin() {
	s.clearTable()
	s.ID = s.env.UUID()
	s.Number++
	s.carryTally()
	dealer := pidro.Seat(s.env.Rand.IntN(int(pidro.Seats)))
	s.tellOfSeat(pidro.DealerSelection, dealer, "dealer_selected", "pidro.event.dealer_selected")
	s.deal(pidro.Transcript{Rules: s.Setup.Rules, Goal: s.Setup.Goal, Dealer: dealer})
}

func (s *step) dealNext() {
	last := s.Deal.Hand
	s.deal(pidro.Transcript{Rules: last.Rules, Goal: last.Goal, Dealer: last.Dealer.Left(), Before: last.Result().After})
}

// dealAgain throws in the hand on the table, and has its dealer deal it afresh.
func (s *step) dealAgain() {
	s.tell(pidro.Dealing, nil, "thrown_in", engine.Say("pidro.event.thrown_in", "hand", s.Deal.Number))
	s.Deal.Number--
	s.deal(s.Deal.Transcript)
}

// deal shuffles, and deals a hand with the transcript's rules, goal, dealer and score.
func (s *step) deal(t pidro.Transcript) {
	t.Deck, t.Steps = cards.Pack.Shuffled(s.env.Rand), nil
	s.Deal = deal{
		ID: s.env.UUID(), Number: s.Deal.Number + 1, Started: s.env.Now, Revealed: s.Setup.Reveal,
		Hand: t.Deal(), Transcript: t,
	}
	s.tellDealt()
}

func (s *step) move(seat pidro.Seat, move pidro.Move) error {
	hand := &s.Deal.Hand
	before := hand.Public
	if err := hand.Apply(seat, move); err != nil {
		return err
	}
	s.Seats[seat].TimedOut = engine.Message{}
	s.Deal.Transcript.Steps = append(slices.Clip(s.Deal.Transcript.Steps), pidro.Step{Seat: seat, Move: move})
	s.tellMove(&before, &hand.Public, move)
	if hand.Over() {
		s.score()
	}
	return nil
}

func (s *step) score() {
	hand := &s.Deal.Hand
	s.Deal.Players = s.handPlayers()
	result := resultOf(&hand.Public)
	result.Hand, result.BidderName = s.Deal.Number, s.bidderName()
	s.Results = append(slices.Clip(s.Results[max(len(s.Results)+1-maxResults, 0):]), result)
	s.record(hand.Result().Won)
	s.tellScore(&hand.Public)
}

// tellScore tells how a hand came out, and ends the game if that won it.
func (s *step) tellScore(hand *pidro.Public) {
	if hand.Declared() {
		s.tell(pidro.Scoring, new(hand.Bidder), "scored", resultOf(hand).explain())
	}
	if scored := hand.Result(); scored.Won {
		s.win(scored, hand.ToWin())
	} else {
		s.tell(pidro.HandComplete, nil, "hand_complete", standing(scored.After))
	}
}

// resultOf returns what the cards alone tell of a finished hand.
func resultOf(hand *pidro.Public) Result {
	scored := hand.Result()
	result := Result{Bid: int(hand.Bid), Made: scored.Made, Points: hand.Taken, Change: scored.Change, Scores: scored.After, Goal: hand.Goal}
	if hand.Declared() {
		result.Bidder, result.Trump = new(hand.Bidder), new(hand.Trump)
	}
	return result
}

// end stops the game, if there is one, and keeps everyone seated.
func (s *step) end(why engine.Message) {
	if s.playing() {
		s.record(true)
	}
	s.clearTable()
	s.tell(pidro.DealerSelection, nil, "ended", why)
}

func (s *step) clearTable() {
	s.ID, s.Deal, s.Results = "", deal{}, nil
	for i := range s.Seats {
		o := &s.Seats[i]
		o.Ready, o.Left, o.TimedOut = false, nil, engine.Message{}
	}
}
