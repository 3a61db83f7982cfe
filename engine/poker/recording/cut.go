package recording

import (
	"cmp"
	"maps"
	"slices"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/felt"
	"cardroom/engine/poker/live"
)

// A table often learns that a hand is over from the first cards of the next, and
// a riffle over an antenna gives away the order of the deck. So the lines that
// lead to a hand's end cannot all be handed out until the next hand can be too.

// cut returns the lines that lead to the end of a hand, without any that may
// belong to the next. It replays them to learn when the hand last moved on.
func cut(game engine.Game, lines []Line, hand engine.Record) ([]Line, error) {
	s := survey{lastRead: map[sighting]int{}}
	for _, dealt := range hand.Cards {
		s.own |= cards.SetOf(dealt.Card)
	}
	p := newPlayer(game)
	p.Watch = s.note
	if err := p.Play(lines); err != nil {
		return nil, err
	}
	deal := s.likeliest()
	played, aftermath := lines[:deal.moved()], deal.aftermath(lines, s.own)
	// The follower judges the gathering of the cards by the shuffle after it. With
	// that left out, the folds alone may lead it to what history has.
	folds := slices.DeleteFunc(slices.Clone(aftermath), func(l Line) bool { return l.isRead() && l.Read.Place.Role != felt.Muck })
	if whole := slices.Concat(played, aftermath); deal.isLastOf(newPlayer(game), whole) {
		return whole, nil
	}
	return slices.Concat(played, folds), nil
}

// sighting is a card at an antenna.
type sighting struct {
	card   cards.Card
	serial string
}

// survey follows a replay, and counts its lines from 1.
type survey struct {
	own      cards.Set // the cards of the hand in question
	line     int
	lastRead map[sighting]int
	deals    []*surveyed
}

// surveyed is one deal of a replay.
type surveyed struct {
	record engine.Record // its latest
	// placed has the read that brought each of its cards, if the hand in question has it too.
	placed map[sighting]int
	// folds has the line at which each seat folded, and folded the last of them before it was decided.
	folds  map[int]int
	folded int
	// in has the cards of the hands that did not fold.
	in cards.Set
	// busy is each line that left the table shuffling, dealing anew or at another deal.
	busy []int
}

func (s *survey) note(c change) {
	var read felt.Read
	if c.Line != nil {
		if s.line, read = s.line+1, c.Line.Read; c.Line.isRead() && !read.Gone {
			s.lastRead[sighting{read.Card, read.Serial}] = s.line
		}
	}
	for _, record := range c.Step.Records {
		if n := len(s.deals); n == 0 || s.deals[n-1].record.ID != record.ID {
			s.deals = append(s.deals, &surveyed{})
		}
		deal := s.deals[len(s.deals)-1]
		deal.record, deal.placed = record, s.place(record, deal.placed)
		if deal.noteFolds(record, s.line) && read.Place.Role == felt.Muck && !live.Follower(c.Before).Over() {
			deal.folded = s.line
		}
	}
	follower := live.Follower(c.After)
	for i, deal := range s.deals {
		if i < len(s.deals)-1 || follower.Phase == felt.Shuffling || follower.Coming != (felt.Counts{}) {
			deal.busy = append(deal.busy, s.line)
		}
	}
}

func (s *survey) place(record engine.Record, before map[sighting]int) map[sighting]int {
	placed := map[sighting]int{}
	for _, dealt := range record.Cards {
		seen := sighting{dealt.Card, dealt.Serial}
		if line, ok := before[seen]; ok {
			placed[seen] = line
		} else if s.own.Has(dealt.Card) && dealt.Serial == "" { // the dealer has just entered it
			placed[seen] = s.line
		} else if s.own.Has(dealt.Card) {
			placed[seen] = s.lastRead[seen]
		}
	}
	return placed
}

// noteFolds reports whether a seat has folded at this line.
func (d *surveyed) noteFolds(record engine.Record, line int) (fresh bool) {
	detail, _ := record.Detail.(live.Detail)
	before := d.folds
	d.folds, d.in = map[int]int{}, 0
	for _, seat := range detail.Seats {
		if seat.Folded {
			d.folds[seat.Number], fresh = cmp.Or(before[seat.Number], line), fresh || before[seat.Number] == 0
		} else {
			d.in |= seat.Cards
		}
	}
	return fresh
}

// likeliest returns the replay's deal that is the hand in question. At a betting
// table the next may have been dealt by the time that the pot is paid.
func (s *survey) likeliest() *surveyed {
	best := &surveyed{busy: []int{0}}
	for _, deal := range s.deals[max(0, len(s.deals)-2):] {
		if len(deal.placed) > len(best.placed) || len(deal.placed) == s.own.Len() {
			best = deal
		}
	}
	return best
}

// moved returns the line of the deal's last card or fold.
func (d *surveyed) moved() int {
	return slices.Max(append(slices.Collect(maps.Values(d.placed)), d.folded))
}

// isLastOf reports whether a replay of the lines ends with the deal as it was kept.
func (d *surveyed) isLastOf(p *player, lines []Line) bool {
	if p.Play(lines) != nil || finish(p) != nil || len(p.History) == 0 {
		return false
	}
	return HandOf(p.History[len(p.History)-1]).String() == HandOf(d.record).String()
}

func (d *surveyed) isHome(read felt.Read) bool {
	_, home := d.placed[sighting{read.Card, read.Serial}]
	return home
}

// aftermath returns what may be known of the lines after the deal last moved on:
// the dealer's events, and the reads of its own cards until a shuffle or the next deal.
func (d *surveyed) aftermath(lines []Line, own cards.Set) (kept []Line) {
	moved, until := d.moved(), len(lines)+1
	if i := slices.IndexFunc(d.busy, func(line int) bool { return line >= moved }); i >= 0 {
		until = d.busy[i]
	}
	// Once other cards have come to the seats, one that seems to lie where it did may have been dealt there again.
	redealt := slices.ContainsFunc(lines[moved:], func(l Line) bool { return l.Read.Place.Role == felt.Player && !d.isHome(l.Read) })
	folds := slices.Collect(maps.Values(d.folds))
	for i, line := range lines[moved:] {
		var keep bool
		switch number, read := moved+i+1, line.Read; {
		case !line.isRead():
			keep = line.Order.Card == 0 || own.Has(line.Order.Card)
		case !own.Has(read.Card):
		case read.Place.Role == felt.Muck: // a read there that proved to be no fold may have been the shuffle's
			keep = !d.in.Has(read.Card) && (number < until || slices.Contains(folds, number))
		case read.Place.Role == felt.Board:
			keep = number < until
		default:
			keep = number < until && d.isHome(read) && (read.Gone || !redealt)
		}
		if keep {
			kept = append(kept, line)
		}
	}
	return kept
}
