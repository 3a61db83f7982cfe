package match

import "cardroom/engine"

// Part implements [engine.Attended].
func (g *game) Part(player string) engine.Part {
	if !g.seated(player) {
		return engine.NoPart
	}
	if _, inHand := g.turn(); inHand {
		return engine.HoldsCards
	}
	return engine.Sitting
}

func (s *step) changeMember(m engine.MemberChanged) {
	if seat, ok := s.seatOf(m.Player); ok {
		s.Seats[seat].Name = m.Name
	}
}
