package live

import (
	"slices"
	"time"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
)

// game is one deal, from its first card to its end.
type game struct {
	ID string `json:"id"`
	Kind
	Started time.Time `json:"started"`
	Ended   time.Time `json:"ended,omitzero"`
	Ending  Ending    `json:"ending,omitempty"`
	Deal    felt.Deal `json:"deal"`
	Holders []holder  `json:"holders,omitempty"` // of the complete hands, by seat
	// Story holds what still stands of the game: a correction takes back the
	// moment that it corrects.
	Story  []Moment `json:"story,omitempty"`
	Looked bool     `json:"looked,omitempty"`
	// Look says how someone last learnt of a hidden card.
	Look engine.Message `json:"look,omitzero"`
	// Revealed says that the public view has had every card since the game began.
	Revealed bool `json:"revealed,omitempty"`

	seen, public priced // for those who see every card, and for everyone else
}

// holder is who plays a complete hand.
type holder struct {
	Seat
	HandID int64 `json:"hand_id"`
}

func (g *game) clone() *game {
	next := *g
	next.Holders, next.Story = slices.Clone(g.Holders), slices.Clone(g.Story)
	return &next
}

func (g *game) holder(seat int) holder {
	for _, h := range g.Holders {
		if h.Number == seat {
			return h
		}
	}
	return holder{}
}

// update takes in a new explanation of the reads.
func (g *game) update(deal felt.Deal, setup Setup, env engine.Env) {
	var holders []holder
	for _, hand := range deal.Hands {
		if !hand.Complete() {
			continue
		}
		h := g.holder(hand.Seat)
		if h.Number == 0 {
			h.Seat, _ = setup.seat(hand.Seat)
			h.HandID = env.HandID()
		}
		holders = append(holders, h)
	}
	g.Deal, g.Holders = deal, holders
	g.retell()
	g.price()
}

// retell drops the moments that the deal no longer bears out and adds the new.
func (g *game) retell() {
	var facts []Moment
	for _, h := range g.Deal.Hands {
		if h.Complete() {
			facts = append(facts, Moment{Kind: HandDealt, Seat: h.Seat})
		}
		if h.Folded {
			facts = append(facts, Moment{Kind: HandFolded, Seat: h.Seat})
		}
		if g.shows(h) {
			facts = append(facts, Moment{Kind: HandTabled, Seat: h.Seat})
		}
	}
	if g.SecondRun {
		facts = append(facts, Moment{Kind: RunTwice})
	}
	for n, board := range [][]felt.Dealt{g.Deal.Board, g.Deal.Second} {
		for _, dealt := range board {
			facts = append(facts, Moment{Kind: BoardDealt, Card: dealt.Card, Second: n == 1})
		}
	}
	g.Story = slices.DeleteFunc(g.Story, func(m Moment) bool { return !slices.Contains(facts, m) })
	for _, fact := range facts {
		if !slices.Contains(g.Story, fact) {
			g.Story = append(g.Story, fact)
		}
	}
	// A card that is corrected keeps its place on its board, which says whether a second run shares it.
	rest := map[bool][]felt.Dealt{false: g.Deal.Board, true: g.Deal.Second}
	for i, m := range g.Story {
		if m.Kind == BoardDealt && g.TwoBoards {
			g.Story[i].Card, rest[m.Second] = rest[m.Second][0].Card, rest[m.Second][1:]
		}
	}
}

// shows reports whether a hand has been tabled.
func (g *game) shows(h felt.Hand) bool { return h.Complete() && h.Set()&^g.Deal.Tabled == 0 }

// played reports whether a game that has ended counts as a hand.
func (g *game) played() bool { return g.Ending != ByMisdeal && len(g.Holders) > 1 }

// boards returns the board, or both. A second run begins with the cards that it shares.
func (g *game) boards() [][]cards.Card { return g.rules(false).Boards(g.Deal) }

func (g *game) faceUp() cards.Set { return cards.SetOf(slices.Concat(g.boards()...)...) }

// atRiver reports whether every board is whole.
func (g *game) atRiver() bool {
	return !slices.ContainsFunc(g.boards(), func(board []cards.Card) bool { return len(board) < poker.BoardSize })
}
