package felt

import (
	"cmp"
	"slices"
	"time"

	"cardroom/engine/cards"
)

// The first layer: reads become stays. Flicker, peeks and repeats end here, and
// so do the differences between kinds of reader.

// maxStays bounds a deal's evidence. A careless ten-handed deal leaves under a hundred.
const maxStays = 256

// Stay is one card's time at one place, as that place's antennas tell it. Its times are on its
// owner's clock. Poker and Pidro each decide for themselves what a stay means.
type Stay struct {
	Deck   string     `json:"deck,omitempty"`
	Card   cards.Card `json:"card"`
	Place  Place      `json:"place"`
	Serial string     `json:"serial,omitempty"` // the antenna that first read it there

	Came time.Duration `json:"came,omitempty"` // when it last arrived
	Last time.Duration `json:"last,omitempty"` // the latest read
	Gone time.Duration `json:"gone,omitempty"` // a removal with no read since

	On     string `json:"on,omitempty"`      // the antenna of the latest read, unless that is Serial
	AlsoOn string `json:"also_on,omitempty"` // another of the place's antennas that has the card
}

// See notes that an antenna has read the card, which has either just arrived or lain there all along.
func (s *Stay) See(serial string, now time.Duration, arrived bool) {
	if latest := cmp.Or(s.On, s.Serial); arrived {
		s.Came, s.AlsoOn = now, ""
	} else if latest != serial {
		s.AlsoOn = latest
	}
	if s.Last, s.Gone, s.On = now, 0, ""; serial != s.Serial {
		s.On = serial
	}
}

// Lose notes that an antenna has lost the card, and reports whether the card has left the
// place by that. It may slide to the place's next antenna, or lie over two.
func (s *Stay) Lose(serial string, now time.Duration) (left bool) {
	latest := cmp.Or(s.On, s.Serial, serial) == serial
	switch {
	case s.Gone != 0:
		return false
	case latest && s.AlsoOn != "":
		s.On, s.AlsoOn = s.AlsoOn, ""
		return false
	case serial == s.AlsoOn:
		s.AlsoOn = ""
	}
	if latest {
		s.Gone = now
	}
	return latest
}

// stay is all that is known of one card at one place in a deal of poker.
type stay struct {
	Stay
	First  moment `json:"first,omitempty"`  // when it came in this deal
	Visits int    `json:"visits,omitempty"` // how often it has arrived, up to 3
	// Rested says that the card is known to have lain here, and not just crossed.
	Rested bool `json:"rested,omitempty"`
	// Old says that the card lay here in the last deal, so a read may be a mere repeat.
	Old    bool   `json:"old,omitempty"`
	Claim  claim  `json:"claim,omitempty"`
	Ruling ruling `json:"word,omitempty"`

	Interval time.Duration `json:"beat,omitempty"` // between the latest two reads, until the readers are known to repeat
}

func (s *stay) atSeat() bool { return s.Place.Role == Player }

// onlyCrossed reports whether the card was reported gone before it had come to rest.
func (s *stay) onlyCrossed() bool { return s.Gone != 0 && !s.Rested && s.Ruling != entered }

func byArrival(a, b *stay) int { return cmp.Compare(a.First, b.First) }

// stays is a deal's evidence, in the order in which it was first read.
type stays []stay

func (list stays) any(is func(*stay) bool) bool {
	for i := range list {
		if is(&list[i]) {
			return true
		}
	}
	return false
}

func (list stays) where(is func(*stay) bool) (found []*stay) {
	for i := range list {
		if is(&list[i]) {
			found = append(found, &list[i])
		}
	}
	return found
}

// find returns the stay of a card at a place, or nil.
func (list stays) find(deck string, card cards.Card, place Place) *stay {
	for i := range list {
		if s := &list[i]; s.Card == card && s.Place == place && (s.Deck == deck || s.Last == 0) {
			return s
		}
	}
	return nil
}

// next returns the first stay that the card came to after its latest read at s, or nil.
func (list stays) next(s *stay) (next *stay) {
	for i := range list {
		if o := &list[i]; o.Card == s.Card && o.Deck == s.Deck && o.Last > s.Last && (next == nil || o.Came < next.Came) {
			next = o
		}
	}
	return next
}

// stillThere reports whether a card is still at a stay, as far as the reads show.
func (list stays) stillThere(s *stay) bool { return s.Gone == 0 && list.next(s) == nil }

