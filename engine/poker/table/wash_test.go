package table

import (
	"strings"
	"testing"
	"time"

	"cardroom/engine/cards"
)

const wash = "board:Kd 1:9c muck:Ah 1:9d board:6d 2:Jh board:Th muck:2d 3:5c board:8h 1:Qc board:3d muck:7h board:Js board:4c"

// slowly is [story.scan] with a pause before each card. The table is woken each time.
func (s *story) slowly(pause time.Duration, reads string) {
	s.Helper()
	for word := range strings.FieldsSeq(reads) {
		where, list, _ := strings.Cut(word, ":")
		for _, card := range cards.MustParse(list) {
			s.linger(pause)
			s.scan(where + ":" + card.String())
		}
	}
}

func (s *story) linger(pause time.Duration) {
	s.Helper()
	s.elapsed += pause
	s.must(s.apply(tick{}))
}

func washedTable(t *testing.T) *story {
	s := realTable(t)
	s.slowly(200*time.Millisecond, wash)
	s.linger(10 * time.Second)
	return s
}

// pitchedRiver is a hand dealt at a person's pace and checked down, with Ana's last move to come.
func pitchedRiver(t *testing.T, reads string) *story {
	s := washedTable(t)
	if s.slowly(500*time.Millisecond, reads); !strings.Contains(reads, "1:") {
		s.tap("deal_in", `{"seat":1}`)
	}
	s.land()
	s.checkDown()
	s.linger(5 * time.Second)
	return s
}

func TestNeitherAWashNorASweepFoldsThePlayerWhoIsToAct(t *testing.T) {
	for _, reads := range []string{wash, "muck:AhAs muck:KhKs muck:QhQs"} {
		s := pitchedRiver(t, "2:Kh 3:Qh 1:Ah 2:Ks 3:Qs 1:As")
		s.slowly(200*time.Millisecond, reads)
		s.linger(5 * time.Second)
		s.do("Ana check")
		s.expect("Ana's stack after "+reads, s.seat(1).Stack, 104)
	}
}

func TestCardsThatPassAnUnreadSeatWinNoShowdown(t *testing.T) {
	for _, reads := range []string{wash, "1:2d2h", "1:2d2h 3:4h4c 2:6h6s"} {
		s := pitchedRiver(t, "2:Kh 3:Qh 2:Ks 3:Qs")
		s.do("Ana check")
		s.slowly(200*time.Millisecond, reads)
		s.linger(5 * time.Second)
		s.expect("the pot after "+reads, s.view("").Pot, 6)
	}
}

func TestAWashsFirstCardIsNoRiver(t *testing.T) {
	s := washedTable(t)
	s.slowly(500*time.Millisecond, "2:Kh 3:Qh 1:Ah 2:Ks 3:Qs 1:As")
	s.land()
	s.do("Ana raise 100", "Ben call", "Cy fold")
	s.scan("… board:2c7d9h … board:3s …")
	s.slowly(200*time.Millisecond, wash)
	s.linger(5 * time.Second)
	s.expect("the pot", s.view("").Pot, 202)
}

func TestAWashPostsNoBlind(t *testing.T) {
	s := realTable(t)
	s.slowly(200*time.Millisecond, wash+" 2:2s 3:8d 2:6c 3:Ts muck:4s")
	s.linger(5 * time.Second)
	s.expect("the pot and the phase", []any{s.view("").Pot, s.view("").Felt.Shuffling}, "[0 true]")
}

// drawnIn is a second hand at a table whose readers repeat every 30 seconds. Ana drew her cards in well before the others.
func drawnIn(t *testing.T) *story {
	s := pitchedRiver(t, "2:Kh 3:Qh 1:Ah 2:Ks 3:Qs 1:As")
	for range 4 {
		s.linger(30 * time.Second)
		s.scan("1:AhAs 2:KhKs 3:QhQs")
	}
	s.do("Ana check")
	s.linger(5 * time.Second)
	s.slowly(200*time.Millisecond, wash)
	s.linger(10 * time.Second)
	s.slowly(200*time.Millisecond, "1:6c6h")
	s.linger(3 * time.Second)
	s.slowly(500*time.Millisecond, "2:8c 3:5s 2:8s 3:5h")
	s.land()
	return s
}

func TestTheDealerIsNotAskedWhatTheNextRepeatWillSettle(t *testing.T) {
	s := drawnIn(t)
	s.expectDoubts("")
	s.do("Ben raise 98", "Cy call", "Ana call")
	for _, street := range []string{"2h7c9s", "Ts", "Jc"} {
		s.slowly(time.Second, "board:"+street)
		s.linger(2 * time.Second)
	}
	s.expectDoubts("")
	s.expectPrompt("the showdown")
	s.expect("Ana's cards", s.view("Ana").Seats[0].Hand, "[]")
	s.linger(11 * time.Second)
	s.scan("1:6c6h")
	s.expect("the phase", s.view("").Phase, "result")
}

func TestTheDealerIsAskedOnceNoRepeatCanSettleAStrayCard(t *testing.T) {
	s := drawnIn(t)
	s.linger(26 * time.Second)
	s.expectDoubts("stray_card[1]")
}

func TestAStrayCardThatAwaitsItsRepeatStaysOutOfHistory(t *testing.T) {
	s := drawnIn(t)
	s.do("Ben fold", "Cy fold")
	position, _ := s.game.(*table).Last.position(s.game.(*table).Seats[0].Sitter)
	s.expect("Ana's cards", s.game.(*table).Last.hole(position).Len(), 0)
}
