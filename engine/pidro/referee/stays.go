package referee

import (
	"slices"
	"time"

	"cardroom/engine/cards"
	"cardroom/engine/felt"
	"cardroom/engine/pidro"
)

// How long things take at a table. They are estimates, and were not measured on hardware.
const (
	// restTime is longer than a card is over an antenna in passing. It is shorter than poker's,
	// since a trick is gathered as soon as its last card has been seen.
	restTime = 1200 * time.Millisecond
	// together is the most between cards that are put down at once, or dealt in one packet.
	together = 700 * time.Millisecond
	// flickerTime is the longest that an antenna seems to lose a card that lies still.
	flickerTime = felt.Lag + 500*time.Millisecond
	// stirTime is how long before and after a sighting other cards count as moving with it.
	stirTime = 4 * time.Second
	// lull is longer than players take over one of the last cards of a hand.
	lull = 15 * time.Second
)

// hastyTurns is two tricks' worth of cards that follow another with no time to think.
const hastyTurns = 6

// maxStays bounds a hand's evidence. A careless hand leaves about a hundred.
const maxStays = 250

// stay is one unbroken time of a card at a seat or on the muck.
type stay struct {
	felt.Stay
	// Repeats counts the stays before it of this card at this place, if the card was never
	// known to leave. Its read may be a reader's repeat, or the card may have been put down again.
	Repeats int `json:"repeats,omitempty"`
}

func (s *stay) atSeat() bool { return s.Place.Role == felt.Player }

func seatOf(place felt.Place) pidro.Seat { return pidro.Seat(place.Seat - 1) } //nolint:gosec // from 1 to 4

// stays is a hand's evidence since its contract, in order of arrival.
type stays []stay

// addRead reports whether the read tells anything new.
func (r *Referee) addRead(read felt.Read) (telling bool) {
	list := slices.Clone(r.Hand.Stays)
	r.Hand.Stays = list
	i := list.latest(read)
	switch {
	case read.Gone:
		return i >= 0 && list[i].Lose(read.Serial, r.Now)
	case i >= 0 && r.continues(i):
		telling = list[i].Gone != 0
		list[i].See(read.Serial, r.Now, false)
		return telling
	}
	fresh := stay{Stay: felt.Stay{Deck: read.Deck, Card: read.Card, Place: read.Place, Serial: read.Serial}}
	if fresh.See(read.Serial, r.Now, true); i >= 0 && list[i].Gone == 0 && list.movedOn(i) == 0 {
		fresh.Repeats = list[i].Repeats + 1
	}
	if len(list) >= maxStays {
		list = list.withoutOne(r.Hand.Finding)
	}
	list = append(list, fresh)
	r.Hand.Stays = list
	return true
}

// continues reports whether another read of a stay's card, at its place, is part of that stay.
func (r *Referee) continues(i int) bool {
	list := r.Hand.Stays
	switch s := &list[i]; {
	case list.movedOn(i) != 0:
		return false
	case s.Gone == 0 && (s.Repeats >= 2 || !s.atSeat()):
		return true
	case list.scripted(): // where no time passes, only another card can come between
		return list[len(list)-1].Came <= max(s.Last, s.Gone)
	default:
		return r.Now-max(s.Last, s.Gone) <= flickerTime
	}
}

// latest returns the index of the card's latest stay at the read's place, or -1.
func (list stays) latest(read felt.Read) int {
	for i := len(list) - 1; i >= 0; i-- {
		if s := &list[i]; s.Card == read.Card && s.Place == read.Place && s.Deck == read.Deck {
			return i
		}
	}
	return -1
}

// movedOn returns when a stay's card next came to another place, or 0.
func (list stays) movedOn(i int) time.Duration {
	for j := i + 1; j < len(list); j++ {
		if s, next := &list[i], &list[j]; next.Card == s.Card && next.Place != s.Place && next.Deck == s.Deck {
			return next.Came
		}
	}
	return 0
}

// withoutOne makes room, by forgetting the oldest stay that is not of a card where it was played.
func (list stays) withoutOne(found Finding) stays {
	i := max(0, slices.IndexFunc(list, func(s stay) bool {
		play, played := found.find(s.Card)
		return !played || s.Repeats > 0 || !s.atSeat() || play.Seat != seatOf(s.Place)
	}))
	return slices.Delete(list, i, i+1)
}

// scripted reports whether cards come faster than people can move them, or play them.
// The reads then come from a program, and only their order counts.
func (list stays) scripted() bool { return list.movedTooFast() || list.playedTooFast() }

func (list stays) movedTooFast() bool {
	var moves, hasty int
	for i := 1; i < len(list); i++ {
		if list[i].Place != list[i-1].Place {
			if moves++; list[i].Came-list[i-1].Came < felt.PitchTime {
				hasty++
			}
		}
	}
	return moves > 0 && 3*hasty >= 2*moves
}

// playedTooFast reports whether most new cards go round the table one to a seat, as in a trick, with no time to think.
// Discards and a deal are as quick, but come several to a seat.
func (list stays) playedTooFast() bool {
	var seen cards.Set
	var before *stay
	var turns, hasty, run int
	for i := range list {
		s := &list[i]
		if !s.atSeat() || seen.Has(s.Card) {
			continue
		}
		if run++; before != nil && s.Place != before.Place {
			if run <= 2 {
				turns++
				stillThere := before.Gone == 0 || before.Gone > s.Came
				if s.Came-before.Came <= together && stillThere && seatOf(s.Place) == seatOf(before.Place).Left() {
					hasty++
				}
			}
			run = 1
		}
		seen, before = seen|1<<s.Card, s
	}
	return hasty >= hastyTurns && 2*hasty >= turns
}

// untidy reports whether people have brought a card to a seat that did not play it.
func (h *hand) untidy() bool {
	return !h.Stays.scripted() && slices.ContainsFunc(h.Stays, func(s stay) bool {
		play, played := h.Finding.find(s.Card)
		return s.atSeat() && (!played || play.Seat != seatOf(s.Place))
	})
}
