package table

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"cardroom/engine"
	"cardroom/engine/ledger"
)

// maxRequests is how many buy-ins may wait for the host.
const maxRequests = 20

// BuyInRules say how many chips a player may bring.
type BuyInRules struct {
	Min int64 `json:"min,omitempty"` // zero is one big blind
	Max int64 `json:"max,omitempty"` // of a stack that is bought or topped up; zero is no limit
	// ReturnWithStack has whoever comes back bring at least the stack that they left with.
	ReturnWithStack bool `json:"return_with_stack,omitempty"`
	// Approve has every buy-in and top-up by phone wait for the host.
	Approve bool `json:"approve,omitempty"`
}

// buyInFor returns the range of a player's buy-in.
func (t *table) buyInFor(player string) (least, most int64) {
	if t.Physical { // the operator enters what is on the table
		return 1, ledger.MaxChips
	}
	rules := t.Setup.BuyIns
	least, most = max(rules.Min, t.Setup.Stakes.BigBlind), cmp.Or(rules.Max, ledger.MaxChips)
	for _, gone := range t.Absentees {
		if gone.PlayerID == player && rules.ReturnWithStack {
			least = max(least, gone.Stack)
		}
	}
	return least, max(least, most)
}

// roomForTopUp returns the most that a seat may add, counting what it has in the pot.
func (t *table) roomForTopUp(own *seat) int64 {
	if t.Setup.BuyIns.Max == 0 || t.Physical {
		return ledger.MaxChips
	}
	most := t.Setup.BuyIns.Max - own.Stack
	if position, _ := t.Hand.position(own.Sitter); t.playing(own.Sitter) {
		most -= t.Hand.Play.Players[position].Paid
	}
	return most
}

// checkPurchase refuses an amount of chips that a player cannot bring to the table.
// Only a program can leave the amount out, so only that refusal names its field.
func (s *step) checkPurchase(who Sitter, field string, amount *int64, least, most int64) error {
	switch {
	case s.Closing:
		return engine.Refuse(engine.Illegal, "poker.buy.closing")
	case amount == nil:
		return engine.Refusef(engine.Malformed, "%s is missing: say how many chips", field)
	case most < least:
		return engine.Refuse(engine.Illegal, "poker.buy.stack_full")
	case *amount < least:
		return engine.Refuse(engine.Malformed, "poker.buy.too_few", "chips", least)
	case *amount > most:
		return engine.Refuse(engine.Malformed, "poker.buy.too_many", "chips", most)
	}
	if balance := s.chips().funds(s, who); *amount > balance {
		return engine.Refuse(engine.Illegal, "poker.buy.no_funds", "chips", *amount, "balance", balance)
	}
	return nil
}

// request is a join or a top-up that waits for the host. No chip has moved yet.
type request struct {
	Request
	Event   string          `json:"event"`
	Payload json.RawMessage `json:"payload"`
}

// Request is what the host is shown of it.
type Request struct {
	PlayerID string `json:"player_id"`
	Name     string `json:"name"`
	Amount   int64  `json:"amount"`
}

func (t *table) requestOf(player string) int {
	return slices.IndexFunc(t.Requests, func(r request) bool { return r.PlayerID == player })
}

// asksFirst reports whether a purchase needs the host's approval, and then keeps it for them.
func (s *step) asksFirst(who Sitter, chips int64, event string, payload any) (asked bool, err error) {
	switch {
	case !s.Setup.BuyIns.Approve || s.byHost:
		return false, nil
	case s.requestOf(who.PlayerID) >= 0:
		return true, engine.Refuse(engine.Illegal, "poker.buy.asked_already")
	case len(s.Requests) >= maxRequests:
		return true, engine.Refuse(engine.Throttled, "poker.buy.too_many_asking")
	}
	r := request{Request: Request{who.PlayerID, who.Name, chips}, Event: event}
	r.Payload, err = json.Marshal(payload)
	s.Requests, s.out.Reply = append(s.Requests, r), map[string]bool{"waiting": true}
	s.say(0, "poker.buy.asks", "name", who.Name, "chips", chips)
	return true, err
}

// takeRequest removes a player's request, and returns it.
func (s *step) takeRequest(player string) (request, error) {
	i := s.requestOf(player)
	if i < 0 {
		return request{}, engine.Refuse(engine.Missing, "poker.host.no_request")
	}
	r := s.Requests[i]
	s.Requests = slices.Delete(s.Requests, i, i+1)
	return r, nil
}

// approve carries a request out, if it is still in order.
func (s *step) approve(order hostOrder) error {
	r, err := s.takeRequest(order.PlayerID)
	if err != nil {
		return err
	}
	err = s.act(engine.Action{By: engine.Viewer{Role: engine.Player, Player: r.PlayerID, Name: r.Name}, Event: r.Event, Payload: r.Payload})
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		return engine.Refuse(engine.Illegal, "poker.host.cannot_approve", "name", r.Name, "reason", refusal.Reason)
	}
	return err
}

func (s *step) decline(order hostOrder) error {
	return s.dropRequest(order.PlayerID, "poker.host.declined")
}

// dropRequest removes a player's request, and tells the table why.
func (s *step) dropRequest(player, why string) error {
	r, err := s.takeRequest(player)
	if err == nil {
		s.say(0, why, "name", r.Name)
	}
	return err
}
