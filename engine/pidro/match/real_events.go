package match

import (
	"maps"
	"slices"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/pad"
)

// padEvents returns the handlers of what is written on the score pad.
func (s *step) padEvents() map[string]func(engine.Action) error {
	return map[string]func(engine.Action) error{
		"contract":   s.enterContract,
		"all_passed": func(engine.Action) error { return s.openHand(nil) },
		"points":     s.enterPoints,
		"end_hand":   s.endHand,
		"dismiss":    s.dismissFlag,
		"undo":       func(engine.Action) error { return s.undo() },
		"set_dealer": s.setDealer,
		"name_seats": s.nameSeats,
		"clear_pad":  s.clearPad,
	}
}

// actOnPad lets anyone who is seated, the dealer or the admin keep the score.
func (s *step) actOnPad(action engine.Action, handle func(engine.Action) error) error {
	switch {
	case !s.Real.On:
		return engine.Refuse(engine.Illegal, "pad.refusal.shuffled")
	case !s.keepsScore(action.By):
		return engine.Refuse(engine.Forbidden, "pad.refusal.not_seated")
	}
	return handle(action)
}

func (g *game) keepsScore(who engine.Viewer) bool { return who.Deals() || g.seated(who.Player) }

func (s *step) enterContract(action engine.Action) error {
	var sent struct {
		Position *pidro.Seat `json:"position"`
		Amount   *int        `json:"amount"`
		Suit     *cards.Suit `json:"suit"`
	}
	switch err := action.Decode(&sent); {
	case err != nil:
		return err
	case sent.Position == nil:
		return missing("position")
	case sent.Amount == nil:
		return missing("amount")
	case sent.Suit == nil:
		return missing("suit")
	}
	return s.openHand(&pad.Contract{Bidder: *sent.Position, Amount: *sent.Amount, Trump: *sent.Suit})
}

func (s *step) enterPoints(action engine.Action) error {
	var sent struct {
		NorthSouth *int `json:"north_south"`
		EastWest   *int `json:"east_west"`
	}
	if err := action.Decode(&sent); err != nil {
		return err
	}
	points, err := pad.Split(sent.NorthSouth, sent.EastWest)
	if err != nil {
		return err
	}
	if err := s.scoreReal(points, s.Real.Referee.Finding().Plays()); err != nil {
		return err
	}
	s.overruleReferee()
	return nil
}

func (s *step) setDealer(action engine.Action) error {
	var sent struct {
		Position *pidro.Seat `json:"position"`
	}
	switch err := action.Decode(&sent); {
	case err != nil:
		return err
	case sent.Position == nil:
		return missing("position")
	}
	s.Real.Sheet = s.Real.Sheet.WithDealer(*sent.Position)
	s.tellOfSeat(pidro.DealerSelection, *sent.Position, "dealer_selected", "pad.event.dealer")
	return nil
}

// nameSeats leaves alone the seats that the payload does not mention.
func (s *step) nameSeats(action engine.Action) (err error) {
	var names map[pidro.Seat]string
	if err := action.Decode(&names); err != nil {
		return err
	}
	for _, seat := range slices.Sorted(maps.Keys(names)) {
		name := names[seat]
		if name != "" {
			if name, err = engine.CleanName(name); err != nil {
				return err
			}
		}
		s.Real.Names[seat] = name
	}
	return nil
}

func (s *step) clearPad(engine.Action) error {
	if _, written := s.Real.Sheet.Last(); !written {
		return engine.Refuse(engine.Illegal, "pad.refusal.blank")
	}
	s.clearSheet(engine.Say("pad.event.cleared"))
	return nil
}
