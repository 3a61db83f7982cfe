package poker_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cardroom/engine/cards"
	"cardroom/engine/poker"
	"cardroom/engine/poker/phh"
)

// dealer plays a hand with a shuffled deck and random legal moves.
type dealer struct {
	poker.Hand
	random *rand.Rand
	deck   []cards.Card
	dealt  int
}

// newDealer sets a table of any size, with stacks short enough for side pots.
func newDealer(tb testing.TB, seed uint64) *dealer {
	random := rand.New(rand.NewPCG(seed, 1))
	stakes := poker.Stakes{SmallBlind: 5, BigBlind: 10, Ante: 4 * random.Int64N(3), BigBlindAnte: random.IntN(3) == 0}
	game := poker.Game{Variant: poker.Variant(random.IntN(len(poker.VariantNames))), Limit: poker.Limit(random.IntN(len(poker.LimitNames)))}
	if random.IntN(3) == 0 {
		game = poker.Game{}
	}
	stacks := make([]int64, 2+random.IntN(game.Variant.MaxSeats()-1))
	for i := range stacks {
		stacks[i] = 1 + random.Int64N(15<<random.IntN(8))
	}
	setup := usual(game, stakes, stacks...)
	switch option := random.IntN(8); option {
	case 0, 1:
		setup = game.BombPot(stakes.BigBlind, 15, option == 0, stacks...)
	case 2:
		setup = setup.WithStraddle(2 % len(stacks))
	}
	hand, err := setup.Start()
	if err != nil {
		tb.Fatal(err)
	}
	return &dealer{Hand: hand, random: random, deck: game.Variant.Rules().Deck.Shuffled(random)}
}

func (d *dealer) draw(n int) []cards.Card {
	d.dealt += n
	return d.deck[d.dealt-n : d.dealt]
}

// step gives the hand what it awaits.
func (d *dealer) step() error {
	switch d.Awaits {
	case poker.AwaitHole:
		next := 0
		for d.Players[next].Dealt || d.Players[next].Folded {
			next++
		}
		return d.DealHole(next, d.draw(d.Variant.Rules().Hole)...)
	case poker.AwaitBoard:
		if d.CanRunTwice(0) && d.random.IntN(3) == 0 {
			return d.RunItTwice()
		}
		return d.DealBoard(d.draw(d.BoardDue())...)
	case poker.AwaitMove:
		return d.Act(d.Actor, d.choose(d.Options(d.Actor)))
	default:
		return d.Settle()
	}
}

func (d *dealer) choose(options poker.Options) poker.Move {
	switch roll := d.random.IntN(10); {
	case roll < 2:
		return options.CheckOrFold()
	case roll < 4 && options.CanRaise():
		return poker.Move{Kind: poker.Raise, To: min(options.MinRaise+d.random.Int64N(20), options.MaxRaise)}
	default:
		return options.CheckOrCall()
	}
}

// playOut steps to the end of the hand, with someone leaving now and then.
func (d *dealer) playOut(t *testing.T, afterStep func()) {
	for steps := 0; !d.Done(); steps++ {
		var err error
		leaver := d.random.IntN(25 * d.Size)
		if leaver < d.Size && !d.BettingOver() && d.Players[leaver].In() && !d.Players[leaver].AllIn() {
			err = d.Forfeit(leaver)
		} else {
			err = d.step()
		}
		if err != nil || steps > 1000 {
			t.Fatalf("stuck after %d steps, awaiting %s: %v\n%+v", steps, d.Awaits, err, d.History())
		}
		afterStep()
	}
}

func TestEveryHandEndsWithItsChipsConserved(t *testing.T) {
	for seed := range uint64(1000) {
		d := newDealer(t, seed)
		before := d.Hand
		d.playOut(t, func() {
			var unclaimed, potted int64
			for i, p := range d.Players[:d.Size] {
				folded := before.Players[i].Folded
				if p.Stack < 0 || p.Stack != p.Entry.Stack-p.Paid+p.Won || folded && p.Stack != before.Players[i].Stack {
					t.Fatalf("seed %d: position %d is %+v", seed, i, p)
				}
				unclaimed += p.Paid - p.Won
				potted += p.Bet
			}
			for _, pot := range d.Pots() {
				potted += pot.Amount
			}
			if potted != d.Pot() || d.Done() && unclaimed != 0 {
				t.Fatalf("seed %d: of %d chips, %d are in pots and %d unclaimed", seed, d.Pot(), potted, unclaimed)
			}
			before = d.Hand
		})
	}
}

func TestACopyAndASnapshotAreTheHandAsItWas(t *testing.T) {
	for seed := range uint64(8) {
		d := newDealer(t, seed)
		kept, snapshot := d.Hand, encode(t, d.Hand)
		d.playOut(t, func() {
			var restored poker.Hand
			if err := json.Unmarshal(snapshot, &restored); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(kept, restored); diff != "" {
				t.Fatalf("seed %d: %s", seed, diff)
			}
			kept, snapshot = d.Hand, encode(t, d.Hand)
		})
	}
}

func TestBettingDoesNotDependOnTheCards(t *testing.T) {
	for seed := range uint64(100) {
		seen, blind := newDealer(t, seed), newDealer(t, seed)
		clear(blind.deck)
		for !seen.Done() && seen.Awaits != poker.AwaitShowdown {
			if seen.step() != nil || blind.step() != nil || !seen.Log.Equal(blind.Log) {
				t.Fatalf("seed %d: with unknown cards %+v, want %+v", seed, blind.History(), seen.History())
			}
		}
	}
}

func TestHiddenCardsChangeNoSightAndNoExport(t *testing.T) {
	for seed := range uint64(15) {
		d := newDealer(t, seed)
		viewer := d.random.IntN(d.Size)
		d.playOut(t, func() {
			other := d.Hand
			for i, p := range other.Players[:other.Size] {
				if i != viewer && p.Dealt && !p.Shown {
					other.Players[i].Hole = poker.Hole{d.deck[len(d.deck)-2*i-2], d.deck[len(d.deck)-2*i-1]}
				}
			}
			if !bytes.Equal(encode(t, d.Sight(viewer)), encode(t, other.Sight(viewer))) ||
				!bytes.Equal(export(t, d.Hand, viewer), export(t, other, viewer)) {
				t.Fatalf("seed %d: position %d can tell the others' cards", seed, viewer)
			}
		})
	}
}

func TestAnyViewersExportReplaysToTheSameStacks(t *testing.T) {
	for seed := range uint64(300) {
		d := newDealer(t, seed)
		d.playOut(t, func() {})
		for _, own := range [][]int{nil, {d.random.IntN(d.Size)}, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}} {
			file := export(t, d.Hand, own...)
			var stacks []int64
			for outcome, err := range phh.Replay(file) {
				if err != nil {
					t.Fatalf("seed %d: %v\n%s", seed, err, file)
				}
				stacks = append(stacks, outcome.Hand.Stacks()...)
			}
			if !slices.Equal(stacks, d.Stacks()) {
				t.Fatalf("seed %d: replayed to %v\n%s", seed, stacks, file)
			}
		}
	}
}

func encode(t *testing.T, value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func export(t *testing.T, hand poker.Hand, own ...int) []byte {
	file, err := phh.Marshal(phh.Export{Hand: hand, Own: own})
	if err != nil {
		t.Fatal(err)
	}
	return file
}
