package simulator

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom/appliance/config"
	"cardroom/engine/cards"
	"cardroom/engine/felt"
	"cardroom/engine/poker"
)

// trial is the conditions under which hands are dealt.
type trial struct {
	noisy, shuffles bool
	holeCards       int  // 0 means 2
	mixed           bool // a rotation with bomb pots and second runs, and at half the tables a second board
	deaf            bool // see [auditor.misses]
}

// numberedDealer returns the dealer of one of a series of tables. Any 36 in a
// row have each mix of 2 to 10 seats, one or two decks, and both kinds of reader.
// Two evenings in three have a single antenna at each seat and at the muck.
func numberedDealer(tb testing.TB, number int, how trial) *dealer {
	tb.Helper()
	_, table := SampleRoom(2 + number%9)
	for i, a := range table.Antennas {
		if how.shuffles && number/4%3 > 0 && a.Role != felt.Board {
			table.Antennas[i].Pair = new(1)
		}
	}
	if how.mixed && number%4 < 2 {
		table = WithSecondBoard(table)
	}
	l, err := layOut(table)
	if err != nil {
		tb.Fatal(err)
	}
	o := Options{Seed: uint64(number), Noisy: how.noisy, Shuffles: how.shuffles, Extras: how.mixed, Removals: number%2 == 1}
	d := newDealer(l, []string{"main", "red"}[:1+number/2%2], o.Seed, o.profile())
	d.game.Variant = map[int]poker.Variant{4: poker.Omaha, 5: poker.Omaha5, 6: poker.Omaha6}[how.holeCards]
	return d
}

// eachHand plays ten hands at each kind of table.
func eachHand(t *testing.T, how trial, visit func(*dealer, Hand, []moment)) {
	t.Helper()
	for number := range 36 {
		d := numberedDealer(t, number, how)
		for range 10 {
			hand, moments := d.play()
			visit(d, hand, moments)
		}
	}
}

func scansOf(moments []moment) []scan {
	var scans []scan
	for _, m := range moments {
		if m.scan != nil {
			scans = append(scans, *m.scan)
		}
	}
	return scans
}

// home returns the place that a card was dealt to, if it was.
func home(hand Hand, p deckCard) (place felt.Place, dealt bool) {
	for _, player := range hand.Players {
		if slices.Contains(player.Cards, p.card) {
			return seatPlace(player.Seat), p.deck == hand.Deck
		}
	}
	return boardPlace(), p.deck == hand.Deck && slices.Contains(hand.Board, p.card)
}

func TestTheSeedDecidesEverything(t *testing.T) {
	_, first := numberedDealer(t, 7, trial{noisy: true}).play()
	_, again := numberedDealer(t, 7, trial{noisy: true}).play()
	_, other := numberedDealer(t, 7+36, trial{noisy: true}).play()
	if !reflect.DeepEqual(first, again) {
		t.Error("one seed played two different hands")
	}
	if reflect.DeepEqual(first, other) {
		t.Error("two seeds played the same hand")
	}
}

func TestHandsAreLegalAndOfEveryKind(t *testing.T) {
	kinds := map[string]bool{}
	eachHand(t, trial{noisy: true}, func(d *dealer, hand Hand, _ []moment) {
		dealt := cards.SetOf(hand.Board...)
		for _, p := range hand.Players {
			dealt |= cards.SetOf(p.Cards...)
		}
		in := len(hand.stillIn())
		if dealt.Len() != 2*len(hand.Players)+len(hand.Board) || in == 0 || hand.Tabled != (in > 1) || in > 1 && len(hand.Board) != 5 {
			t.Errorf("no game of poker goes like this: %v, tabled %t", hand, hand.Tabled)
		}
		kinds[fmt.Sprint(len(hand.Players), " dealt in")] = true
		kinds[fmt.Sprintf("tabled %t with %d", hand.Tabled, len(hand.Board))] = true
		kinds[fmt.Sprint("sitting out ", len(hand.Players) < len(d.seats))] = true
	})
	for _, kind := range []string{
		"2 dealt in", "10 dealt in", "sitting out true", "sitting out false", "tabled true with 5",
		"tabled false with 0", "tabled false with 3", "tabled false with 4", "tabled false with 5",
	} {
		if !kinds[kind] {
			t.Errorf("no hand was of the kind %q", kind)
		}
	}
}

func TestATidyTableReadsCardsOnlyWhereTheyBelong(t *testing.T) {
	eachHand(t, trial{}, func(_ *dealer, hand Hand, moments []moment) {
		for _, s := range scansOf(moments) {
			place, dealt := home(hand, s.deckCard)
			folded := slices.ContainsFunc(hand.Players, func(p Player) bool { return p.Seat == place.Seat && p.Folded })
			if belongs := s.place == place || folded && s.place == muckPlace(); !dealt || !belongs {
				t.Fatalf("%v was read at %s in %v", s.card, s.serial(), hand)
			}
		}
	})
}

func TestAWatchableHandStartsAtOnceAndTakesAbout25Seconds(t *testing.T) {
	const hands = 200
	d := numberedDealer(t, 4, trial{}) // six seats
	if _, moments := d.play(); moments[0].pause != 0 || moments[0].scan == nil {
		t.Errorf("the first moment is %+v, want a scan with no pause", moments[0])
	}
	for range hands - 1 {
		d.play()
	}
	if each := d.now / hands; each < 20*time.Second || each > 30*time.Second {
		t.Errorf("a hand takes %v", each)
	}
}

