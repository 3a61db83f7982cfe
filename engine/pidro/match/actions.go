package match

import (
	"encoding/json"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

func (s *step) act(action engine.Action) error {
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
		handle = s.moveBy(readBid)
	case "pass": // as legal_actions names it
		handle = s.moveBy(func(engine.Action) (pidro.Move, error) { return pidro.Pass(), nil })
	case "declare_trump":
		handle = s.moveBy(readTrump)
	case "select_hand":
		handle = s.moveBy(readRob)
	case "play_card":
		handle = s.moveBy(readPlay)
	default:
		return engine.Refusef(engine.Malformed, "Unknown event %.40q", action.Event)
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

func (s *step) moveBy(read func(engine.Action) (pidro.Move, error)) func(pidro.Seat, engine.Action) error {
	return func(seat pidro.Seat, action engine.Action) error {
		move, err := read(action)
		if err != nil {
			return err
		}
		return s.move(seat, move)
	}
}

func readBid(action engine.Action) (pidro.Move, error) {
	var payload struct {
		Amount json.RawMessage `json:"amount"`
	}
	if err := action.Decode(&payload); err != nil {
		return pidro.Move{}, err
	}
	var word string
	if json.Unmarshal(payload.Amount, &word) == nil && word == "pass" {
		return pidro.Pass(), nil
	}
	var amount *int
	if json.Unmarshal(payload.Amount, &amount) != nil || amount == nil {
		return pidro.Move{}, engine.Refusef(engine.Malformed, `Invalid bid: amount must be a whole number or "pass"`)
	}
	return pidro.Bid(*amount), nil
}

func readTrump(action engine.Action) (pidro.Move, error) {
	var payload struct {
		Suit *cards.Suit `json:"suit"`
	}
	if err := action.Decode(&payload); err != nil {
		return pidro.Move{}, err
	}
	if payload.Suit == nil {
		return pidro.Move{}, missing("suit")
	}
	return pidro.Declare(*payload.Suit), nil
}

func readRob(action engine.Action) (pidro.Move, error) {
	var payload struct {
		Cards []sentCard `json:"cards"`
	}
	if err := action.Decode(&payload); err != nil {
		return pidro.Move{}, err
	}
	if payload.Cards == nil {
		return pidro.Move{}, missing("cards")
	}
	var kept cards.Set
	for _, sent := range payload.Cards {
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

func readPlay(action engine.Action) (pidro.Move, error) {
	var payload struct {
		Card sentCard `json:"card"`
	}
	if err := action.Decode(&payload); err != nil {
		return pidro.Move{}, err
	}
	c, err := payload.Card.card()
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
