package ring

import (
	"testing"
	"time"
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
