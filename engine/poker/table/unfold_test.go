package table

import (
	"strings"
	"testing"
)

func TestAFoldIsTakenBackWithTheMovesSince(t *testing.T) {
	s := dealt(t)
	s.scan("… muck:AhAs")
	s.do("Ben raise 10")
	s.tap("unfold", `{"seat":1}`)
	s.expectPrompt("Ana")
	s.expect("the pot", s.view("").Pot, 3)
	s.scan("… muck:AhAs")
	s.expectPrompt("Ana")
}

func TestAFoldStandsOnceTheNextStreetIsOut(t *testing.T) {
	s := dealt(t)
	s.do("Ana fold", "Ben call", "Cy check")
	s.scan("… board:2c7d9h")
	if _, err := s.apply(order("unfold", `{"seat":1}`)); err == nil || !strings.Contains(err.Error(), "too late") {
		t.Errorf("got %v", err)
	}
}

func TestAnUnreadHandIsMuckedAtTheShowdown(t *testing.T) {
	s := realTable(t)
	s.scan("2:Kh 3:Qh 1:Ah 2:Ks 3:Qs")
	s.tap("deal_in", `{"seat":1}`)
	s.land()
	s.checkDown()
	s.do("Ana check")
	s.expect("the pot while a hand is unknown", s.view("").Pot, 6)
	s.tap("muck", `{"seat":1}`)
	s.expect("the stacks", []int64{s.seat(1).Stack, s.seat(2).Stack, s.seat(3).Stack}, "[98 104 98]")
}

func TestUndoAndRedoTakeBackAFoldInTheBettingToo(t *testing.T) {
	s := dealt(t)
	s.scan("… muck:AhAs")
	s.tap("undo", "")
	s.expectPrompt("Ana")
	s.tap("redo", "")
	s.expectPrompt("Ben")
}
