package table

import (
	"cmp"
	"fmt"
	"log/slog"
	"slices"
	"strings"

	"cardroom/engine/cards"
	"cardroom/engine/poker"
)

// tell gives the screens and the log one action of a hand.
func (s *step) tell(d *Deal, action poker.Action) {
	p := d.Players[action.Position]
	text := d.sentence(action)
	if text == "" {
		return
	}
	s.say(p.Seat, "%s", text)
	if !p.isBot() && action.Kind != poker.Blind { // a bot's moves have their audit records
		s.log("player_action", "Player acted", p.attrs(
			slog.String("game_id", d.ID), slog.String("action", string(action.Kind)), slog.Int64("amount", action.Amount))...)
	}
}

// sentence words an action, or is empty for one that goes without saying.
func (d *Deal) sentence(action poker.Action) string {
	text := d.phrase(action)
	if text == "" {
		return ""
	}
	if action.AllIn {
		text += " and is all-in"
	}
	return d.Players[action.Position].Name + " " + text
}

func (d *Deal) phrase(action poker.Action) string {
	switch d.verb(action) {
	case "blind":
		return fmt.Sprintf("posts %d", action.Amount)
	case "fold":
		return "folds"
	case "check":
		return "checks"
	case "call":
		return fmt.Sprintf("calls %d", action.Amount)
	case "bet":
		return fmt.Sprintf("bets %d", action.To)
	case "raise":
		return fmt.Sprintf("raises to %d", action.To)
	case "show":
		if d.hole(action.Position) == 0 {
			return "shows"
		}
		return "shows " + cards.Spell(d.holeCards(action.Position)...)
	case "muck":
		return "mucks"
	}
	return ""
}

// verb names an action as a player would, to whom the first raise after the
// flop is a bet, and a fold out of turn is a fold.
func (d *Deal) verb(action poker.Action) string {
	switch {
	case action.Kind == poker.Forfeit:
		return string(poker.Fold)
	case action.Kind == poker.Raise && action.Street != poker.Preflop:
		history := d.Play.History()
		first := slices.IndexFunc(history, func(a poker.Action) bool { return a.Kind == poker.Raise && a.Street == action.Street })
		if history[first] == action {
			return "bet"
		}
	}
	return string(action.Kind)
}

func (d *Deal) holeCards(position int) []cards.Card {
	return slices.SortedFunc(d.hole(position).All(), cards.HighFirst)
}

// summary says how a finished hand ended, from what everyone saw.
func (d *Deal) summary() string {
	if d.Voided {
		return "The hand was voided, and every bet went back"
	}
	var parts []string
	for i, p := range d.Players {
		if d.won(i) == 0 {
			continue
		}
		part := fmt.Sprintf("%s wins %d", p.Name, d.won(i))
		if d.showdown() && d.Play.Players[i].Shown && d.Amendments == nil { // or else the cards may have been misread
			name := d.Play.Value(i).String()
			part += " with " + strings.ToLower(name[:1]) + name[1:]
		}
		parts = append(parts, part)
	}
	if d.Amendments != nil {
		return cmp.Or(strings.Join(parts, "; "), "Nobody in the hand wins") + ", as corrected by the dealer"
	}
	return strings.Join(parts, "; ")
}

func (d *Deal) showdown() bool {
	result, done := d.Play.Result()
	return done && result.Showdown
}
