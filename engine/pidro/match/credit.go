package match

import (
	"slices"

	"cardroom/engine"
	"cardroom/engine/pidro"
)

// A seat may change hands at any time. This file keeps what was done in it
// credited to whoever did it.

// handOver notes that a seat is about to change hands. Someone who sat there
// only between two moves made none, so the hand's length bounds the list.
func (s *step) handOver(seat pidro.Seat) {
	steps := len(s.Deal.Transcript.Steps)
	noted := slices.ContainsFunc(s.Deal.Handovers, func(h Handover) bool { return h.Seat == seat && h.Steps == steps })
	if _, inHand := s.turn(); inHand && !noted {
		s.Deal.Handovers = append(slices.Clip(s.Deal.Handovers), Handover{seat, s.Seats[seat].Name, steps})
	}
}

// nameAtMove returns who had a player's seat when a move of the hand was made.
func nameAtMove(player Participant, handovers []Handover, move int) string {
	for _, h := range handovers {
		if h.Seat == player.position() && h.Steps > move {
			return h.From
		}
	}
	return player.Name
}

// handPlayers returns who plays the hand on the table, or who did if it is over.
func (g *game) handPlayers() []Participant {
	players := g.Deal.Players
	if players == nil {
		for _, sitter := range g.sitters() {
			players = append(players, Participant{Seat: sitter.Seat, Name: sitter.Name, Player: sitter.Player, Bot: sitter.Bot})
		}
	}
	return players
}

// nameOfLatest returns who made the latest of the hand's steps that match, or "" if none does.
func (g *game) nameOfLatest(matches func(pidro.Step) bool) string {
	players := g.handPlayers()
	for i, step := range slices.Backward(g.Deal.Transcript.Steps) {
		at := slices.IndexFunc(players, func(p Participant) bool { return p.position() == step.Seat })
		if matches(step) && at >= 0 {
			return nameAtMove(players[at], g.Deal.Handovers, i)
		}
	}
	return ""
}

// bidderName returns who made the highest bid, or "" if nobody has bid.
func (g *game) bidderName() string {
	return g.nameOfLatest(func(step pidro.Step) bool { return step.Move.Kind == pidro.Bids })
}

// winnerName returns who played the card that won a trick.
func (g *game) winnerName(trick Trick) string {
	return g.nameOfLatest(func(step pidro.Step) bool {
		return step.Move.Kind == pidro.Plays && step.Seat == trick.Winner &&
			slices.Contains(trick.Plays, Play{Position: step.Seat, Card: face(step.Move.Card)})
	})
}

// showCredit fills in who played the hand on the table.
func (g *game) showCredit(v *View, viewer engine.Viewer) {
	v.BidderName = nameFor(g.bidderName(), viewer)
	for i, trick := range v.Tricks {
		v.Tricks[i].WinnerName = nameFor(g.winnerName(trick), viewer)
	}
	for _, player := range g.handPlayers() {
		seat := player.position()
		v.PlayedBy[seat] = nameFor(player.Name, viewer)
		if !player.Bot && player.Player == viewer.Player {
			v.PlayedAs = &seat
		}
	}
}
