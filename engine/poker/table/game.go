package table

import (
	"log/slog"

	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/ledger"
	"cardroom/engine/poker"
)

// This file says what the next hand will be: its game, and its forced bets.

// Bomb is a bomb pot that has been called: everyone antes, and betting begins on the flop.
type Bomb struct {
	Ante   int64 `json:"ante"`
	Boards int   `json:"boards"` // 1 or 2
}

func (t *table) nextGame() poker.Game { return t.Schedule.Next(t.Setup.Plan) }

// chooses reports whether a viewer may pick the next hand's game.
func (t *table) chooses(viewer engine.Viewer) bool {
	if viewer.Role != engine.Player || !t.Setup.ButtonChooses {
		return viewer.Deals() && !t.inTournament()
	}
	line := t.lineUp()
	return line != nil && line[len(line)-1].PlayerID == viewer.Player
}

func (s *step) setVariant(action engine.Action) (err error) {
	if !s.chooses(action.By) {
		return engine.Refuse(engine.Forbidden, "game.not_yours")
	}
	before := s.nextGame()
	if s.Schedule, err = s.Schedule.Pick(action, len(s.Seats)); err != nil {
		return err
	}
	game := s.nextGame()
	if s.Bomb != nil && s.Bomb.Boards > s.mostBoards() {
		return engine.Refuse(engine.Illegal, "poker.bomb.too_few_cards", "players", len(s.Seats))
	}
	told := engine.Say("game.next", "game", game.Name())
	if s.out.Reply = dealing.Tell(told); game != before {
		s.post(0, told)
		s.log("variant_set", "The next hand's game was chosen", slog.String("variant", game.Variant.String()), slog.String("limit", game.Limit.String()))
	}
	return nil
}

// mostBoards returns how many boards the deck has cards for in the next hand.
func (t *table) mostBoards() int {
	return min(2, (t.nextGame().Variant.Spare(len(t.Seats))-t.burns())/poker.BoardSize)
}

// burns returns how many cards go unseen before the streets of a board.
func (t *table) burns() int {
	if t.source().hasDealer() {
		return poker.Burns
	}
	return 0
}

func (s *step) callBomb(action engine.Action) error {
	order := struct {
		Bomb
		Cancel bool
	}{Bomb: Bomb{Boards: 1}}
	if err := action.Decode(&order); err != nil {
		return err
	}
	told, bomb := engine.Say("poker.bomb.called", "chips", order.Ante, "count", order.Boards), &order.Bomb
	switch {
	case !action.By.Deals():
		return engine.Refuse(engine.Forbidden, "poker.dealer_only")
	case order.Cancel:
		told, bomb = engine.Say("poker.bomb.cancelled"), nil
	case order.Ante < 1 || order.Ante > ledger.MaxChips:
		return engine.Refuse(engine.Malformed, "poker.bomb.ante", "most", int64(ledger.MaxChips))
	case order.Boards != 1 && order.Boards != 2:
		return engine.Refuse(engine.Malformed, "poker.bomb.boards")
	case order.Boards > s.mostBoards():
		return engine.Refuse(engine.Illegal, "poker.bomb.too_few_cards", "players", len(s.Seats))
	}
	if s.out.Reply = dealing.Tell(told); (bomb == nil) != (s.Bomb == nil) || bomb != nil && *bomb != *s.Bomb {
		s.post(0, told)
		s.log("bomb_pot_called", told.String(), slog.Int64("ante", order.Ante), slog.Int("boards", order.Boards))
	}
	s.Bomb = bomb
	return nil
}

func (s *step) straddle(own *seat, action engine.Action) error {
	wish := struct{ On bool }{On: true}
	if err := action.Decode(&wish); err != nil {
		return err
	}
	if wish.On && !s.Setup.Straddle {
		return engine.Refuse(engine.Illegal, "poker.straddle.not_here")
	}
	own.Straddles = wish.On
	return nil
}

// postBlinds makes a new deal the hand in progress, among a line-up. A bomb pot has
// no blinds, so it leaves them and the button to the hand after it.
func (s *step) postBlinds(d *Deal, line []seat) (err error) {
	game, stacks := s.nextGame(), s.enter(d, line)
	var setup poker.Setup
	if bomb := s.Bomb; bomb != nil {
		d.Blinds.SmallBy, d.Blinds.BigBy = "", ""
		setup = game.BombPot(d.Stakes.BigBlind, bomb.Ante, min(bomb.Boards, s.mostBoards()) == 2, stacks...)
	} else {
		s.moveBlinds(d)
		small, big := d.blindPositions()
		setup = game.Setup(d.Stakes, small, big, stacks...)
		if next := (big + 1) % len(line); s.Setup.Straddle && line[next].Straddles {
			setup = setup.WithStraddle(next)
		}
	}
	s.Schedule, s.Bomb = s.Schedule.Dealt(s.Setup.Plan, len(line)), nil
	d.Play, err = setup.Start()
	return err
}

// bomb returns the bomb pot that a deal is, or nil.
func (d *Deal) bomb() *Bomb {
	if !d.Play.BombPot {
		return nil
	}
	bomb := &Bomb{Ante: d.Play.Players[0].Entry.Ante, Boards: 1}
	if d.Play.TwoBoards {
		bomb.Boards = 2
	}
	return bomb
}
