package tournament

import (
	"cmp"
	"slices"

	"cardroom/engine"
)

// openUntil reports whether play is at or before a level.
func (t *Tournament) openUntil(level int) bool { return t.inPlay() && t.Clock.Level <= level }

func (t *Tournament) entryOpen() bool {
	return t.Status == Registering || t.openUntil(t.Settings.LateEntryUntil)
}

func (s *step) registerSelf(action engine.Action) error {
	var named struct {
		Player string `json:"player_id"`
	}
	if err := action.Decode(&named); err != nil {
		return err
	}
	if action.By.Role != engine.Player || named.Player != "" && named.Player != action.By.Player {
		return engine.Refuse(engine.Forbidden, "tournament.refuse.host_only")
	}
	return s.register(Entrant{Player: action.By.Player, Name: action.By.Name})
}

func (s *step) register(newcomer Entrant) error {
	player, name := newcomer.Player, newcomer.Name
	switch {
	case s.entrant(player) != nil:
		return cmp.Or(s.needUnfinished(), illegal("tournament.refuse.entered", "name", name))
	case !s.entryOpen():
		return cmp.Or(s.needUnfinished(), illegal("tournament.refuse.entry_closed"))
	case len(s.Entrants) >= MaxEntrants:
		return illegal("tournament.refuse.full", "count", MaxEntrants)
	}
	s.Entrants = append(s.Entrants, newcomer)
	e := s.entrant(player)
	e.buy(s.Settings.StartingStack, s.Settings.BuyIn)
	if s.inPlay() {
		s.seatLate(e)
	}
	s.did("registered", engine.Say("tournament.log.registered", "name", name))
	s.out.Reply = s.showEntrant(*e, standing{})
	return nil
}

func (e *Entrant) buy(chips, cost int64) {
	e.Stack, e.Bought, e.Paid = e.Stack+chips, e.Bought+chips, e.Paid+cost
}

func (s *step) withdraw(action engine.Action) error {
	e, err := s.subject(action)
	if err := cmp.Or(err, s.needRegistering()); err != nil {
		return err
	}
	leaving := *e
	s.Entrants = slices.DeleteFunc(s.Entrants, func(e Entrant) bool { return e == leaving })
	s.did("withdrawn", engine.Say("tournament.log.withdrawn", "name", leaving.Name))
	return nil
}

// buyer returns the entrant who is to get more chips. Only the host can hand over physical ones.
func (s *step) buyer(action engine.Action) (*Entrant, error) {
	if s.Settings.Play == Physical && action.By.Role != engine.Admin {
		return nil, engine.Refuse(engine.Forbidden, "tournament.refuse.host_only")
	}
	return s.subject(action)
}

// checkRebuy says why an entrant may not rebuy. With physical play the host judges their stack.
func (t *Tournament) checkRebuy(e Entrant) error {
	switch {
	case !t.openUntil(t.Settings.RebuyUntil):
		return cmp.Or(t.needPlay(), illegal("tournament.refuse.rebuys_closed"))
	case e.Rebuys >= t.Settings.MaxRebuys:
		return illegal("tournament.refuse.rebuys_used", "name", e.Name)
	case t.Settings.Play == Phones && e.Stack > t.Settings.StartingStack:
		return illegal("tournament.refuse.stack_too_large", "chips", t.Settings.StartingStack)
	}
	return nil
}

func (s *step) rebuy(action engine.Action) error {
	var seen struct{ Rebuys *int }
	e, err := s.buyer(action)
	if err := cmp.Or(err, action.Decode(&seen)); err != nil {
		return err
	}
	if seen.Rebuys != nil && *seen.Rebuys != e.Rebuys {
		return illegal("tournament.refuse.repeat")
	}
	if err := s.checkRebuy(*e); err != nil {
		return err
	}
	e.Rebuys++
	e.buy(s.Settings.RebuyChips, s.Settings.RebuyCost)
	if !e.In() {
		e.Out = 0
		s.seatLate(e)
	}
	s.out.Reply = s.showEntrant(*e, standing{})
	line := engine.Say("tournament.log.rebuy", "name", e.Name)
	if seen.Rebuys == nil {
		return s.didOnce(e.Player, "rebuy", line)
	}
	s.did("rebuy", line)
	return nil
}

func (t *Tournament) checkAddOn(e Entrant) error {
	switch {
	case !t.openUntil(t.Settings.AddOnUntil):
		return cmp.Or(t.needPlay(), illegal("tournament.refuse.add_on_closed"))
	case !e.In():
		return illegal("tournament.refuse.out", "name", e.Name)
	case e.AddOn:
		return illegal("tournament.refuse.add_on_taken", "name", e.Name)
	}
	return nil
}

func (s *step) addOn(action engine.Action) error {
	e, err := s.buyer(action)
	if err != nil {
		return err
	}
	if err := s.checkAddOn(*e); err != nil {
		return err
	}
	e.AddOn = true
	e.buy(s.Settings.AddOnChips, s.Settings.AddOnCost)
	s.did("add_on", engine.Say("tournament.log.add_on", "name", e.Name))
	s.out.Reply = s.showEntrant(*e, standing{})
	return nil
}

func (s *step) changeMember(change engine.MemberChanged) {
	if e := s.entrant(change.Player); e != nil {
		e.Name, e.Guest = change.Name, change.Guest
	}
}
