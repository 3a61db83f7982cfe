package table

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"regexp"
	"testing"

	"cardroom/engine"
)

// posted deals a hand and voids it. It returns the button's seat and who put in each blind.
func (s *story) posted() (button int, small, big string) {
	s.deal()
	view, by := s.view(""), map[int64]string{}
	for _, seat := range view.Seats {
		by[seat.Bet] = seat.Name
		s.expect(seat.Name+"'s mark", seat.Blind, map[int64]string{1: "small", 2: "big"}[seat.Bet])
	}
	s.must(s.apply(engine.Clear{}))
	return *view.Button, by[1], by[2]
}

// expectBlinds plays a hand for each text such as "2 Cy Dev", or "3 - Eve" for no small blind.
func (s *story) expectBlinds(hands ...string) {
	s.Helper()
	for _, want := range hands {
		button, small, big := s.posted()
		s.expect("button and blinds", fmt.Sprint(button, " ", cmp.Or(small, "-"), " ", big), want)
	}
}

func (s *story) dealtIn(name string) bool {
	for _, p := range s.view("").Last.Players {
		if p.Name == name {
			return true
		}
	}
	return false
}

// fiveHanded has played one hand, with the button on 1 and the blinds on 2 and 3.
func fiveHanded(t *testing.T) *story {
	s := open(t, usual(8, 0))
	s.do("Ana join 100", "Ben join 100", "Cy join 100", "Dev join 100", "Eve join 100")
	s.expectBlinds("1 Ben Cy")
	return s
}

func TestWhenTheBigBlindLeavesNobodyPostsTheSmall(t *testing.T) {
	s := fiveHanded(t)
	s.expectBlinds("2 Cy Dev")
	s.do("Dev leave")
	s.restart()
	s.expectBlinds("3 - Eve", "4 Eve Ana", "5 Ana Ben")
}

func TestAHandWithADeadButtonIsPlayedAndRetoldInOrder(t *testing.T) {
	s := fiveHanded(t)
	s.do("Ben leave", "Cy leave")
	s.deal()
	s.do("Eve call", "Ana call", "Dev check", "Dev raise 2", "Eve fold", "Ana fold")
	s.expectSeats("1 Ana 98, 4 Dev 104, 5 Eve 98")
	story, err := s.recorded(s.view("").Last.GameID).Retell(engine.Viewer{})
	s.must("", err)
	first := story.Steps[0].View.(View)
	s.expect("the replay's start", fmt.Sprint(*first.Button, " ", first.Seats[1].Blind, " ", story.Steps[0].Text), "2 big Dev posts 2")
}

func TestWhoeverTheBigBlindPassedWaitsForIt(t *testing.T) {
	for away, back := range map[string]string{"Dev sit_out": "Dev sit_in", "Dev leave": "Dev join 100"} {
		s := fiveHanded(t)
		s.do(away)
		s.expectBlinds("2 Cy Eve")
		s.restart()
		s.do(back)
		for _, hand := range []string{"3 Eve Ana", "5 Ana Ben", "1 Ben Cy"} {
			s.expect("Dev is told", s.seat(4).WaitsForBlind, true)
			s.expectBlinds(hand)
			s.expect("Dev is dealt in", s.dealtIn("Dev"), false)
			s.do("Dev leave", "Dev join 100")
		}
		s.expect("Dev is still told", s.seat(4).WaitsForBlind, false)
		s.expectBlinds("2 Cy Dev")
	}
}

func TestSomeoneWhoIsBackInTimePlaysOn(t *testing.T) {
	s := fiveHanded(t)
	s.do("Ana leave")
	s.expectBlinds("2 Cy Dev")
	s.do("Ana join 100")
	s.expectBlinds("3 Dev Eve")
	s.expect("Ana is dealt in", s.dealtIn("Ana"), true)
}

func TestChangingSeatsDoesNotPutOffTheBigBlind(t *testing.T) {
	s := fiveHanded(t)
	s.do("Dev leave", `Dev join {"buy_in":100,"seat":8}`)
	s.expectBlinds("2 Cy Eve")
	s.expect("Dev is dealt in", s.dealtIn("Dev"), false)
	s.expectBlinds("3 Eve Dev")
}

func TestANewcomerIsDealtInAtOnceEvenBehindTheSmallBlind(t *testing.T) {
	s := open(t, usual(6, 0))
	s.do("Ana join 100", "Ben join 100", `Cy join {"buy_in":100,"seat":4}`)
	s.expectBlinds("1 Ben Cy")
	s.do("Dev join 100")
	s.expectBlinds("2 Cy Ana")
	s.expect("Dev is dealt in", s.dealtIn("Dev"), true)
}

func TestTheBlindsGoIntoAndOutOfHeadsUp(t *testing.T) {
	s := threeHanded(t)
	s.expectBlinds("1 Ben Cy")
	s.do("Ben leave")
	s.expectBlinds("3 Cy Ana", "1 Ana Cy")
	s.do("Dev join 100")
	s.expectBlinds("2 Cy Ana", "3 Ana Dev")
}

func TestNobodyWaitsWhenThereIsNoGameWithoutThem(t *testing.T) {
	s := threeHanded(t)
	s.expectBlinds("1 Ben Cy")
	s.do("Ana leave")
	s.expectBlinds("3 Cy Ben")
	s.do("Ana join 100", "Ben leave")
	s.expectBlinds("1 Ana Cy")
}

func TestASnapshotWithNoSmallBlindPlaysOn(t *testing.T) {
	s := fiveHanded(t)
	older := regexp.MustCompile(`"blinds":\{.*?\},|"small_blind":2,|"(small|big)_by":"\w+",`).ReplaceAllString(encode(s.game), "")
	game, err := Format(s.policies).Decode(1, []byte(older))
	s.must("", err)
	s.game = game
	s.expect("what it knows", game.(*table).blinds, blinds{Button: 1, BigBlind: 3})
	s.expectBlinds("2 Cy Dev", "3 Dev Eve")
}

func TestNobodyPostsABlindTwiceRunningWhoeverComesAndGoes(t *testing.T) {
	s, random := open(t, usual(7, 0)), rand.New(rand.NewPCG(9, 9))
	var lastSmall, lastBig string
	for s.view("").HandNumber < 300 {
		for range random.IntN(5) {
			event := []string{"join", "join", "join", "leave", "sit_out", "sit_in", "sit_in"}[random.IntN(7)]
			_, _ = s.try(fmt.Sprintf(`%s %s {"buy_in":50,"seat":%d}`, people[random.IntN(len(people))], event, 1+random.IntN(7)))
		}
		if s.game.(*table).lineUp() == nil {
			continue
		}
		_, small, big := s.posted()
		headsUp := len(s.view("").Last.Players) == 2
		if big == "" || big == lastBig || small != "" && small == lastSmall && !headsUp {
			t.Fatalf("%q and %q post after %q and %q", small, big, lastSmall, lastBig)
		}
		lastSmall, lastBig = small, big
	}
}
