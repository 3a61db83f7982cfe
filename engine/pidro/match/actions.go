package match

import (
	"encoding/json"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

func (s *step) act(action engine.Action) error {
	if err := s.checkFixture(action); err != nil {
		return err
	}
	if write, ok := s.padEvents()[action.Event]; ok {
		return s.actOnPad(action, write)
	}
	var handle func(pidro.Seat, engine.Action) error
	switch action.Event {
	case "join":
		return s.join(action)
	case "leave":
		handle = s.leave
	case "ready", "rematch":
		handle = s.ready
	case "add_bot":
		handle = s.addBot
	case "remove_bot":
		handle = s.removeBot
	case "bid":
		handle = s.sentMove(new(sentBid))
	case "pass": // as legal_actions names it
		handle = func(seat pidro.Seat, _ engine.Action) error { return s.move(seat, pidro.Pass()) }
	case "declare_trump":
		handle = s.sentMove(new(sentTrump))
	case "select_hand":
		handle = s.sentMove(new(sentRob))
	case "play_card":
		handle = s.sentMove(new(sentPlay))
	default:
		return engine.Refusef(engine.Malformed, "Unknown event %.40q", action.Event)
	}
	if s.Real.On && action.Event != "leave" {
		return engine.Refuse(engine.Illegal, "pad.refusal.real_cards")
	}
	seat, err := s.actor(action.By)
	if err != nil {
		return err
	}
	return handle(seat, action)
}

// actor returns the seat of someone who wants to act. Clients know a
// spectator's refusal by its English, whatever was tried.
func (g *game) actor(who engine.Viewer) (pidro.Seat, error) {
	seat, ok := g.seatOf(who.Player)
	if !ok {
		return 0, engine.Refuse(engine.Forbidden, "pidro.refusal.spectator")
	}
	return seat, nil
}

// sentMove returns the handler of an event whose payload is a move.
func (s *step) sentMove(payload interface{ move() (pidro.Move, error) }) func(pidro.Seat, engine.Action) error {
	return func(seat pidro.Seat, action engine.Action) error {
		if err := action.Decode(payload); err != nil {
			return err
		}
		move, err := payload.move()
		if err != nil {
			return err
		}
		return s.move(seat, move)
	}
}

// The payloads of moves, before they are checked.
type (
	sentBid   struct{ Amount json.RawMessage }
	sentTrump struct {
		Suit *cards.Suit `json:"suit"`
	}
	sentRob struct {
		Cards []sentCard `json:"cards"`
	}
	sentPlay struct {
		Card sentCard `json:"card"`
	}
)

func (b sentBid) move() (pidro.Move, error) {
	var word string
	if json.Unmarshal(b.Amount, &word) == nil && word == "pass" {
		return pidro.Pass(), nil
	}
	var amount *int
	if json.Unmarshal(b.Amount, &amount) != nil || amount == nil {
		return pidro.Move{}, engine.Refusef(engine.Malformed, `Invalid bid: amount must be a whole number or "pass"`)
	}
	return pidro.Bid(*amount), nil
}

func (t sentTrump) move() (pidro.Move, error) {
	if t.Suit == nil {
		return pidro.Move{}, missing("suit")
	}
	return pidro.Declare(*t.Suit), nil
}

func (r sentRob) move() (pidro.Move, error) {
	if r.Cards == nil {
		return pidro.Move{}, missing("cards")
	}
	var kept cards.Set
	for _, sent := range r.Cards {
		c, err := sent.card()
		if err != nil {
			return pidro.Move{}, err
		}
		if kept.Has(c) {
			return pidro.Move{}, engine.Refusef(engine.Malformed, "Invalid selection: %s is named twice", cards.Spell(c))
		}
		kept |= cards.SetOf(c)
	}
	return pidro.Keep(kept), nil
}

func (p sentPlay) move() (pidro.Move, error) {
	c, err := p.Card.card()
	return pidro.Play(c), err
}

// sentCard is a [Card] that has not been checked.
type sentCard struct {
	Rank int         `json:"rank"`
	Suit *cards.Suit `json:"suit"`
}

func (c sentCard) card() (cards.Card, error) {
	if c.Suit == nil || c.Rank < int(cards.Two) || c.Rank > int(cards.Ace) {
		return 0, engine.Refusef(engine.Malformed, "Invalid payload: a card needs a rank from 2 to 14 and a suit")
	}
	return cards.New(cards.Rank(c.Rank), *c.Suit), nil
}

func missing(field string) error {
	return engine.Refusef(engine.Malformed, "Invalid payload: %s is missing", field)
}
