package pairs

import (
	"fmt"
	"testing"

	"cardroom/engine/tournament"
)

// checkDraws fails if two pairs meet twice, a pair has two byes, or a round misses a pair or has one twice.
func (e *evening) checkDraws(what string) {
	e.t.Helper()
	met, drawn := map[meeting]bool{}, map[[2]int]int{}
	for _, m := range e.Matches {
		if met[m.Pairs] {
			e.t.Fatalf("%s: %v meet again in round %d", what, m.Pairs, m.Round)
		}
		met[m.Pairs], met[meeting{m.Pairs[1], m.Pairs[0]}] = true, true
		drawn[[2]int{m.Round, m.Pairs[0]}]++
		drawn[[2]int{m.Round, m.Pairs[1]}]++
	}
	for round := 1; round <= e.round(); round++ {
		for pair := range e.Field {
			if times := drawn[[2]int{round, pair}]; times > 1 || times == 0 && !e.absent(pair, round) {
				e.t.Fatalf("%s: round %d has pair %d %d times", what, round, pair, times)
			}
		}
	}
}

func TestEverySwissThatIsAllowedCanBeDrawnToItsEnd(t *testing.T) {
	for field := 2; field <= 14; field++ {
		for rounds := 1; rounds <= roundRobinRounds(field); rounds++ {
			for seed := range uint64(2) {
				e := open(t, seed, fmt.Sprintf(`{"rounds":%d}`, rounds), field)
				e.do("start", "")
				for range rounds {
					e.playRound()
				}
				expect(t, "status", e.Status, tournament.Finished)
				expect(t, "rounds", e.round(), rounds)
				e.checkDraws(fmt.Sprint(field, " pairs, seed ", seed))
			}
		}
	}
}

func TestWithdrawalsAndLateEntriesNeverForceARematch(t *testing.T) {
	for seed := range uint64(100) {
		field := 5 + int(seed%8)
		e := open(t, seed, fmt.Sprintf(`{"rounds":%d}`, freeRounds(field)), field)
		for e.do("start", ""); e.inPlay(); e.playRound() {
			if leaver := e.Pairs[e.random.IntN(len(e.Pairs))]; e.random.IntN(2) == 0 && leaver.Left == 0 {
				e.do("withdraw", `{"player_id":%q}`, leaver.Players[0].ID)
			}
			if e.random.IntN(4) == 0 && e.entryOpen() {
				e.enter(fmt.Sprint("Late ", len(e.Pairs)), "")
			}
			if e.roundOver() {
				e.must(drawDue{})
			}
		}
		e.checkDraws(fmt.Sprint("seed ", seed))
	}
}

func TestInARoundRobinAllMeetAllAndEachHasOneBye(t *testing.T) {
	e := open(t, 1, `{"format":"round_robin"}`, 7)
	for e.do("start", ""); e.inPlay(); {
		e.playRound()
	}
	e.checkDraws("seven pairs")
	expect(t, "matches and byes", len(e.Matches), 7*6/2+7)
}

func TestASwissDrawsWinnersWithWinners(t *testing.T) {
	e := open(t, 1, `{"rounds":4}`, 16)
	e.do("start", "")
	e.playRound()
	standings := e.standings()
	for _, m := range e.present() {
		expect(t, "the opponent's wins", standings[m.Pairs[1]].won, standings[m.Pairs[0]].won)
	}
	expect(t, "the rank at table 1", standings[e.present()[0].Pairs[0]].rank, 1)
}

func TestTheByeGoesToTheLowestPair(t *testing.T) {
	e := open(t, 2, `{"rounds":3}`, 7)
	e.do("start", "")
	e.do("pause", "")
	e.playRound()
	standings := e.standings()
	e.do("resume", "")
	last := e.present()[3]
	expect(t, "the last match's opponent", last.Pairs[1], bye)
	for _, s := range standings {
		expect(t, "someone is lower", s.rank > standings[last.Pairs[0]].rank, false)
	}
}
