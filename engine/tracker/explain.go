package tracker

import (
	"slices"

	"cardroom/engine/cards"
)

// layout is the marks that an explanation takes for homes, by spot and in the
// order of dealing.
type layout [MaxSeats + 1]marks

// explain returns the best explanation of the marks.
func (r *round) explain() Deal {
	list := r.candidates()
	unsure := place(list)
	var homes layout
	for _, c := range list {
		if c.best.mark != nil {
			homes[c.best.spot] = append(homes[c.best.spot], *c.best.mark)
		}
	}
	for _, held := range homes {
		slices.SortStableFunc(held, byFirst)
	}
	r.dropStragglers(&homes)

	var deal Deal
	for seat := 1; seat <= MaxSeats; seat++ {
		if len(homes[seat]) > 0 {
			deal.Hands = append(deal.Hands, Hand{Seat: seat, Cards: dealt(homes[seat])})
		}
	}
	deal.Board = dealt(r.showable(&homes, deal.Dealing()))
	r.fold(deal.Hands, &homes)
	deal.Doubts = r.doubts(deal, &homes, list, unsure)
	return deal
}

func dealt(held marks) []Dealt {
	var list []Dealt
	for _, m := range held {
		list = append(list, Dealt{Card: m.Card, Serial: m.Serial})
	}
	return list
}

// fold marks the hands that have reached the muck, all but the last of them.
func (r *round) fold(hands []Hand, homes *layout) {
	in, latest, latestAt := 0, -1, tick(0)
	for i, h := range hands {
		if !h.Complete() {
			continue
		}
		mucked := r.Marks.where(func(m mark) bool {
			return m.Fold != 0 && m.Struck == 0 && m.Deck == r.Deck && h.Set().Has(m.Card)
		})
		if len(mucked) == 0 || len(mucked) == 1 && r.brushed(mucked[0], homes[h.Seat][1], homes) {
			in++
			continue
		}
		hands[i].Folded = true
		if mucked[0].Fold > latestAt {
			latest, latestAt = i, mucked[0].Fold
		}
	}
	if in == 0 && latest >= 0 {
		hands[latest].Folded = false
	}
}

// brushed reports whether a hand's only read on the muck is a late report of a
// card on its way to the seat. second is the mark that completed the hand.
func (r *round) brushed(muck, second mark, homes *layout) bool {
	partnerMucked := r.Marks.any(func(m mark) bool {
		return m.Place.Role == Muck && m.Card != muck.Card && homes[second.Place.Seat].any(func(home mark) bool {
			return home.sameCard(m) && m.Last > min(muck.Fold, home.Last) && m.Struck == 0
		})
	})
	if muck.Entered != 0 || partnerMucked || r.Closed != 0 && r.Closed < muck.Fold {
		return false
	}
	for _, held := range homes[1:] {
		if len(held) == 2 && held[0].First < muck.Fold && muck.Fold < held[1].First && !homes[boardSpot].any(func(m mark) bool { return m.First < held[1].First }) {
			return true // the dealing went on
		}
	}
	return second.Card == muck.Card && second.Came > muck.Last && second.lingers()
}

// onlyBrushed reports whether a deal's first fold was by a hand's second card,
// which came and went at the muck while its seat never lost it.
func (r *round) onlyBrushed(muck mark) bool {
	hand, held := r.holder(muck)
	return held && muck.Fold != 0 && muck.Fold == r.Closed && muck.Entered == 0 && muck.fleeting() && muck.Gone == muck.Last+1 &&
		hand.Cards[1].Card == muck.Card && r.homes(hand).all(func(m mark) bool { return m.Gone == 0 }) && r.partner(muck) == nil
}

func (r *round) doubts(deal Deal, homes *layout, list []*candidate, unsure uint16) []Doubt {
	var extra uint16
	if r.Wary && !deal.Dealing() {
		unsure |= r.exchanges(homes)
	}
	for _, c := range list {
		switch {
		case c.best.spot == nowhere && !c.quiet:
			extra |= c.spots
		case c.best.spot != nowhere && c.rival != nowhere && !deal.Dealing():
			unsure |= 1<<c.best.spot | 1<<c.rival
		}
	}
	var doubts []Doubt
	for seat := 1; seat <= MaxSeats; seat++ {
		switch {
		case extra>>seat&1 != 0:
			doubts = append(doubts, Doubt{ExtraCard, seat})
		case unsure>>seat&1 != 0:
			doubts = append(doubts, Doubt{SharedCard, seat})
		case len(deal.Hand(seat).Cards) == 1 && (r.Closed != 0 || deal.folds() > 0):
			doubts = append(doubts, Doubt{MissingCard, seat})
		case r.stray(homes, seat) && !deal.Hand(seat).Folded:
			doubts = append(doubts, Doubt{StrayHand, seat})
		case len(homes[seat]) == 2 && homes[seat].any(mark.apart):
			doubts = append(doubts, Doubt{StrayCard, seat})
		case len(homes[seat]) == 0 && r.oldPair(seat) != nil:
			doubts = append(doubts, Doubt{OldPair, seat})
		}
	}
	return doubts
}

// home returns the mark of a card at the place where the deal has it, which is
// the zero mark if the deal does not have it.
func (r *round) home(card cards.Card) mark {
	place, _ := r.Deal.Find(card)
	if m := r.Marks.find(r.Deck, card, place); m != nil {
		return *m
	}
	return mark{}
}

// homes returns the marks of the hands' cards.
func (r *round) homes(hands ...Hand) marks {
	var homes marks
	for _, h := range hands {
		for _, d := range h.Cards {
			homes = append(homes, r.home(d.Card))
		}
	}
	return homes
}

// completed returns when a hand's latest card came.
func (r *round) completed(h Hand) tick { return r.home(h.Cards[len(h.Cards)-1].Card).First }
