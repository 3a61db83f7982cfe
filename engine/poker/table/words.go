package table

import (
	"log/slog"
	"slices"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/poker"
)

// tell gives the screens and the log one action of a hand.
func (s *step) tell(d *Deal, action poker.Action) {
	p, sentence := d.Players[action.Position], d.sentence(action)
	if sentence.Key == "" {
		return
	}
	s.post(p.Seat, sentence)
	if !p.isBot() && action.Kind != poker.Blind { // a bot's moves have their audit records
		s.log("player_action", "Player acted", p.attrs(
			slog.String("game_id", d.ID), slog.String("action", string(action.Kind)), slog.Int64("amount", action.Amount))...)
	}
}

// sentence words an action, or is empty for one that goes without saying.
func (d *Deal) sentence(action poker.Action) engine.Message {
	key, name := "poker.action."+d.verb(action), d.Players[action.Position].Name
	if action.AllIn {
		key += ".all_in"
	}
	switch hole := d.hole(action.Position); {
	case action.Kind == poker.Ante, action.Kind == poker.Return:
		return engine.Message{}
	case action.Kind == poker.Raise:
		return engine.Say(key, "name", name, "chips", action.To)
	case action.Amount > 0:
		return engine.Say(key, "name", name, "chips", action.Amount)
	case action.Kind == poker.Show && hole != 0:
		return engine.Say("poker.action.show.cards", "name", name, "cards", cards.Spell(hole.HighFirst()...))
	}
	return engine.Say(key, "name", name)
}

// verb names an action as a player would, to whom the first raise after the
// flop is a bet, and a fold out of turn is a fold.
func (d *Deal) verb(action poker.Action) string {
	switch {
	case action.Kind == poker.Forfeit:
		return string(poker.Fold)
	case action.Kind == poker.Blind && action.To == d.Play.Straddle:
		return "straddle"
	case action.Kind == poker.Raise && action.Street != poker.Preflop:
		history := d.Play.History()
		first := slices.IndexFunc(history, func(a poker.Action) bool { return a.Kind == poker.Raise && a.Street == action.Street })
		if history[first] == action {
			return "bet"
		}
	}
	return string(action.Kind)
}

// summary says how a finished hand ended, from what everyone saw.
func (d *Deal) summary() (summary engine.Message) {
	if d.Incomplete {
		return engine.Say("poker.result.incomplete")
	}
	if d.Voided {
		return engine.Say("poker.result.voided")
	}
	for i, p := range d.Players {
		if d.won(i) == 0 {
			continue
		}
		part := engine.Say("poker.result.wins", "name", p.Name, "chips", d.won(i))
		if d.showdown() && d.Play.Players[i].Shown && d.Amendments == nil { // or else the cards may have been misread
			var hands []engine.Message
			for _, contest := range d.Play.Wins(i) {
				hands = append(hands, d.winningHand(i, contest))
			}
			part = engine.Say("poker.result.wins_with", "name", p.Name, "chips", d.won(i), "hand", hands)
		}
		summary = engine.Join("clauses", summary, part)
	}
	switch {
	case d.Amendments == nil:
		return summary
	case summary.Key == "":
		summary = engine.Say("poker.result.nobody")
	}
	return engine.Say("poker.result.corrected", "result", summary)
}

// winningHand names what a position won a contest with, to follow "wins with".
func (d *Deal) winningHand(position int, c poker.Contest) engine.Message {
	key := "poker.result.hand"
	if len(d.Play.Boards()) > 1 {
		key = [...]string{"poker.result.hand.first_board", "poker.result.hand.second_board"}[c.Board]
	}
	return engine.Say(key, "hand", d.Play.Name(position, c))
}

func (d *Deal) showdown() bool {
	result, done := d.Play.Result()
	return done && result.Showdown
}
