package table

import (
	"strings"
	"testing"

	"cardroom/engine/ledger"
)

// bustedBots is a table at which Ana has won every chip of both bots, who have gone.
func bustedBots(t *testing.T) *story {
	s := open(t, usual(6, 2))
	s.do("Ana join 200")
	s.deal("AsAd", "KsKd", "QhQd", "Jh9s8d4c3c")
	s.do("Ana raise 200")
	s.finish()
	s.elapse("rest")
	s.expectSeats("1 Ana 600")
	return s
}

func (s *story) expectIdle(want string) {
	s.Helper()
	if got := s.view("Ana").Idle; !strings.HasPrefix(got, want) || (got == "") != (want == "") {
		s.Errorf("the table says %q, want %q", got, want)
	}
}

func TestAPlayerWhoBustsTheBotsIsToldHowToPlayOn(t *testing.T) {
	s := bustedBots(t)
	s.expectIdle("The bots are out of chips")
	s.do("Ana leave", "Ana join 200")
	s.expectIdle("")
	s.deal()
}

func TestAnIdleTableSaysWhy(t *testing.T) {
	s := open(t, usual(6, 0))
	s.expectIdle("")
	s.do("Ana join 200")
	s.expectIdle("A hand needs another player")
	s.do("Ben join 200", "Ben sit_out")
	s.expectIdle("The other players are sitting out")
	s.do("Ana sit_out")
	s.expectIdle("Everyone is sitting out")

	s = open(t, usual(6, 2))
	s.chips[ledger.Treasury] = 10
	s.do("Ana join 200")
	s.expectIdle("The house has too few chips")
}
