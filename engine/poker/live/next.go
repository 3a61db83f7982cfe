package live

import (
	"log/slog"

	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
)

// This file says which game each deal is, and how many boards it has.

// The dealer's events for the boards. [poker.EventSetVariant] picks the game.
const (
	// EventBombPot is {boards}, by which the next hand gets two boards, or one again.
	EventBombPot = "bomb_pot"
	// EventRunIt is {times}, by which the rest of this hand's board is dealt twice, or once after all.
	EventRunIt = "run_it"
)

// call is what the dealer has asked of the next hand.
type call struct {
	Game      *poker.Game `json:"game,omitempty"`
	TwoBoards bool        `json:"two_boards,omitempty"`
}

// Kind is a hand's game and its boards.
type Kind struct {
	poker.Game
	TwoBoards bool `json:"two_boards,omitempty"`
	// SecondRun says that the second board is a second run, which shares the first's first Shared cards.
	SecondRun bool `json:"second_run,omitempty"`
	Shared    int  `json:"shared,omitempty"`
}

func (k Kind) isBombPot() bool { return k.TwoBoards && !k.SecondRun }

func (k Kind) rules(secondBoard bool) felt.Rules {
	rules := dealing.Rules(k.Variant, secondBoard)
	rules.TwoBoards, rules.SecondRun, rules.Shared = k.TwoBoards, k.SecondRun, k.Shared
	return rules
}

// mostBoards returns how many boards a variant's deck has cards for.
func mostBoards(v poker.Variant, players int) int {
	if v.Spare(players) >= 2*poker.BoardSize+poker.Burns {
		return 2
	}
	return 1
}

// seatsInUse counts the seats of the latest hand or, before there is one, those with an antenna.
func (t table) seatsInUse() int {
	for _, g := range []*game{t.Game, t.Last} {
		if g != nil && len(g.Holders) > 1 {
			return len(g.Deal.Hands)
		}
	}
	return len(t.Setup.Seats)
}

// schedule returns where the plan will stand for the next hand.
func (t table) schedule() poker.Schedule {
	schedule := t.Schedule
	if t.Game != nil {
		schedule = schedule.Dealt(t.Setup.Plan, max(2, t.seatsInUse()))
	}
	if t.Call.Game != nil {
		schedule.Picked = t.Call.Game
	}
	return schedule
}

func (t table) next() Kind {
	return Kind{Game: t.schedule().Next(t.Setup.Plan), TwoBoards: t.Call.TwoBoards}
}

// current returns the kind of the hand in play, or else of the next.
func (t table) current() Kind {
	if t.Game != nil {
		return t.Game.Kind
	}
	return t.next()
}

// start makes the next hand the one in play.
func (s *step) start() {
	kind := s.next()
	s.Schedule, s.Call = s.schedule(), call{}
	s.Game = &game{ID: s.env.UUID(), Kind: kind, Started: s.env.Now, Revealed: s.Setup.Reveal}
	s.log(s.edit().event("game_started", "New game started"))
}

// countHand moves the plan on as a game ends. One that was not played is dealt again, with its boards.
func (s *step) countHand(played bool) {
	if played {
		s.Schedule = s.Schedule.Dealt(s.Setup.Plan, s.seatsInUse())
	} else if s.Game.isBombPot() {
		s.Call.TwoBoards = true
	}
}

// tellRules gives the follower the rules of this hand and the next.
func (s *step) tellRules() {
	for range 2 { // under other rules, the cards may start a game or prove to be none
		now, next := s.current().rules(s.Setup.SecondBoard), s.next().rules(s.Setup.SecondBoard)
		if f := s.Follower; f.Rules() != now || f.Next != next {
			s.adopt(f.WithRules(now, next))
		}
	}
}

// changeHand makes the hand in play one of another kind.
func (s *step) changeHand(kind Kind) {
	s.edit().Kind = kind
	if s.tellRules(); s.Game != nil {
		s.edit().update(s.Game.Deal, s.Setup, s.env)
	}
}

