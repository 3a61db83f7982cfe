package simulator

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"cardroom/engine/cards"
	"cardroom/engine/felt"
)

// heard is a scan, with the time at which it arrived and the hand that it came with.
type heard struct {
	scan
	at   time.Duration
	hand Hand
}

// eachEvening plays eight hands at each of twelve tables.
func eachEvening(t *testing.T, how trial, visit func(*dealer, []heard)) {
	t.Helper()
	how.shuffles = true
	for number := range 12 {
		d := numberedDealer(t, number, how)
		var scans []heard
		var now time.Duration
		for range 8 {
			hand, moments := d.play()
			for _, m := range moments {
				if now += m.pause; m.scan != nil {
					scans = append(scans, heard{*m.scan, now, hand})
				}
				if m.event != "" {
					t.Fatalf("the dealer tapped %s", m.event)
				}
			}
		}
		visit(d, scans)
	}
}

func TestTheSeedDecidesAnEveningsHabits(t *testing.T) {
	how := trial{noisy: true, shuffles: true}
	first, again, other := numberedDealer(t, 7, how), numberedDealer(t, 7, how), numberedDealer(t, 7+36, how)
	for range 3 {
		first.play()
		if again.play(); !reflect.DeepEqual(first.moments, again.moments) {
			t.Error("one seed played two different evenings")
		}
	}
	if first.pace == other.pace || reflect.DeepEqual(first.habits, other.habits) {
		t.Error("two evenings have the same pace or habits")
	}
}

func TestEveryHabitOccursWithBothKindsOfReader(t *testing.T) {
	causes := map[bool][]noise{}
	eachEvening(t, trial{noisy: true}, func(d *dealer, scans []heard) {
		for _, s := range scans {
			causes[d.readers.removals] = append(causes[d.readers.removals], s.causes...)
		}
	})
	for _, habit := range []noise{wash, wideWash, riffle, latePlacing, peek, rabbitHunt, showdownMuck, gathered, stubDown, lateRead, burst} {
		if repeats, removals := slices.Contains(causes[false], habit), slices.Contains(causes[true], habit); !repeats || !removals {
			t.Errorf("%q: heard with repeats %t, with removals %t", habit, repeats, removals)
		}
	}
}

func TestAnEveningsReadersKeepToTheirKind(t *testing.T) {
	for noisy, soonest := range map[bool]time.Duration{false: 30 * time.Second, true: 28 * time.Second} { // Wi-Fi may take 2 s off
		eachEvening(t, trial{noisy: noisy}, func(d *dealer, scans []heard) {
			latest := map[resting]heard{}
			for _, s := range scans {
				key := resting{deckCard: s.deckCard, on: s.antenna}
				last, known := latest[key]
				if d.readers.removals && s.gone != (known && !last.gone) {
					t.Fatalf("arrivals and removals do not alternate: %+v after %+v", s, last)
				}
				if !d.readers.removals && (s.gone || known && s.at-last.at < soonest) {
					t.Fatalf("a reader that only repeats sent %+v after %+v", s, last)
				}
				latest[key] = s
			}
		})
	}
}

func TestOnceTheCardsRestEachIsPresentAtOneAntenna(t *testing.T) {
	for number := 1; number < 12; number += 2 { // the tables that report removals
		d, present := numberedDealer(t, number, trial{noisy: true, shuffles: true}), map[deckCard]int{}
		for range 8 {
			hand, moments := d.play()
			for _, m := range moments {
				if m.scan != nil {
					present[m.scan.deckCard] += map[bool]int{false: 1, true: -1}[m.scan.gone]
				}
				if m.check == nil || m.check.stage != decided {
					continue
				}
				for p, places := range present {
					if places < 0 || places > 1 {
						t.Fatalf("%v is at %d antennas after %v", p.card, places, hand)
					}
				}
			}
		}
	}
}

func TestEveryCardOfAnEveningIsReadWhereItWasDealt(t *testing.T) {
	for _, holeCards := range []int{4, 6} {
		eachEvening(t, trial{holeCards: holeCards}, func(d *dealer, scans []heard) {
			hands, read := map[int]Hand{}, map[int]cards.Set{}
			for _, s := range scans {
				hands[s.hand.Number] = s.hand
				place, dealt := home(s.hand, s.deckCard)
				if dealt && place == s.place {
					read[s.hand.Number] |= cards.SetOf(s.card)
				}
				if slices.Contains(s.causes, rabbitHunt) && (dealt || s.place.Role != felt.Board || len(s.hand.stillIn()) > 1) {
					t.Errorf("%v at %s is no rabbit in %v", s.card, s.serial(), s.hand)
				}
			}
			for number, hand := range hands {
				// A reader that only repeats may keep quiet about a card that it saw in the shuffle.
				if want := holeCards*len(hand.Players) + len(hand.Board); d.readers.removals && read[number].Len() != want {
					t.Errorf("%d cards of %v were read, want %d", read[number].Len(), hand, want)
				}
			}
		})
	}
}

func TestACardThatWasJustShuffledOverASeatIsReadThereLate(t *testing.T) {
	d := numberedDealer(t, 0, trial{shuffles: true})
	ace := deckCard{"main", cards.MustParse("As")[0]}
	d.passOver(d.antennas[0], riffle, ace)
	d.wait(10 * time.Second)
	d.put(ace, d.antennas[0])
	d.wait(25 * time.Second)
	if len(d.moments) != 2 || d.moments[1].pause.Truncate(time.Second) != 30*time.Second {
		t.Errorf("got %+v, want the riffle and a read 30 s later", d.moments)
	}
}
