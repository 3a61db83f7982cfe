package poker

import (
	"slices"

	"cardroom/engine"
	"cardroom/engine/cards"
)

// GameView names a game for a frame.
type GameView struct {
	Variant   Variant `json:"variant"`
	Limit     Limit   `json:"limit"`
	GameName  string  `json:"game_name"` // such as "Pot-limit Omaha"
	HoleCards int     `json:"hole_cards"`
}

// View returns the game for a frame.
func (g Game) View(viewer engine.Viewer) GameView {
	return GameView{Variant: g.Variant, Limit: g.Limit, GameName: g.Name().For(viewer), HoleCards: g.Variant.Rules().Hole}
}

// Choices returns each variant that has cards for so many players, with its usual limit.
func Choices(players int, viewer engine.Viewer) (games []GameView) {
	for v := range Variant(len(VariantNames)) {
		if players <= v.MaxSeats() {
			games = append(games, v.Game().View(viewer))
		}
	}
	return games
}

// BoardsView is a hand's boards for a frame. Board is the first of Boards, and no list is nil.
type BoardsView struct {
	Board  []cards.Face   `json:"board"`
	Boards [][]cards.Face `json:"boards"`
}

// ShowBoards returns the view of a first board, which may be empty, and perhaps a second.
func ShowBoards(boards ...[]cards.Card) (view BoardsView) {
	for _, board := range boards {
		view.Boards = append(view.Boards, cards.Faces(board...))
	}
	view.Board = view.Boards[0]
	return view
}

// CardsView is what a viewer is shown of one hand. While its cards are hidden, so
// is all that follows from them.
type CardsView struct {
	Hand []cards.Face `json:"hand"` // never nil
	// What it makes on the first board.
	MadeView
	Second *MadeView `json:"on_second_board,omitempty"`
}

// MadeView is what hole cards make with one board.
type MadeView struct {
	HandName string `json:"hand_name"`
	LowName  string `json:"low_name,omitempty"`
	// Playing holds the two hole cards of an Omaha hand, and PlayingLow those of its low, from the flop on.
	Playing    []cards.Face `json:"playing_cards,omitempty"`
	PlayingLow []cards.Face `json:"playing_low_cards,omitempty"`
	// Winning holds the five cards of a best high hand at a showdown, and is never nil.
	// WinningLow holds those of a best low.
	Winning    []cards.Face `json:"winning_cards"`
	WinningLow []cards.Face `json:"winning_low_cards,omitempty"`
}

// Hidden returns the view of cards that the viewer cannot see.
func Hidden() CardsView {
	return CardsView{Hand: cards.Faces(), MadeView: MadeView{Winning: cards.Faces()}}
}

// Show returns the view of hole cards, which are none if they are hidden, and have won those contests.
func (v Variant) Show(viewer engine.Viewer, hole cards.Set, won []Contest, boards ...cards.Set) CardsView {
	view, rules := Hidden(), v.Rules()
	if view.Hand = cards.Faces(hole.HighFirst()...); hole.Len() != rules.Hole {
		return view
	}
	for n, board := range boards {
		made := MadeView{HandName: rules.Best(hole, board).Name().For(viewer), Winning: cards.Faces()}
		low := rules.LowFive(hole, board)
		if rules.Omaha && board.Len() >= Flop.BoardSize() {
			made.Playing = cards.Faces((cards.SetOf(rules.BestFive(hole, board)...) & hole).HighFirst()...)
			made.PlayingLow, made.LowName = cards.Faces((low & hole).HighFirst()...), rules.BestLow(hole, board).Name().For(viewer)
		}
		if slices.Contains(won, Contest{Board: n}) {
			made.Winning = cards.Faces(rules.BestFive(hole, board)...)
		}
		if slices.Contains(won, Contest{Board: n, Low: true}) {
			made.WinningLow = cards.Faces(low.HighFirst()...)
		}
		if n == 0 {
			view.MadeView = made
		} else {
			view.Second = &made
		}
	}
	return view
}