func TestEveryNoiseOccursWithBothKindsOfReader(t *testing.T) {
	heard := map[bool]map[noise]bool{false: {}, true: {}}
	eachHand(t, trial{noisy: true}, func(d *dealer, _ Hand, moments []moment) {
		for _, s := range scansOf(moments) {
			if s.gone && !d.readers.removals {
				t.Fatalf("a reader that only repeats reported a removal: %+v", s)
			}
			for _, cause := range s.causes {
				heard[d.readers.removals][cause] = true
			}
		}
	})
	for n := range maps.Keys(noiseRates()) {
		if !heard[false][n] || !heard[true][n] {
			t.Errorf("%q: heard with repeats %t, with removals %t", n, heard[false][n], heard[true][n])
		}
	}
}

// This goes by the reads themselves, where the test above trusts their labels.
func TestTheReadsOfANoisyTableMislead(t *testing.T) {
	seen := map[string]bool{}
	previous := map[*dealer]Hand{}
	eachHand(t, trial{noisy: true}, func(d *dealer, hand Hand, moments []moment) {
		deal := slices.IndexFunc(moments, func(m moment) bool { return m.check != nil })
		landed := map[deckCard]bool{}
		for i, m := range moments {
			if m.scan == nil || m.scan.gone {
				continue
			}
			place, dealt := home(hand, m.scan.deckCard)
			switch s := m.scan; {
			case s.deck != hand.Deck:
				seen["foreign card at "+string(s.place.Role)] = true
			case !dealt:
				seen["undealt card at "+string(s.place.Role)] = true
			case s.place == place:
				landed[s.deckCard] = true
				if was, held := home(previous[d], s.deckCard); held && was == place && place != boardPlace() {
					seen["same card at the same seat"] = true
				}
			case i < deal:
				seen[fmt.Sprintf("dealt over %s, after landing %t", s.place.Role, landed[s.deckCard])] = true
			case place != boardPlace():
				seen["settled card at "+string(s.place.Role)] = true
			}
		}
		previous[d] = hand
	})
	for _, want := range []string{
		"foreign card at player", "foreign card at board", "foreign card at muck",
		"undealt card at muck", "undealt card at board", "undealt card at ", "same card at the same seat",
		"dealt over player, after landing false", "dealt over player, after landing true", "dealt over muck, after landing false",
		"settled card at player", "settled card at board",
	} {
		if !seen[want] {
			t.Errorf("never saw: %s", want)
		}
	}
}

func TestADevicesScansKeepTheirOrderAndNoneIsLost(t *testing.T) {
	latest := map[*dealer]map[string]scan{}
	eachHand(t, trial{noisy: true}, func(d *dealer, _ Hand, moments []moment) {
		if latest[d] == nil {
			latest[d] = map[string]scan{}
		}
		for _, s := range scansOf(moments) {
			last := latest[d][s.device]
			again := s.seq == last.seq && s.deckCard == last.deckCard && s.gone == last.gone
			if s.seq != last.seq+1 && !again {
				t.Fatalf("%+v came after %+v", s, last)
			}
			latest[d][s.device] = s
		}
	})
}

func TestRemovalReportsLeaveEachCardInItsTruePlace(t *testing.T) {
	lying := map[*dealer]map[resting]bool{}
	eachHand(t, trial{noisy: true}, func(d *dealer, hand Hand, moments []moment) {
		if !d.readers.removals {
			return
		}
		if lying[d] == nil {
			lying[d] = map[resting]bool{}
		}
		for _, m := range moments {
			if m.scan != nil {
				lying[d][resting{deckCard: m.scan.deckCard, on: m.scan.antenna}] = !m.scan.gone
			}
			if m.check == nil || m.check.stage != playing {
				continue
			}
			maps.DeleteFunc(lying[d], func(_ resting, present bool) bool { return !present })
			inPlay := 0
			for r := range lying[d] {
				if place, dealt := home(m.check.Hand, r.deckCard); dealt && place == r.on.place {
					inPlay++
				} else if r.on.place != muckPlace() {
					t.Fatalf("%v still lies on %s in %v", r.card, r.on.serial(), hand)
				}
			}
			if want := 2*len(m.check.stillIn()) + len(m.check.Board); inPlay != want {
				t.Fatalf("%d cards lie in play in %v, want %d", inPlay, m.check.Hand, want)
			}
		}
	})
}

func TestARestingCardIsRepeatedUntilItIsLifted(t *testing.T) {
	d := numberedDealer(t, 0, trial{})
	ace := deckCard{"main", cards.MustParse("As")[0]}
	d.put(ace, d.antennas[0])
	d.wait(2 * d.readers.repeatEvery)
	d.lift(ace)
	d.wait(2 * d.readers.repeatEvery)
	if got := len(scansOf(d.moments)); got != 3 {
		t.Errorf("the ace was read %d times, want once and two repeats", got)
	}
}

func TestAntennasComeFromTheConfig(t *testing.T) {
	l, err := layOut(config.Table{Antennas: []config.Antenna{
		{Device: "hub", Role: felt.Player, Seat: 7},
		{Device: "hub", Pair: new(1), Role: felt.Player, Seat: 3},
		{Device: "board", Role: felt.Board},
	}})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, a := range l.antennas {
		got = append(got, fmt.Sprintf("%s:%d", a.serial(), a.place.Seat))
	}
	if want := "hub-2:7 hub-3:7 hub-1:3 board-1:0 board-2:0 board-3:0 board-4:0 board-5:0"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
	d := newDealer(l, []string{"main"}, 1, Options{Noisy: true}.profile())
	for range 50 {
		if hand, _ := d.play(); len(hand.stillIn()) != 2 {
			t.Fatalf("someone folded at a table with no muck antenna: %v", hand)
		}
	}
}