func (s *step) setVariant(a engine.Action) error {
	picked, err := s.Schedule.Pick(a, s.seatsInUse())
	if err != nil {
		return err
	}
	// A dealer who forgot to tap has cards out that do not fit the game.
	game, forgot := *picked.Picked, s.Game != nil && s.Follower.Misfit() && !s.Game.SecondRun
	before, key := s.next(), "game.next"
	if forgot {
		before, key = s.Game.Kind, "live.this_game"
	} else if s.Game != nil && !s.Follower.Over() {
		key = "live.next_game"
	}
	if before.TwoBoards && mostBoards(game.Variant, s.seatsInUse()) < 2 {
		return engine.Refuse(engine.Illegal, "poker.bomb.too_few_cards", "players", s.seatsInUse())
	}
	if forgot {
		s.Schedule, s.Call.Game = picked, nil
		s.changeHand(Kind{Game: game, TwoBoards: before.TwoBoards})
	} else {
		s.Call.Game = &game
	}
	told := engine.Say(key, "game", game.Name())
	if s.out.Reply, s.durable = dealing.Tell(told), true; game != before.Game {
		s.log(engine.Event{Name: "variant_set", Message: told.String(), Attrs: []slog.Attr{
			slog.String("variant", game.Variant.String()), slog.String("limit", game.Limit.String()),
		}})
	}
	return nil
}

func (s *step) callBomb(a engine.Action) error {
	order := struct {
		Boards int
		Cancel bool
	}{Boards: 1}
	if err := a.Decode(&order); err != nil {
		return err
	}
	switch {
	case order.Cancel:
		order.Boards = 1
	case order.Boards != 1 && order.Boards != 2:
		return engine.Refuse(engine.Malformed, "poker.bomb.boards")
	case order.Boards > mostBoards(s.next().Variant, s.seatsInUse()):
		return engine.Refuse(engine.Illegal, "poker.bomb.too_few_cards", "players", s.seatsInUse())
	}
	told := engine.Say("live.next_boards", "count", order.Boards)
	if s.out.Reply = dealing.Tell(told); s.Call.TwoBoards != (order.Boards == 2) {
		s.Call.TwoBoards, s.durable = order.Boards == 2, true
		s.log(engine.Event{Name: "bomb_pot_called", Message: told.String(), Attrs: []slog.Attr{slog.Int("boards", order.Boards)}})
	}
	return nil
}

// checkSecondRun refuses a second run unless two hands are in between streets, and the deck has the cards.
func (t table) checkSecondRun() error {
	g := t.Game
	if g == nil || g.TwoBoards || t.Follower.Phase != felt.Playing || len(g.Deal.In()) < 2 {
		return engine.Refuse(engine.Illegal, "poker.run_it.not_now")
	}
	dealt := len(g.Deal.Board)
	switch streets := min(poker.BoardSize-dealt, poker.Burns); {
	case dealt != poker.StreetOf(dealt).BoardSize() || streets == 0:
		return engine.Refuse(engine.Illegal, "poker.run_it.not_now")
	case g.Variant.Spare(len(g.Deal.Hands)) < 2*poker.BoardSize-dealt+poker.Burns+streets:
		return engine.Refuse(engine.Illegal, "live.run_too_few_cards")
	}
	return nil
}

func (s *step) runIt(a engine.Action) error {
	var order struct{ Times int }
	if err := a.Decode(&order); err != nil {
		return err
	}
	if order.Times != 1 && order.Times != 2 {
		return engine.Refuse(engine.Malformed, "poker.run_it.times")
	}
	if s.Game == nil || s.Game.isBombPot() {
		return engine.Refuse(engine.Illegal, "poker.run_it.not_now")
	}
	told, kind := engine.Say("live.run_once"), Kind{Game: s.Game.Game}
	if order.Times == 2 {
		told, kind = engine.Say("poker.run_it.twice"), Kind{kind.Game, true, true, len(s.Game.Deal.Board)}
	}
	if s.out.Reply = dealing.Tell(told); kind.SecondRun == s.Game.SecondRun {
		return nil
	}
	if err := s.checkSecondRun(); kind.SecondRun && err != nil {
		return err
	}
	s.log(s.Game.event("run_it", told.String(), slog.Int("times", order.Times)))
	s.changeHand(kind)
	return nil
}
