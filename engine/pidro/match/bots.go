package match

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"

	"cardroom/engine"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/bot"
)

// turnWait returns the wait for the seat in turn, unless it may take for ever.
func (g *game) turnWait(seat pidro.Seat) []engine.Wait {
	o, sight := g.Seats[seat], g.Deal.Hand.Sight(seat)
	key := fmt.Sprintf("%s move %d", g.Deal.ID, len(g.Deal.Transcript.Steps))
	switch {
	case !o.human() || o.Away:
		policy, _ := bot.Named(cmp.Or(o.Bot, bot.Search))
		think := func(_ context.Context, random *rand.Rand) engine.Input { return botMove(policy.Decide(sight, random)) }
		return []engine.Wait{{Key: "bot " + key, After: g.Setup.Think, Think: think, Then: botMove(sight.Legal()[0])}}
	case g.Setup.Turn > 0:
		return []engine.Wait{{Key: "clock " + key, After: g.Setup.Turn, Then: timer((*step).timeOut), Clock: true}}
	}
	return nil
}

func botMove(move pidro.Move) timer { return func(s *step) { s.moveFor(move) } }

// timeOut moves for a player. It commits them to no bid that it can avoid: the
// first legal call is a pass, or 6 for a dealer who may not pass.
func (s *step) timeOut() {
	seat := s.Deal.Hand.Turn
	s.tellOfPlayer(seat, "timed_out", "pidro.event.timed_out")
	sight := s.Deal.Hand.Sight(seat)
	move := sight.Legal()[0]
	if sight.Phase != pidro.Bidding {
		move = bot.Heuristic(sight)
	}
	s.moveFor(move)
	s.Seats[seat].TimedOut = engine.Say("pidro.timed_out."+action(move, &sight).Type, moveArgs(move)...)
}

// moveFor moves for the seat in turn. A bot's mistake must not stall the table.
func (s *step) moveFor(move pidro.Move) {
	hand := &s.Deal.Hand
	if err := s.move(hand.Turn, move); err != nil {
		s.out.Events = append(s.out.Events, engine.Event{
			Name: "bot_failed", Message: "A bot chose an illegal move, so its move is the automatic one",
			Level: slog.LevelError, Attrs: []slog.Attr{slog.String("error", err.Error())},
		})
		_ = s.move(hand.Turn, hand.Legal()[0]) // it is legal
	}
}

func (g *game) hints() bool { return !g.Setup.NoHints && !g.Real.On }

// hint answers with the move of the rules-of-thumb bot.
func (g *game) hint(who engine.Viewer) (engine.Step, error) {
	seat, err := g.actor(who)
	if err != nil {
		return engine.Step{}, err
	}
	switch turn, moving := g.turn(); {
	case !g.hints():
		return engine.Step{}, engine.Refuse(engine.Illegal, "pidro.refusal.no_hints")
	case !moving:
		return engine.Step{}, pidro.WrongPhase()
	case turn != seat:
		return engine.Step{}, pidro.OutOfTurn()
	}
	sight := g.Deal.Hand.Sight(seat)
	move := bot.Heuristic(sight)
	hint := action(move, &sight)
	text := engine.Say("pidro.hint."+hint.Type, moveArgs(move)...).For(who)
	return engine.Step{Reply: map[string]any{"hint": hint, "text": text}}, nil
}
