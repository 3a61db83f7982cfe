package live

import (
	"slices"

	"cardroom/engine"
	"cardroom/engine/poker"
	"cardroom/engine/poker/lineup"
)

// tournament is one that has the table, and gives it its names, its game and the blinds to show.
type tournament struct {
	ID    string       `json:"id"`
	Order lineup.Order `json:"order"`
	// Own is the table's own setup, which the order overrides.
	Own Setup `json:"own"`
}

// Stage implements [engine.Staged].
func (t table) Stage() engine.Stage { return engine.Stage{Tournament: t.Tournament.ID} }

// ownSetup returns the setup that the table was given, whatever a tournament makes of it.
func (t table) ownSetup() Setup {
	if t.Tournament.ID != "" {
		return t.Tournament.Own
	}
	return t.Setup
}

// underOrders returns the setup that is in force at a table which has been given its own.
func (s *step) underOrders(own Setup) Setup {
	c := &s.Tournament
	if c.ID == "" {
		return own
	}
	c.Own, s.durable = own, s.durable || !own.equal(c.Own)
	own.Plan, own.Seats = poker.Plan{Game: c.Order.Game}, slices.Clone(own.Seats)
	for i, seat := range own.Seats {
		own.Seats[i].Name = unnamed(seat.Number).String()
		for _, p := range c.Order.Players {
			if p.Seat == seat.Number {
				own.Seats[i].Name = p.Name
			}
		}
	}
	return own
}

func (s *step) receive(letter engine.Letter) error {
	own, ours := s.ownSetup(), letter.From == s.Tournament.ID
	switch {
	case letter.Subject == engine.Farewell && ours:
		s.Tournament = tournament{}
	case letter.Subject != lineup.SubjectOrder:
		return nil
	default:
		var order lineup.Order
		if err := letter.Decode(&order); err != nil {
			return err
		}
		if !order.Physical || !ours && s.Tournament.ID != "" { // it could not report on chips
			s.out.Letters, s.durable = []engine.Letter{lineup.Decline(letter)}, true
			return nil
		}
		s.Tournament = tournament{ID: letter.From, Order: order, Own: own}
	}
	s.durable = true
	s.furnish(own)
	return nil
}
