package live

import (
	"log/slog"
	"slices"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
)

func (g *game) event(name, message string, attrs ...slog.Attr) engine.Event {
	return engine.Event{Name: name, Message: message, Attrs: append([]slog.Attr{slog.String("game_id", g.ID)}, attrs...)}
}

// play is the event of a card or a fold.
func (g *game) play(name, message string, attrs ...slog.Attr) engine.Event {
	event := g.event(name, message, attrs...)
	event.Recorded = true
	return event
}

func boardLimitExceeded(g *game) engine.Event {
	event := g.event("board_card_limit_exceeded", "Board card limit exceeded, rejecting request",
		slog.Int("current_board_count", poker.BoardSize), slog.Int("attempted_total", poker.BoardSize+1))
	event.Level = slog.LevelWarn
	return event
}

// changes tells how the game's deal differs from the one before.
func changes(g *game, before felt.Deal) []engine.Event {
	var events []engine.Event
	for _, h := range g.Deal.Hands {
		was := before.Hand(h.Seat)
		switch {
		case h.Set() == was.Set():
		case h.Complete():
			events = append(events, handAdded(g, h)...)
		case h.Set()&^was.Set() != 0:
			for _, dealt := range h.Cards {
				if !was.Set().Has(dealt.Card) {
					events = append(events, cardAdded(g, "Added card", h.Seat, dealt))
				}
			}
		}
		if h.Folded && !was.Folded {
			events = append(events, handMucked(g, h)...)
		}
	}
	was := slices.Concat(before.Board, before.Second)
	for i, dealt := range slices.Concat(g.Deal.Board, g.Deal.Second) {
		if !slices.Contains(was, dealt) {
			events = append(events, g.play("board_card_added", "Added board card", append(cardAttrs(dealt.Card),
				slog.Bool("is_board", true), slog.String("serial", dealt.Serial), slog.Int("board_card_count", i+1))...))
		}
	}
	for _, doubt := range g.Deal.Doubts {
		if !slices.Contains(before.Doubts, doubt) {
			events = append(events, g.event("doubt_raised", "Reads leave a seat in doubt",
				slog.String("kind", string(doubt.Kind)), slog.Int("seat", doubt.Seat)))
		}
	}
	return events
}

func handAdded(g *game, h felt.Hand) []engine.Event {
	holder := g.holder(h.Seat)
	events := []engine.Event{g.play("hand_added", "Added hand for player",
		slog.String("player_name", holder.Name), slog.Int64("player_id", holder.PlayerID),
		slog.String("serial", h.Cards[len(h.Cards)-1].Serial), slog.Int("seat", h.Seat))}
	byRank := func(a, b felt.Dealt) int { return cards.HighFirst(a.Card, b.Card) }
	for _, dealt := range slices.SortedFunc(slices.Values(h.Cards), byRank) {
		events = append(events, cardAdded(g, "Added card to player hand", h.Seat, dealt))
	}
	return events
}

func cardAdded(g *game, message string, seat int, dealt felt.Dealt) engine.Event {
	event := g.play("card_added", message, slog.Bool("is_board", false), slog.String("serial", dealt.Serial), slog.Int("seat", seat))
	event.Secret = cardAttrs(dealt.Card)
	return event
}

func handMucked(g *game, h felt.Hand) []engine.Event {
	holder := g.holder(h.Seat)
	return []engine.Event{
		g.play("muck_initiated", "Muck player initiated", slog.Int("card_count", len(h.Cards))),
		g.play("hand_mucked", "Player hand mucked",
			slog.Int64("hand_id", holder.HandID), slog.Int64("player_id", holder.PlayerID), slog.Int("seat", h.Seat)),
	}
}

func cardAttrs(card cards.Card) []slog.Attr {
	return []slog.Attr{slog.String("card_rank", card.Rank().Index()), slog.String("card_suit", card.Suit().Title())}
}
