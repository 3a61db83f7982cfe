package table

import (
	"slices"

	"cardroom/engine"
)

// Part implements [engine.Attended].
func (t *table) Part(player string) engine.Part {
	dealt := t.Hand != nil && slices.ContainsFunc(t.Hand.Players, func(p Player) bool { return p.PlayerID == player })
	switch seated := t.seatOf(player) != nil; {
	case dealt, seated && t.pitching():
		return engine.HoldsCards
	case seated, t.isWaiting(player), t.requestOf(player) >= 0:
		return engine.Sitting
	}
	return engine.NoPart
}

// changeMember leaves the last hand as it was played.
func (s *step) changeMember(m engine.MemberChanged) {
	change := func(who *Sitter) {
		if who.PlayerID == m.Player {
			who.Name, who.Guest = m.Name, m.Guest
		}
	}
	for i := range s.Seats {
		change(&s.Seats[i].Sitter)
	}
	if s.Hand != nil {
		for i := range s.Hand.Players {
			change(&s.Hand.Players[i].Sitter)
		}
	}
	if i := s.requestOf(m.Player); i >= 0 {
		s.Requests[i].Name = m.Name
	}
	for i := range s.Queue {
		if w := &s.Queue[i]; w.PlayerID == m.Player {
			w.Name, w.Guest = m.Name, m.Guest
		}
	}
}