// habits is what the reads have shown of a table's readers and its dealer.
type habits struct {
	// Removals has a bit for each place that has reported a card gone.
	Removals uint16 `json:"removals,omitempty"`
	// Period is how often the readers repeat a resting card, once EqualIntervals has shown that they do.
	Period         time.Duration `json:"period,omitempty"`
	EqualIntervals int           `json:"beats,omitempty"`
	// Shuffles says that the deck has been shuffled over the antennas.
	Shuffles bool `json:"shuffles,omitempty"`
}

// index numbers a table's places: the board, the seats, and then the muck.
func (p Place) index() int {
	if p.Role == Muck {
		return MaxSeats + 1
	}
	return p.Seat
}

func (p Place) bit() uint16 { return 1 << p.index() }

func (h habits) removes(p Place) bool { return h.Removals&p.bit() != 0 }

// noteRepeat learns whether readers repeat. Three cards must each come at two equal
// intervals, which players who peek will not bring about by chance.
func (h *habits) noteRepeat(s *stay, gap time.Duration) {
	if gap < restTime || h.Period != 0 {
		return
	}
	if (gap - s.Interval).Abs() < together {
		if h.EqualIntervals++; h.EqualIntervals == 3 {
			h.Period = gap
		}
	}
	s.Interval = gap
}

// addRead adds a read to the stays. It returns the read's stay, if there is one, and
// whether the card has just arrived there.
func (f *Follower) addRead(read Read) (s *stay, arrived bool) {
	r, now := &f.Current, f.Now
	s = r.Stays.find(read.Deck, read.Card, read.Place)
	if read.Gone {
		f.Habits.Removals |= read.Place.bit()
		if s != nil && s.Lose(read.Serial, now) {
			s.Rested = s.Rested || now-s.Came >= restTime
		}
		return s, false
	}
	if s == nil {
		s = r.add(stay{Stay: Stay{Card: read.Card, Place: read.Place, Serial: read.Serial}})
	}
	if s.Last == now-1 && s.Last != 0 { // the same read twice
		now, f.Now = s.Last, s.Last
	}
	inPlay := r.Started && r.Over == 0
	// A card that has no place may have been taken away unseen, and then dealt there.
	unseen := s.atSeat() && !s.Old && s.Ruling == noRuling && now-s.Last > Lag && !r.isHome(s) && (!inPlay || r.Played == 0 && s.First < r.Began)
	unseen = unseen || s.Old && f.Habits.Period > 0 && now-max(s.Last, f.restartedAt) > f.Habits.Period+roundTime // it has missed a repeat
	if arrived = s.Last == 0 || s.Gone != 0 || r.Stays.next(s) != nil || unseen; arrived {
		neverLeft := s.Last != 0 && s.Gone == 0
		lay := f.Habits.removes(s.Place) && now-s.Came >= restTime || inPlay && s.atSeat() && s.Visits > 0 && s.Claim < settled
		s.Rested, s.Came, s.Visits = s.Rested || neverLeft && lay, now, min(s.Visits+1, 3)
	} else {
		s.Rested = s.Rested || now-s.Came >= restTime
		f.Habits.noteRepeat(s, now-s.Last)
	}
	s.Deck = read.Deck
	r.updateStay(s, arrived, now)
	s.See(read.Serial, now, arrived)
	return s, arrived
}

// add adds a stay. If there are too many, it forgets the oldest that the deal does not depend on.
func (r *dealReads) add(s stay) *stay {
	if len(r.Stays) >= maxStays {
		i := max(0, slices.IndexFunc(r.Stays, func(s stay) bool { return !r.isHome(&s) && s.Ruling == noRuling }))
		r.Stays = slices.Delete(r.Stays, i, i+1)
	}
	r.Stays = append(r.Stays, s)
	return &r.Stays[len(r.Stays)-1]
}

// rests reports whether a card is known to have lain at a stay.
func (e *explanation) rests(s *stay) bool {
	return s.Rested || s.Ruling == entered || s.Gone == 0 && e.Habits.removes(s.Place) && e.elapsed(s.Came, restTime)
}

// silent reports whether a reader that repeats has stopped repeating a card,
// while the hand was still in play.
func (e *explanation) silent(s *stay) bool {
	since, wait := max(s.Last, e.restartedAt), e.Habits.Period+roundTime
	return e.Habits.Period > 0 && !e.Habits.removes(s.Place) && s.Ruling != entered && (e.Over == 0 || since+wait < e.Over) && e.elapsed(since, wait)
}
