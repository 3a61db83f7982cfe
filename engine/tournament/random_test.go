package tournament

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"
)

// playAtRandom has an erratic host run a tournament with physical chips to its end.
func playAtRandom(t testing.TB, seed uint64, mostPlayers int) {
	random := rand.New(rand.NewPCG(seed, 0))
	settings := fmt.Sprintf(`"seats":%d,"buy_in":%d,"add_on_cost":%d`, 2+random.IntN(9), random.IntN(200), random.IntN(50))
	e := newEvening(t, settings, 2+random.IntN(mostPlayers-1))
	e.random = random
	e.do("start")
	anyone := func() string { return e.Entrants[random.IntN(len(e.Entrants))].Player }
	playing := func() string { return e.left()[random.IntN(len(e.left()))].Player }
	for e.Status != Finished {
		e.pass(time.Duration(random.IntN(8000)) * time.Millisecond)
		before, undos := e.facts(), len(e.Undos)
		var err error
		switch random.IntN(12) {
		case 0:
			_, err = e.try(e.newcomer())
		case 1:
			_, err = e.try(order("rebuy " + anyone()))
		case 2:
			_, err = e.try(order("add_on " + anyone()))
		case 3:
			_, err = e.try(order(fmt.Sprintf(`move_instead "move":%d,"player_id":%q`, e.LastMove, playing())))
		case 4:
			_, err = e.try(order(fmt.Sprintf(`move "table":%d,"seat":%d,"player_id":%q`, 1+random.IntN(e.Tables), 1+random.IntN(10), playing())))
		case 5:
			_, err = e.try(order(together(playing(), random.IntN(2), playing(), random.IntN(2))))
		default:
			_, err = e.try(order("bust " + playing()))
		}
		if random.IntN(8) == 0 {
			e.restart()
		}
		if err == nil && undos > 0 && random.IntN(4) == 0 {
			e.do("undo")
			same(t, fmt.Sprint("seed ", seed, ": the state after an undo"), e.facts(), before)
		}
	}
	checkFinish(t, e.view())
}

// checkFinish expects one winner, every place given, and the pool paid exactly.
func checkFinish(t testing.TB, v View) {
	var paid int64
	sharing := map[int]int{}
	for _, entrant := range v.Entrants {
		paid += entrant.Prize
		sharing[*entrant.Place]++
	}
	same(t, "the prizes paid", paid, v.PrizePool)
	same(t, "the winners", sharing[1], 1)
	for place := 1; place <= v.Entries; place += sharing[place] {
		if sharing[place] == 0 {
			t.Fatalf("nobody has place %d of %v", place, sharing)
		}
	}
}

func TestAnErraticHostAlwaysReachesARightFinish(t *testing.T) {
	for seed := range uint64(12) {
		playAtRandom(t, seed, 18)
	}
}

func BenchmarkPhysicalTournaments(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		playAtRandom(b, seed, 200)
	}
}
