package pidro

import (
	"cardroom/engine"
	"cardroom/engine/cards"
)

// Options is what a seat may do. The zero Options allows nothing.
type Options struct {
	Pass    bool
	MinBid  int // any bid from this to [MaxBid], unless it is 0
	Declare bool
	// A rob keeps Keep cards: all of Must, and the rest from May.
	Keep      int
	Must, May cards.Set
	Play      cards.Set
}

// Options returns what the seat in turn may do.
func (h *Hand) Options() Options { return h.options(h.Held[h.Turn]) }

// Options returns what the seat may do, which is nothing out of turn.
func (s *Sight) Options() Options {
	if s.Seat != s.Turn {
		return Options{}
	}
	return s.options(s.Held)
}

// Legal lists the moves of the seat in turn. Of the many ways to rob it lists
// one, [BestKeep].
func (h *Hand) Legal() []Move { return h.moves(h.Options()) }

// Legal is [Hand.Legal] for this seat, and is empty out of turn.
func (s *Sight) Legal() []Move { return s.moves(s.Options()) }

// options alone decides what is legal: buttons, bots and refusals all ask it.
func (p *Public) options(held cards.Set) Options {
	switch p.Phase {
	case Bidding:
		o := Options{Pass: true, MinBid: max(MinBid, int(p.Bid)+1)}
		if p.Rules == Finnish {
			o.Pass = p.Bid > 0 || p.Turn != p.Dealer
			o.MinBid = min(o.MinBid, MaxBid)
		}
		return o
	case Declaring:
		return Options{Declare: true}
	case SecondDeal:
		trumps := held & Trumps(p.Trump)
		if points := held & PointCards(p.Trump); trumps.Len() > HandSize {
			return Options{Keep: HandSize, Must: points, May: trumps &^ points}
		}
		return Options{Keep: min(HandSize, held.Len()), Must: trumps, May: held &^ trumps}
	case Playing:
		return Options{Play: p.Playable(held)}
	default:
		return Options{}
	}
}

// Playable returns those of the held cards that may go on the open trick.
func (p *Public) Playable(held cards.Set) cards.Set {
	trumps := held & Trumps(p.Trump)
	if p.Rules == Finnish {
		return trumps
	}
	if p.PlayCount == p.TrickStart {
		return held
	}
	if suited := held & Following(p.PlayLog[p.TrickStart].Card, p.Trump); suited != 0 {
		return suited
	}
	if trumps != 0 {
		return trumps
	}
	return held
}

func (p *Public) moves(o Options) []Move {
	var moves []Move
	if o.Pass {
		moves = append(moves, Pass())
	}
	for amount := o.MinBid; amount > 0 && amount <= MaxBid; amount++ {
		moves = append(moves, Bid(amount))
	}
	if o.Declare {
		moves = append(moves, Declare(cards.Hearts), Declare(cards.Diamonds), Declare(cards.Clubs), Declare(cards.Spades))
	}
	if o.Keep > 0 {
		moves = append(moves, Keep(BestKeep(o.Must|o.May, p.Trump)))
	}
	for c := range o.Play.All() {
		moves = append(moves, Play(c))
	}
	return moves
}

// Phase returns the phase in which such a move is made.
func (k Kind) Phase() Phase {
	return [...]Phase{Passes: Bidding, Bids: Bidding, Declares: Declaring, Keeps: SecondDeal, Plays: Playing}[k]
}

// check says why a move is not among the options.
func (p *Public) check(seat Seat, held cards.Set, m Move) error {
	if m.Kind.Phase() != p.Phase {
		return WrongPhase()
	}
	if seat != p.Turn {
		return OutOfTurn()
	}
	switch o := p.options(held); {
	case m.Kind == Passes && !o.Pass:
		return illegal("pidro.refusal.dealer_must_bid")
	case m.Kind == Bids && m.Amount < o.MinBid && p.Bid > 0:
		return illegal("pidro.refusal.bid_too_low", "amount", p.Bid)
	case m.Kind == Bids && (m.Amount < o.MinBid || m.Amount > MaxBid):
		return illegal("pidro.refusal.bid_out_of_range", "least", MinBid, "most", MaxBid)
	case m.Kind == Plays && !held.Has(m.Card), m.Kind == Keeps && m.Cards&^held != 0:
		return illegal("pidro.refusal.not_in_hand")
	case m.Kind == Plays && !o.Play.Has(m.Card):
		return illegal("pidro.refusal.follow_suit")
	case m.Kind == Keeps && m.Cards.Len() != o.Keep:
		return illegal("pidro.refusal.keep_count", "count", o.Keep)
	case m.Kind == Keeps && (o.Must&^m.Cards != 0 || m.Cards&^(o.Must|o.May) != 0):
		return illegal("pidro.refusal.keep_points")
	}
	return nil
}

// WrongPhase returns the refusal of an action that has no place in this phase.
func WrongPhase() error { return illegal("pidro.refusal.wrong_phase") }

// OutOfTurn returns the refusal of a move by a seat that is not in turn.
func OutOfTurn() error { return illegal("pidro.refusal.out_of_turn") }

func illegal(key string, args ...any) error { return engine.Refuse(engine.Illegal, key, args...) }
