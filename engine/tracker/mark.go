package tracker

import (
	"slices"

	"cardroom/engine/cards"
)

// tick is a position in the order of a table's reads. Zero is "never".
type tick = int64

// mark is all the evidence that one card has been at one place.
type mark struct {
	Deck  string     `json:"deck,omitempty"`
	Card  cards.Card `json:"card"`
	Place Place      `json:"place"`
	// Serial is the antenna that first read it there.
	Serial string `json:"serial,omitempty"`

	First tick `json:"first"`
	Came  tick `json:"came"` // the first read since the card was read elsewhere
	Last  tick `json:"last"`
	Gone  tick `json:"gone,omitempty"` // a removal with no read since
	Reads int  `json:"reads"`
	Run   int  `json:"run"` // the reads since Came
	// Lifted and Back are the latest removal that a read followed, and that read.
	Lifted tick `json:"lifted,omitempty"`
	Back   tick `json:"back,omitempty"`

	Trust trust `json:"trust,omitempty"`
	Claim claim `json:"claim,omitempty"`
	// Idle says that a leftover was repeated between the deals, and has not
	// been seen to leave since.
	Idle bool `json:"idle,omitempty"`
	// Hushed says that the table has paused or moved on since the last read, which
	// is therefore no sign that the card has been dealt again.
	Hushed bool `json:"hushed,omitempty"`
	// Apart says that the card may belong to another deal than the rest of its hand.
	Apart bool `json:"apart,omitempty"`
	// Stray says that the card's pair may be no part of this deal.
	Stray bool `json:"stray,omitempty"`
	// Fold is when a read on the muck found the card in a hand that could fold.
	Fold tick `json:"fold,omitempty"`

	// Entered and Struck are when the dealer vouched for the mark or denied it.
	Entered tick `json:"entered,omitempty"`
	Struck  tick `json:"struck,omitempty"`
	// Retry lets the next read revive a struck mark, though the card has not moved.
	Retry bool `json:"retry,omitempty"`
}

// undone is the Struck of a read that undo took back, which is not undone in turn.
const undone tick = -1

// trust says how sure it is that a mark belongs to this deal, not the last.
type trust uint8

const (
	firm     trust = iota
	carried        // read before the deal was known to have begun
	faint          // carried, and it looks like part of the clearing up
	leftover       // the card lay at this place in the last deal
)

// claim says how strongly another place held a card when the mark was made.
type claim uint8

const (
	unclaimed claim = iota
	paired          // it was in a pair that had come straight to its seat
	settled         // and nothing on the table was amiss
	final           // and play had begun, so this place can never be its home
)

// maxCount keeps the counters of a card that lies for days from overflowing.
const maxCount = 1 << 30

func (m *mark) touch(now tick, moved bool) {
	if moved {
		m.Came, m.Run = now, 0
	}
	if m.Struck != 0 && (moved || m.Gone != 0 || m.Retry) {
		m.Struck, m.Retry = 0, false
	}
	if m.Trust == faint && m.Run >= 2 {
		m.Trust = carried
	}
	if m.Gone != 0 {
		m.Lifted, m.Back = m.Gone, now
	}
	m.Last, m.Gone, m.Hushed, m.Apart = now, 0, false, false
	m.Reads, m.Run = min(m.Reads+1, maxCount), min(m.Run+1, maxCount)
}

// fleeting reports whether the card was reported gone as soon as it had come.
func (m mark) fleeting() bool { return m.Gone != 0 && m.Gone-m.First <= passGap }

// lingers reports whether the card has been read more often in one visit than
// a card that only slides past would be.
func (m mark) lingers() bool { return m.Run > 2 }

// outlasts reports whether the card was read after a faint one at the same place.
func (m mark) outlasts(other mark) bool {
	return other.Trust == faint && other.Place == m.Place && other.Last < m.Last
}

// apart reports whether the card may be from another deal, with no word from the dealer.
func (m mark) apart() bool { return m.Apart && m.Entered == 0 }

func (m mark) atSeat() bool { return m.Place.Role == Player }

func (m mark) sameCard(other mark) bool { return m.Card == other.Card && m.Deck == other.Deck }

// marks is a list of evidence, in the order in which it was first read.
type marks []mark

// find returns the mark of a card at a place, or nil.
func (ms marks) find(deck string, card cards.Card, place Place) *mark {
	for i := range ms {
		if m := &ms[i]; m.Card == card && m.Place == place && m.Deck == deck {
			return m
		}
	}
	return nil
}

func (ms marks) where(keep func(mark) bool) marks {
	var kept marks
	for _, m := range ms {
		if keep(m) {
			kept = append(kept, m)
		}
	}
	return kept
}

func (ms marks) any(is func(mark) bool) bool { return slices.ContainsFunc(ms, is) }

// movedOn reports whether the card has been read elsewhere since it was read at m.
func (ms marks) movedOn(m mark) bool {
	return ms.any(func(other mark) bool { return other.sameCard(m) && other.Place != m.Place && other.Last > m.Last })
}

// resting reports whether a card still lies at a mark, for all that the reads say.
func (ms marks) resting(m mark) bool { return m.Struck == 0 && m.Gone == 0 && !ms.movedOn(m) }

// relaid reports whether the cards were all off the table at once, which flicker
// seldom does, and have all come back since some time.
func (ms marks) relaid(since tick) bool {
	return !ms.any(func(m mark) bool {
		return m.Gone != 0 || m.Back <= since || ms.any(func(other mark) bool { return other.Lifted > m.Back })
	})
}

// cameBetween reports whether a seat first read one of the cards between two times.
func (ms marks) cameBetween(from, to tick) bool {
	return ms.any(func(m mark) bool { return m.atSeat() && from < m.First && m.First < to })
}

func (ms marks) all(is func(mark) bool) bool { return !ms.any(func(m mark) bool { return !is(m) }) }

func seatAt(seat int) Place { return Place{Role: Player, Seat: seat} }
