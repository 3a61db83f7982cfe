// Package recap sums up one player's poker hands: what they won, what their
// all-ins were worth, and how freely they played before the flop. It names no
// card but their own and the boards'.
package recap

import (
	"slices"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/poker"
	betting "cardroom/engine/poker/table"
)

// Recap is a run of one player's hands, with their totals.
type Recap struct {
	player string

	Hands []Hand `json:"hands"` // oldest first
	// Net and the next two leave out the hands that were played for a tournament's chips.
	Net int64 `json:"net"`
	// Expected is Net with each all-in counted at its mean over every board.
	Expected float64 `json:"expected"`
	AllIns   int     `json:"all_ins"`
	// Decisions counts the hands in which the player had a turn before the flop.
	// Of those, they called or raised in VPIP, and raised in PFR. A straddle is a
	// blind like any other, and a bomb pot has no such turn.
	Decisions int `json:"decisions"`
	VPIP      int `json:"vpip"`
	PFR       int `json:"pfr"`
}

// Hand is the player's part in one hand.
type Hand struct {
	ID     string `json:"game_id"`
	Table  string `json:"table"`
	Number int    `json:"hand_number"`
	poker.GameView
	BombPot    bool         `json:"bomb_pot"`
	Tournament bool         `json:"tournament"`
	Hole       []cards.Face `json:"hand"`
	poker.BoardsView
	// What their cards made on each board, if they reached a showdown.
	Made
	Second *Made `json:"on_second_board,omitempty"`
	// Folded is the street on which they folded, or "".
	Folded poker.Street `json:"folded_on"`
	Net    int64        `json:"net"`
	// Corrected is the part of Net that the dealer moved after the payout.
	Corrected int64 `json:"corrected"`
	// Expected is nil unless they were in an all-in with cards to come.
	Expected *float64 `json:"expected"`
}

// Made names a player's high hand on one board, and their low if they have one.
type Made struct {
	Name string `json:"hand_name"`
	Low  string `json:"low_name,omitempty"`
}

// New returns a player's recap of no hands.
func New(player string) *Recap { return &Recap{player: player, Hands: []Hand{}} }

// Add counts a finished deal, unless it was voided or the player was not in it.
func (r *Recap) Add(table string, deal *betting.Deal) { r.AddAs(r.player, table, deal) }

// AddAs is [Recap.Add] for a deal that knows the player by another id.
func (r *Recap) AddAs(id, table string, deal *betting.Deal) {
	position := slices.IndexFunc(deal.Players, func(p betting.Player) bool { return p.PlayerID == id })
	if position < 0 || deal.Voided {
		return
	}
	moves := slices.DeleteFunc(deal.Play.History(), func(a poker.Action) bool { return a.Position != position })
	hand := part(deal, position, moves)
	hand.Table = table
	r.Hands = append(r.Hands, hand)
	r.Decisions += preflop(moves, poker.Fold, poker.Check, poker.Call, poker.Raise)
	r.VPIP += preflop(moves, poker.Call, poker.Raise)
	r.PFR += preflop(moves, poker.Raise)
	if hand.Tournament {
		return
	}
	r.Net += hand.Net
	if hand.Expected != nil {
		r.AllIns++
		r.Expected += *hand.Expected
	} else {
		r.Expected += float64(hand.Net)
	}
}

// part takes a position's cards from the deal's own result, which decides who may see what.
func part(deal *betting.Deal, position int, moves []poker.Action) Hand {
	player := deal.Players[position]
	result := deal.Result(engine.Viewer{Role: engine.Player, Player: player.PlayerID})
	own := result.Players[slices.IndexFunc(result.Players, func(f betting.FinisherView) bool { return f.Seat == player.Seat })]
	hand := Hand{
		ID: deal.ID, Number: deal.Number, GameView: result.GameView, BombPot: deal.Play.BombPot, Tournament: deal.Tournament,
		Hole: own.Hand, BoardsView: result.BoardsView, Net: own.Net, Corrected: own.Corrected,
	}
	if i := slices.IndexFunc(moves, func(a poker.Action) bool { return a.Kind == poker.Fold || a.Kind == poker.Forfeit }); i >= 0 {
		hand.Folded = moves[i].Street
	} else if result.Showdown {
		hand.Made = Made{own.HandName, own.LowName}
		if own.Second != nil {
			hand.Second = &Made{own.Second.HandName, own.Second.LowName}
		}
	}
	// A payout that was wrong went by wrong cards, and so did the expectation.
	if player.Expected != nil && len(deal.Amendments) == 0 {
		hand.Expected = new(*player.Expected - float64(deal.Play.Players[position].Paid))
	}
	return hand
}

// preflop returns 1 if any of the moves before the flop is of one of the kinds, or else 0.
func preflop(moves []poker.Action, kinds ...poker.Kind) int {
	if slices.ContainsFunc(moves, func(a poker.Action) bool { return a.Street == poker.Preflop && slices.Contains(kinds, a.Kind) }) {
		return 1
	}
	return 0
}
