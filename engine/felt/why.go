package felt

import "fmt"

// Why says in a few words what the follower makes of a card at a place, after it
// has taken that read in. It is for a trace, and gives hidden cards away.
func (f Follower) Why(read Read) string {
	r := f.Current
	s := r.Stays.find(read.Deck, read.Card, read.Place)
	home, placed := r.Deal.Find(read.Card)
	switch {
	case f.Phase == Shuffling && (s == nil || !r.isHome(s)):
		return "part of a shuffle"
	case read.Gone, s == nil:
		return "gone from there"
	case s.Ruling == removed:
		return "taken out by the dealer"
	case r.Started && read.Deck != r.Deck:
		return "of another deck"
	case r.Started && r.isHome(s):
		return "in its place"
	case placed && read.Place.Role == Muck && r.Deal.Hand(home.Seat).Folded:
		return fmt.Sprintf("seat %d has folded", home.Seat)
	case placed && home.Role == Player && f.Coming == Counts{}:
		return fmt.Sprintf("it stays with seat %d", home.Seat)
	case s.Old:
		return "left from the last deal"
	case read.Place.Role == Muck:
		return "in no hand, so no fold"
	case r.Over != 0 || !r.Started:
		return "between hands, so at most a first card of the next"
	}
	return "it has no place yet"
}
