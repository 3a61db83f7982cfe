package felt

import (
	"cmp"
	"slices"

	"cardroom/engine/cards"
)

// Format1 is the reads as a snapshot of format 1 holds them. It counted reads and
// had no clock, so its hand plays on as one that was dealt with no pauses.
type Format1 struct {
	Clock int64
	Round struct {
		Active bool
		Deck   string
		Deal   Deal
		Marks  []struct {
			Deck, Serial                             string
			Card                                     cards.Card
			Place                                    Place
			First, Came, Last, Gone, Entered, Struck int64
			Trust                                    int // 0 if it was read during the deal
			Claim                                    claim
			Retry                                    bool
		}
	}
}

// Follower returns the follower that carries the reads on.
func (old Format1) Follower(tabled cards.Set) Follower {
	var f Follower
	f.Now = moment(old.Clock)
	r := &f.Current
	r.Deck, r.Deal, r.Tabled = old.Round.Deck, old.Round.Deal.Upgraded(), tabled
	for _, m := range old.Round.Marks {
		s := stay{
			Stay:  Stay{Deck: m.Deck, Card: m.Card, Place: m.Place, Serial: m.Serial, Came: moment(m.Came), Last: moment(m.Last), Gone: moment(m.Gone)},
			First: moment(m.First), Visits: 1, Claim: m.Claim,
		}
		hand := r.Deal.holder(m.Card)
		folds := m.Place.Role == Muck && hand.Folded
		switch {
		case m.Struck != 0 && m.Retry:
			s.Ruling = forgotten
		case m.Struck != 0:
			s.Ruling = removed
		case folds:
			r.addToCorrection(&s, Correction{Fold, seatAt(hand.Seat), 0}, moment(max(m.First, m.Entered)))
		case m.Entered != 0 && m.Place.Role != Muck:
			r.addToCorrection(&s, Correction{SetCard, m.Place, cards.SetOf(m.Card)}, moment(m.Entered))
		case r.isHome(&s):
			s.Claim, s.Rested = unclaimed, r.Deal.Doubt(hand.Seat).Kind == ""
		case m.Trust != 0, m.Place.Role == Muck:
			continue
		}
		r.Stays = append(r.Stays, s)
	}
	slices.SortFunc(r.Done, func(a, b edit) int { return cmp.Compare(a.At, b.At) })
	if !old.Round.Active {
		r.Started = true
		return f.Clear()
	}
	f.reconsider()
	r.Started = true // even if the dealer has removed every card
	return f
}

// Upgraded returns a deal of format 1, whose hands were always of two cards, with Lacks filled in.
func (d Deal) Upgraded() Deal {
	for i, h := range d.Hands {
		d.Hands[i].Lacks = 2 - len(h.Cards)
	}
	return d
}

// addToCorrection makes a stay stand as part of a correction, which can be undone.
func (r *dealReads) addToCorrection(s *stay, c Correction, at moment) {
	i := slices.IndexFunc(r.Done, func(e edit) bool { return e.Correction == c })
	if i < 0 {
		i, r.Done = len(r.Done), append(r.Done, edit{Correction: c, At: at})
	}
	s.Ruling, r.Done[i].Changes = entered, append(r.Done[i].Changes, rulingChange{s.Deck, s.Card, s.Place, removed, entered})
}
