package bot

import (
	"math"
	"math/rand/v2"
	"slices"

	"cardroom/engine/cards"
	"cardroom/engine/poker"
)

// A spot is a sight with the sums that a player does before deciding.
type spot struct {
	poker.Sight
	hole cards.Set
	top  float64 // before the flop, the share of starting hands that are as good or better
	fit  fit     // air before the flop

	tells   [poker.MaxPlayers][]tell
	rivals  []int // the positions that have chosen to play, or are all-in
	waiting int   // the others still in, who have not moved yet

	level       int64 // the bet to match
	winnable    int64 // the part of the pot that a call would play for
	toCome      int64 // what the rivals would add to it by calling too
	reach       int64 // the highest bet on this street that both it and a rival can afford
	inPosition  bool  // it moves after every rival from the flop on
	raisesFaced int   // the bets and raises of this street
	initiative  bool  // the hand's last raise was its own
	resisted    bool  // a rival has put chips in since the flop
}

func survey(sight poker.Sight) spot {
	s := spot{Sight: sight, hole: cards.SetOf(sight.Hole...), inPosition: true}
	for _, action := range s.History {
		if action.Kind == poker.Blind { // a straddle sets the stakes as a big blind does
			s.BigBlind = max(s.BigBlind, action.Amount)
		}
	}
	s.recall()
	own := s.own()
	s.level = own.Bet + s.Options.Call
	for i, p := range s.Players {
		s.winnable += min(p.Paid, own.Paid+s.Options.Call)
		if i == s.Position || p.Folded {
			continue
		}
		s.reach = max(s.reach, min(p.Bet+p.Stack, own.Bet+own.Stack))
		if s.Street == poker.Preflop && len(s.tells[i]) == 0 && !p.AllIn {
			s.waiting++
			continue
		}
		s.rivals = append(s.rivals, i)
		s.toCome += max(0, min(s.level-p.Bet, p.Stack))
		s.inPosition = s.inPosition && (i < s.Position || p.AllIn)
	}
	return s
}

func (s *spot) own() poker.Standing { return s.Players[s.Position] }

// recall goes through the hand so far, and notes what each move told.
func (s *spot) recall() {
	var pot int64
	var raises [4]int // by street
	unmoved := len(s.Players)
	for _, action := range s.History {
		street := streetNumber(action.Street)
		before := pot
		if action.Kind == poker.Return {
			pot -= action.Amount
		} else {
			pot += action.Amount
		}
		t := tell{street: street, outsize: action.Kind == poker.Raise && action.Amount/4 > before}
		switch {
		case action.Kind == poker.Check:
			t.gesture = checked
		case action.Kind == poker.Call:
			t.gesture = called
		case action.Kind == poker.Raise && street > 0 && raises[street] == 0 && action.Amount <= before+before/4:
			t.gesture = bet
		case action.Kind == poker.Raise:
			t.gesture = raised
		case action.Kind == poker.Fold:
			unmoved--
			continue
		default:
			continue
		}
		if street == 0 {
			unmoved--
			t.raises, t.plays = soundRanges(unmoved, len(s.Players), raises[0], s.blinds(action.To))
		}
		s.tells[action.Position] = append(s.tells[action.Position], t)
		s.resisted = s.resisted || street > 0 && action.Position != s.Position && action.Amount > 0
		if action.Kind == poker.Raise {
			raises[street]++
			s.initiative = action.Position == s.Position
		}
	}
	s.raisesFaced = raises[streetNumber(s.Street)]
}

func streetNumber(street poker.Street) int {
	return slices.Index([]poker.Street{poker.Preflop, poker.Flop, poker.Turn, poker.River}, street)
}

// soundRanges returns the shares of the chart that a sound player raises with and
// plays at all before the flop. Both shrink with each raise and with the price.
func soundRanges(behind, players, raisesFaced int, blindsPaid float64) (raises, plays float64) {
	priced := math.Sqrt(3 / max(3, blindsPaid))
	if raisesFaced == 0 {
		raises = fromSeat(0.42, behind)
		return raises * priced, 2.5 * raises
	}
	raises = (0.07 + 0.2/float64(players)) / float64(raisesFaced)
	return raises * min(1, 2*priced), 4 * raises * priced
}

// fromSeat scales the button's share of the chart to a seat with that many players
// still to move: each of them is another chance of meeting a better hand.
func fromSeat(button float64, behind int) float64 {
	return 1 - math.Pow(1-button, 2/float64(max(1, behind)))
}

func (s *spot) blinds(chips int64) float64 { return float64(chips) / float64(s.BigBlind) }

// rate notes how good the seat's cards are before the flop.
func (s *spot) rate(random *rand.Rand) {
	if s.Variant == poker.Holdem {
		s.top = topOf(s.hole)
	} else {
		s.top = topByEquity(s.Variant.Rules(), s.hole, random)
	}
}

// estimate notes the seat's fit, and returns its equity against what its rivals have
// told. Like price, it supposes that those who have yet to answer a bet will call it.
func (s *spot) estimate(suspicion float64, random *rand.Rand) float64 {
	boards := [][]cards.Card{s.Board}
	if len(s.Second) > 0 {
		boards = append(boards, s.Second)
	}
	reader := newReader(s.Variant.Rules(), random, s.hole, boards...)
	s.fit = reader.own
	reads := make([]*read, len(s.rivals))
	for i, position := range s.rivals {
		tells := s.tells[position]
		if p := s.Players[position]; s.Street != poker.Preflop && p.Bet < s.level && !p.AllIn {
			tells = append(tells, tell{gesture: called, street: streetNumber(s.Street)})
		}
		reads[i] = reader.read(tells, suspicion)
	}
	return reader.equity(reads)
}

// price is the equity at which a call breaks even, if every rival calls too and
// no more bets follow.
func (s *spot) price() float64 {
	return float64(s.Options.Call) / float64(s.winnable+s.toCome+s.Options.Call)
}

// commits reports whether a bet to that total leaves too little behind to fold.
func (s *spot) commits(to int64) bool { return to > s.reach/2 }

// raiseTo returns the legal raise nearest to a total, in the round numbers that
// people bet. Rather than leave a few chips behind, it puts in all that the limit allows.
func (s *spot) raiseTo(total float64) poker.Move {
	step := max(1, s.BigBlind/2)
	for float64(step)*100 < total {
		step *= 5
	}
	to := int64(math.Round(total/float64(step))) * step
	if s.commits(to) {
		to = s.reach
	}
	return poker.Move{Kind: poker.Raise, To: min(max(to, s.Options.MinRaise), s.Options.MaxRaise)}
}
