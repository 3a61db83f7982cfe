package table

import (
	"fmt"
	"testing"
	"time"

	"cardroom/engine/cards"
	"cardroom/engine/felt"
)

func TestALateTapOnNextHandKeepsTheFirstCardsUnlessItClears(t *testing.T) {
	for payload, pot := range map[string]int{`{}`: 3, `{"clear":true}`: 0} {
		s := pitchedRiver(t, "2:Kh 3:Qh 1:Ah 2:Ks 3:Qs 1:As")
		s.do("Ana check")
		s.linger(10 * time.Second)
		s.slowly(500*time.Millisecond, "3:Td 1:6h")
		s.tap("next_hand", payload)
		s.slowly(500*time.Millisecond, "2:4h 3:Tc 1:6s 2:4c")
		s.linger(3 * time.Second)
		s.expect("the pot after "+payload, s.view("").Pot, pot)
	}
}

func TestTheReaderIsToldThatEachCardOfAFlopWasTaken(t *testing.T) {
	for _, pause := range []time.Duration{0, time.Second, 4 * time.Second, time.Minute} {
		for name, s := range map[string]*story{"washed": washedTable(t), "unwashed": realTable(t)} {
			s.slowly(500*time.Millisecond, "2:Kh 3:Qh 1:Ah 2:Ks 3:Qs 1:As")
			s.land()
			s.do("Ana call", "Ben call", "Cy check")
			s.elapsed += pause
			for _, card := range cards.MustParse("2c7d9h") {
				s.elapsed += 300 * time.Millisecond
				reply := s.must(s.apply(felt.Read{Card: card, Place: felt.Place{Role: felt.Board}}))
				s.expect(fmt.Sprint("the answer to ", card, " after ", pause, ", ", name), reply, `"accepted"`)
			}
			s.expect("board cards", len(s.view("").Board), 3)
		}
	}
}
