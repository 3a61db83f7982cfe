package table

import "testing"

func TestABoardCardThatWasTakenBackMayBeDealtLater(t *testing.T) {
	s := dealt(t)
	s.do("Ana call", "Ben call", "Cy check")
	s.scan("board:2c7d9h board:Jd")
	s.tap("remove_card", `{"board":true}`)
	s.scan("board:Jd") // it has yet to be picked up
	s.do("Ben check", "Cy check", "Ana check")
	s.expectPrompt("the turn")
	s.scan("board:3s")
	s.do("Ben check", "Cy check", "Ana check")
	s.restart()
	s.scan("board:Jd")
	s.expect("board", s.view("").Board, "[{2 clubs} {7 diamonds} {9 hearts} {3 spades} {J diamonds}]")
}

func TestTheLastHandsBoardMayComeAgain(t *testing.T) {
	s := dealt(t)
	s.checkDown()
	s.do("Ana check")
	s.scan("3:5c 1:6c 2:8c 3:5h 1:6h 2:8h")
	s.do("Ben call", "Cy call", "Ana check")
	for _, street := range []string{dryBoard[:6], dryBoard[6:8], dryBoard[8:]} {
		s.scan("board:" + street)
		s.do("Cy check", "Ana check", "Ben check")
	}
	s.expectSeats("1 Ana 102, 2 Ben 102, 3 Cy 96")
}

func TestABoardThatLiesOnIsNoFlop(t *testing.T) {
	s := dealt(t)
	s.checkDown()
	s.do("Ana check")
	s.scan("3:5c 1:6c 2:8c board:" + dryBoard + " 3:5h 1:6h 2:8h")
	s.do("Ben call", "Cy call", "Ana check")
	s.scan("board:" + dryBoard)
	s.expectPrompt("the flop")
}

func TestASeatMayBeDealtItsLastPairAgain(t *testing.T) {
	for _, reads := range []string{"1:Ah 2:8c 3:5c 1:As 2:8h 3:5h", "3:5c 1:As 2:8c 3:5h 1:Ah 2:8h", "2:8c8h 3:5c5h 1:AhAs"} {
		s := secondHand(t)
		s.scan(reads)
		s.land()
		s.expect("Ana's cards after "+reads, s.view("Ana").Seats[0].Hand, "[{A spades} {A hearts}]")
		s.expectDoubts("")
	}
}

func TestAnOldPairThatWasRepeatedDoesNotStandInForAnUnreadCard(t *testing.T) {
	s := dealt(t)
	s.tap("misdeal", "")
	s.scan("2:Kh 3:Qh 1:Ah 2:Ks 3:Qs 1:As")
	s.scan("2:8c 3:5c 1:6c 2:8h 3:5h")
	s.land()
	s.expectDoubts("stray_card[1]")
	s.expect("Ana's cards", s.view("Ana").Seats[0].Hand, "[]")
}
