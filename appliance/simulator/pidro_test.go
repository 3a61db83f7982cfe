package simulator

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom/engine/cards"
	"cardroom/engine/felt"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/referee"
)

// pidroHandsPerTable is an evening of about four games.
const pidroHandsPerTable = 40

// pidroTally counts hands.
type pidroTally struct {
	hands, right, unaided, silent, undoubted, flagged, strayCard int
}

func (t pidroTally) percent(hands int) float64 { return 100 * float64(hands) / float64(t.hands) }

// pidroTable gives a simulated table's reads and taps to a referee.
type pidroTable struct {
	*pidroTally
	dealer  *pidroDealer
	referee referee.Referee
	clock   time.Duration

	truth   *pidro.Hand
	points  *pidro.Score // as the table first scored the hand
	unaided bool         // before end_hand
	shown   cards.Set
	log     []string
}

// newPidroTable varies the readers and the muck antenna with the table's number.
func newPidroTable(number int, rules pidro.Rules, tally *pidroTally) *pidroTable {
	decks, table := SamplePidroRoom(number/2%2 == 0)
	l, _ := layOut(table)
	seed := uint64(number)
	d := newDealer(l, []string{decks[0].Name, decks[1].Name}, seed, pidroProfile(seed, true, true, number%2 == 0))
	return &pidroTable{pidroTally: tally, dealer: &pidroDealer{dealer: d, rules: rules}}
}

func (p *pidroTable) play(hands int) {
	for range hands {
		p.take(p.dealer.play())
	}
	p.take(append(p.dealer.finish(), moment{pause: time.Minute}))
	p.mark()
}

func (p *pidroTable) take(moments []moment) {
	for _, m := range moments {
		for end := p.clock + m.pause; p.clock < end; p.look() {
			next := end
			if waits := p.referee.Waiting(nil); len(waits) > 0 {
				next = min(end, p.clock+waits[0].After)
			}
			p.clock, p.referee = next, p.referee.Wait(next)
		}
		switch {
		case m.scan != nil && m.scan.place.Valid() && m.scan.card != 0:
			s := m.scan
			p.referee, _, _ = p.referee.Read(felt.Read{Deck: s.deck, Card: s.card, Place: s.place, Serial: s.serial(), Gone: s.gone}, p.clock)
			if *missesFlag > 0 && p.truth == nil && !s.gone && s.place.Role == felt.Player {
				p.log = append(p.log, fmt.Sprintf("%.1f %.1s:%s%v", p.clock.Seconds(), pidro.Seat(s.place.Seat-1), s.card, strings.ReplaceAll(fmt.Sprintf("%.4s", s.causes), "[]", "")))
			}
		case m.event == "contract":
			p.mark()
			p.truth = nil
			contract := referee.Contract{Rules: p.dealer.rules, Bidder: m.payload["position"].(pidro.Seat), Trump: m.payload["suit"].(cards.Suit)}
			p.referee, p.points, p.shown, p.log = p.referee.Begin(contract, p.clock), nil, 0, nil
		case m.event == "end_hand":
			if p.unaided = p.points != nil; !p.unaided {
				p.referee = p.referee.End(p.clock)
			}
		case m.check != nil:
			p.truth = m.check.Pidro
		}
		p.look()
	}
}

func (p *pidroTable) look() {
	found := p.referee.Finding()
	for _, play := range found.Plays() {
		p.shown |= cards.SetOf(play.Card)
	}
	if p.points == nil {
		p.points = found.Points
	}
}

// mark judges the last hand as it stands at the next contract. One that was not scored counts as wrong.
func (p *pidroTable) mark() {
	found, truth := p.referee.Finding(), p.truth
	if truth == nil {
		return
	}
	right := p.points != nil && *p.points == truth.Taken
	doubted := slices.ContainsFunc(found.Flags, func(f referee.Flag) bool { return f.Kind == referee.MissingCard || f.Kind == referee.Unsure })
	stray := p.shown
	for _, play := range truth.Plays() {
		stray &^= cards.SetOf(play.Card)
	}
	count := func(n *int, is bool) {
		if is {
			*n++
		}
	}
	p.hands++
	count(&p.right, right)
	count(&p.pidroTally.unaided, right && p.unaided)
	count(&p.silent, !right && len(found.Flags) == 0)
	count(&p.undoubted, !right && !doubted)
	count(&p.flagged, len(found.Flags) > 0)
	count(&p.strayCard, stray != 0)
	if *missesFlag > 0 && !right {
		*missesFlag--
		fmt.Printf("%s\nscored %v from %v, with flags %v\nreads: %v\n\n", tellPidro(truth), p.points, found.Plays(), found.Flags, p.log)
	}
}

func TestTheRefereeScoresNoisyEvenings(t *testing.T) {
	for _, rules := range []pidro.Rules{pidro.Finnish, pidro.House} {
		var tally pidroTally
		for number := range 8 {
			newPidroTable(number, rules, &tally).play(15)
		}
		if tally.right < tally.hands*95/100 || tally.silent > 0 || tally.strayCard > tally.hands/50 {
			t.Errorf("under %s rules: %+v", rules, tally)
		}
	}
}

func BenchmarkPidroReferee(b *testing.B) {
	for _, rules := range []pidro.Rules{pidro.Finnish, pidro.House} {
		b.Run(rules.String(), func(b *testing.B) {
			var t pidroTally
			for b.Loop() {
				t = pidroTally{}
				for number := *firstFlag; t.hands < *handsFlag; number++ {
					newPidroTable(number, rules, &t).play(min(pidroHandsPerTable, *handsFlag-t.hands))
				}
			}
			b.ReportMetric(t.percent(t.right), "%right")
			b.ReportMetric(t.percent(t.unaided), "%right-without-end_hand")
			b.ReportMetric(t.percent(t.silent), "%wrong-unflagged")
			b.ReportMetric(t.percent(t.undoubted), "%wrong-count-unflagged")
			b.ReportMetric(t.percent(t.flagged), "%any-flag")
			b.ReportMetric(t.percent(t.strayCard), "%showed-no-play")
		})
	}
}
