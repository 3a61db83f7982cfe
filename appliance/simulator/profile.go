package simulator

import (
	"maps"
	"math/rand/v2"
	"slices"
	"time"
)

// profile is all that sets one table's play apart from another's.
type profile struct {
	pace    pace
	readers readerKind
	rates   map[noise]float64 // nil at a tidy table
	habits  map[noise]float64 // nil at a brisk table
	// taps says that the dealer taps "Show hands" when they are turned up.
	taps bool
	// extras says that there are bomb pots and second runs.
	extras bool
	// readsWholeMuck says that the muck antenna reads a whole heap, and not just its latest cards.
	readsWholeMuck bool
}

// pace is how long things take. Whatever is left out takes no time.
type pace struct {
	shuffle  span // from a cleared table to the shuffle
	square   span // from the shuffle to the first card
	pitch    span // from one card that is dealt or gathered to the next
	street   span // from a street's last card to the betting
	turn     span // a player's decision
	peek     span // a hand is off its antenna
	pot      span // from the last fold until the winner lets go
	result   span // the result is on show
	crossing span // a moving card is over an antenna
	carry    span // a hand is on its way from its seat
	burn     span // from the burn to the street
	placing  span // from one player who draws their cards in to the next
	washing  span // a whole wash
	stirring span // from one card of a wash that is read to the next
	riffle   span // the halves of the deck rest on the felt
	regrip   span // from one riffle to the next
	rabbit   span // from the last fold to the rabbit hunt
	patience span // a dealer waits before correcting the table
}

// readerKind is how a table's readers turn cards into scans.
type readerKind struct {
	// removals says that they report a card's leaving, instead of repeating it.
	removals    bool
	repeatEvery time.Duration
	// throttled says that not even a card that left and came back is repeated sooner.
	throttled bool
	// linger is how long a card must be away before its removal is reported.
	linger span
	// dropout is how long a flickering card is reported as gone.
	dropout span
	// lag is how long a badly placed card lies unread.
	lag span
	// longestBurst is how long Wi-Fi may hold back one device's scans, to within a tick.
	longestBurst time.Duration
}

// span is a time that varies from one occasion to the next.
type span struct{ least, most time.Duration }

func seconds(least, most float64) span {
	inMilliseconds := func(s float64) time.Duration { return time.Duration(s*1000) * time.Millisecond }
	return span{inMilliseconds(least), inMilliseconds(most)}
}

func exactly(d time.Duration) span { return span{d, d} }

// draw uses no random number for a fixed time, so that adding one to a profile
// leaves the hands of its seeds as they are.
func (s span) draw(random *rand.Rand) time.Duration {
	if s.least == s.most {
		return s.least
	}
	return s.least + time.Duration(random.Int64N(int64(s.most-s.least))).Truncate(time.Millisecond)
}

// briskProfile is a table that is pleasant to watch. It plays three times as
// fast as a real one, and its cards are shuffled away from the antennas.
func briskProfile(noisy, removals bool) profile {
	p := profile{
		taps: true,
		pace: pace{
			shuffle: exactly(2 * time.Second), pitch: exactly(200 * time.Millisecond), street: exactly(2500 * time.Millisecond),
			turn: exactly(600 * time.Millisecond), peek: exactly(600 * time.Millisecond),
			pot: exactly(1500 * time.Millisecond), result: exactly(4 * time.Second),
		},
		readers: readerKind{removals: removals, repeatEvery: 10 * time.Second, longestBurst: 1500 * time.Millisecond},
	}
	if noisy {
		p.rates = noiseRates()
	}
	return p
}

// eveningProfile is a table that plays in real time, with a pace and habits that
// its seed decides. The ranges are estimates, and nothing was measured on hardware.
func eveningProfile(seed uint64, noisy, removals bool) profile {
	random := rand.New(rand.NewPCG(seed, 1))
	between := func(least, most float64) float64 { return least + (most-least)*random.Float64() }
	// around picks the evening's usual time, from which each occasion strays by up to a third.
	around := func(least, most float64) span {
		usual := between(least, most)
		return seconds(usual*2/3, usual*4/3)
	}
	p := profile{
		readsWholeMuck: random.Float64() < 0.8,
		pace: pace{
			shuffle: seconds(1, between(3, 12)), square: seconds(2.5, between(6, 16)),
			pitch: around(0.3, 0.9), street: around(2, 6), turn: seconds(1, between(4, 14)), peek: seconds(0.3, between(2, 7)),
			pot: seconds(2, between(4, 9)), result: seconds(2, between(4, 10)),
			crossing: seconds(0.03, 0.3), carry: seconds(0.2, 1.2), burn: seconds(0.6, 1.6), placing: seconds(0.2, between(2, 5)),
			washing: around(4, 12), stirring: seconds(0.02, between(0.25, 0.6)), riffle: seconds(0.4, 2.6), regrip: seconds(0.5, 5),
			rabbit: seconds(2.5, 15), patience: seconds(5, 8),
		},
		readers: readerKind{
			removals: removals, repeatEvery: 30 * time.Second, throttled: true, longestBurst: 2*time.Second - tick,
			linger: around(0.3, 0.8), dropout: seconds(0.1, 0.8), lag: seconds(0.5, 4),
		},
		habits: map[noise]float64{
			// For each hand.
			wash: between(-0.3, 1.2), riffle: between(0.4, 1.2), stubDown: between(0, 0.25),
			// For each wash.
			wideWash: between(0, 0.4),
			// For each player who is dealt in.
			latePlacing: between(-0.05, 0.5),
			// For each hand that ends before the river.
			rabbitHunt: between(0, 0.4),
			// For each hand at a showdown but one.
			showdownMuck: between(0.1, 0.8),
			// For each card that is gathered.
			gathered: between(0.03, 0.35),
		},
		rates: map[noise]float64{
			peek: between(0.05, 0.5), burnInMuck: between(0.1, 0.9), winnerSwept: between(0.2, 0.9), tableSwept: between(0, 0.4),
		},
	}
	if !noisy {
		return p
	}
	p.habits[lateRead] = between(0, 0.04)  // for each card that is dealt
	p.habits[lostRead] = between(0.1, 0.5) // for each card of a mucked hand but the first
	// A throttled reader has no echo, the appliance drops a numbered redelivery,
	// and cards are left over only by a tap.
	rates := noiseRates()
	for _, n := range slices.Sorted(maps.Keys(rates)) {
		if _, drawn := p.rates[n]; !drawn && n != echo && n != redelivered && n != leftovers {
			p.rates[n] = rates[n] * between(0.2, 1.5)
		}
	}
	p.rates[flicker] /= 3 // since the cards lie three times as long
	return p
}
