package match

import (
	"cmp"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/pidro"
)

func seatName(seat pidro.Seat) engine.Message { return engine.Say("pidro.seat." + seat.String()) }
func teamName(team pidro.Team) engine.Message { return engine.Say("pidro.team." + team.String()) }

// nameFor returns a player's name for a viewer.
func nameFor(name string, viewer engine.Viewer) string {
	return cmp.Or(translated(name).For(viewer), name)
}

// translated returns a bot's name as a message, or none for any other name. No person may take a bot's.
func translated(name string) engine.Message { return botMessages[name] }

var botMessages = func() map[string]engine.Message {
	messages := map[string]engine.Message{}
	for seat, name := range BotNames() {
		messages[name] = engine.Say("pidro.bot_name", "seat", seatName(pidro.Seat(seat)))
	}
	return messages
}()

// moveArgs returns the arguments of a message about a move. The cards of a rob are for the dealer's eyes only.
func moveArgs(move pidro.Move) []any {
	switch move.Kind {
	case pidro.Bids:
		return []any{"amount", move.Amount}
	case pidro.Declares:
		return []any{"suit", engine.Say("suit." + move.Suit.String())}
	case pidro.Keeps:
		return []any{"cards", cards.Spell(move.Cards.Cards()...)}
	case pidro.Plays:
		return []any{"card", cards.Spell(move.Card)}
	}
	return nil
}

// explain says how the hand was scored.
func (r Result) explain() engine.Message {
	if r.Bidder == nil {
		return engine.Say("pidro.result.passed_out")
	}
	key, bidders := "pidro.result.set", r.Bidder.Team()
	if r.Made {
		key = "pidro.result.made"
	}
	message := engine.Join("sentences",
		engine.Say(key, "team", teamName(bidders), "bid", r.Bid, "points", r.Points[bidders]),
		engine.Say("pidro.result.defenders", "team", teamName(bidders.Other()), "points", r.Points[bidders.Other()]))
	if goal := cmp.Or(r.Goal, pidro.UsualGoal); bothAtGoal(r.Scores, goal) {
		return engine.Join("sentences", message, engine.Say("pidro.result.both_home", "goal", goal))
	}
	return message
}

// bothAtGoal reports whether both teams have reached the goal. The bidders then
// win, even with the lower score.
func bothAtGoal(score pidro.Score, goal int) bool { return min(score[0], score[1]) >= goal }

// victory says who has won a game, and by what score. The winners are a team's name or a list of players' names.
func victory(winners any, result pidro.Result, goal int) engine.Message {
	key, team, score := "pidro.result.won", result.Winner, result.After
	if bothAtGoal(score, goal) {
		key = "pidro.result.won_as_bidders"
	}
	return engine.Say(key, "winners", winners, "score", score[team], "other", score[team.Other()])
}

func standing(score pidro.Score) engine.Message {
	return engine.Say("pidro.result.standing", "north_south", score[pidro.NorthSouth], "east_west", score[pidro.EastWest])
}
