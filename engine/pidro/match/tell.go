package match

import (
	"cmp"
	"log/slog"
	"slices"
	"strings"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

// maxEvents bounds the log. It is more than any one step adds.
const maxEvents = 16

// tell adds an event to the screens' list and to the appliance's log.
func (s *step) tell(phase pidro.Phase, seat *pidro.Seat, kind string, message engine.Message) {
	tag := EventTag{Type: kind, Phase: phase, Position: seat}
	if seat != nil {
		tag.Name = s.nameAt(*seat)
	}
	s.Events = s.Events.Add(message, tag, maxEvents)
	aboutPlayers := slices.Contains([]string{"joined", "left", "away", "back", "timed_out"}, kind)
	if phase >= pidro.Bidding && phase <= pidro.Playing && !aboutPlayers {
		return // the hand's record has every move
	}
	written, _ := s.Real.Sheet.Last()
	s.out.Events = append(s.out.Events, engine.Event{
		Name: "pidro_" + kind, Message: "Pidro: " + strings.ReplaceAll(kind, "_", " "),
		Attrs: []slog.Attr{slog.String("game_id", cmp.Or(s.ID, written.ID)), slog.String("text", message.String())},
	})
}

// tellOfSeat tells a message that gets the argument {seat} too.
func (s *step) tellOfSeat(phase pidro.Phase, seat pidro.Seat, kind, key string, args ...any) {
	s.tell(phase, &seat, kind, engine.Say(key, append(args, "seat", seatName(seat))...))
}

// tellOfPlayer tells a message with the {name} and {seat} of a seat's occupant.
func (s *step) tellOfPlayer(seat pidro.Seat, kind, key string) {
	s.tellOfSeat(s.phase(), seat, kind, key, "name", s.Seats[seat].Name)
}

func (s *step) tellDealt() {
	s.tellOfSeat(pidro.Dealing, s.Deal.Hand.Dealer, "dealt", "pidro.event.dealt", "hand", s.Deal.Number)
}

// tellMove tells of a move and the automatic steps that followed. It names no card
// but those played and killed, which everyone sees.
func (s *step) tellMove(before, after *pidro.Public, move pidro.Move) {
	seat, args := before.Turn, moveArgs(move)
	switch move.Kind {
	case pidro.Passes:
		s.tellOfSeat(pidro.Bidding, seat, "passed", "pidro.event.passed")
	case pidro.Bids:
		s.tellOfSeat(pidro.Bidding, seat, "bid", "pidro.event.bid", args...)
	case pidro.Declares:
		s.tellOfSeat(pidro.Declaring, seat, "trump_declared", "pidro.event.trump_declared", args...)
		s.tell(pidro.Discarding, nil, "discarded", engine.Say("pidro.event.discarded"))
		for drawer := after.Dealer.Left(); drawer != after.Dealer; drawer = drawer.Left() {
			key := "pidro.event.drew"
			if after.Drew[drawer] == 0 {
				key = "pidro.event.drew_none"
			}
			s.tellOfSeat(pidro.SecondDeal, drawer, "drew", key, "count", after.Drew[drawer])
		}
	case pidro.Keeps: // told below, as the automatic rob is
	case pidro.Plays:
		s.tellOfSeat(pidro.Playing, seat, "played", "pidro.event.played", args...)
		s.tellTrick(before, after)
	}
	switch {
	case after.Phase == pidro.Declaring:
		s.tellOfSeat(pidro.Bidding, after.Bidder, "auction_won", "pidro.event.auction_won", "amount", after.Bid)
	case after.Over() && !after.Declared():
		s.tell(pidro.Bidding, nil, "passed_out", resultOf(after).explain())
	case before.Phase != pidro.Playing && after.Phase == pidro.Playing:
		s.tellRobAndKills(after)
		s.tellColds(before, after, after.Bidder, after.Turn)
	}
}

func (s *step) tellRobAndKills(p *pidro.Public) {
	if n := p.Drew[p.Dealer]; n > 0 {
		s.tellOfSeat(pidro.SecondDeal, p.Dealer, "robbed", "pidro.event.robbed", "count", n)
	}
	for seat := range pidro.Seats {
		if killed := p.Killed[seat]; killed != 0 {
			s.tellOfSeat(pidro.SecondDeal, seat, "killed", "pidro.event.killed", "cards", cards.Spell(killed.Cards()...))
		}
	}
}

// tellTrick tells what followed a card, in the order in which the turn went round.
func (s *step) tellTrick(before, after *pidro.Public) {
	if after.Tricks == before.Tricks {
		s.tellColds(before, after, before.Turn.Left(), after.Turn)
		return
	}
	plays := after.Plays()[before.TrickStart:]
	told := s.tellColds(before, after, before.Turn.Left(), plays[0].Seat)
	trick := finished(plays, after.Trump)
	winners := trick.Winner.Team()
	key, points, split := "pidro.event.trick_won", trick.Points[winners], trick.Points[winners.Other()] > 0
	switch {
	case points == 0 && split:
		key = "pidro.event.trick_won_empty_split"
	case points == 0:
		key = "pidro.event.trick_won_empty"
	case split:
		key = "pidro.event.trick_won_split"
	}
	s.tellOfSeat(pidro.Playing, trick.Winner, "trick_won", key, "count", points, "team", teamName(winners.Other()))
	if !after.Over() {
		s.tellColds(told, after, trick.Winner, after.Turn)
	}
}

// tellColds tells who went cold as the turn passed from one seat up to another,
// and returns before with those seats marked.
func (s *step) tellColds(before, after *pidro.Public, from, to pidro.Seat) *pidro.Public {
	told := *before
	for seat := from; seat != to; seat = seat.Left() {
		if after.Cold[seat] && !told.Cold[seat] {
			told.Cold[seat] = true
			s.tellOfSeat(pidro.Playing, seat, "cold", "pidro.event.cold")
		}
	}
	return &told
}
