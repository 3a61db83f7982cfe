package table

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/poker"
	"cardroom/engine/poker/bot"
	"cardroom/engine/replay"
)

// stored returns the last hand as history has it.
func (s *story) stored() *Deal { return s.recorded(s.view("").Last.GameID) }

func (s *story) retell(viewer engine.Viewer) replay.Story {
	s.Helper()
	told, err := s.stored().Retell(viewer)
	s.must("", err)
	return told
}

func lines(told replay.Story) string {
	var text []string
	for _, step := range told.Steps {
		text = append(text, fmt.Sprint(step.Text, " (", step.View.(View).Pot, ")"))
	}
	return strings.Join(text, "\n")
}

func TestAReplayHasAStepForEachMoveAndStreet(t *testing.T) {
	s := threeHanded(t)
	s.deal("AsAd", "9h9c", "QcQs", "Ks9s8d4c3h")
	s.do("Ana raise 6", "Ben fold", "Cy call", "Cy check", "Ana raise 10", "Cy call")
	s.finish()
	public := s.retell(engine.Viewer{})
	s.expect("steps", lines(public), `Ben posts 1. Cy posts 2 (3)
Ana raises to 6 (9)
Ben folds (9)
Cy calls 4 (13)
The flop is K♠ 9♠ 8♦ (13)
Cy checks (13)
Ana bets 10 (23)
Cy calls 10 (33)
The turn is 4♣ (33)
Cy checks (33)
Ana checks (33)
The river is 3♥ (33)
Cy checks (33)
Ana checks (33)
Cy shows Q♠ Q♣. Ana shows A♠ A♦. Ana wins 33 with pair of aces (0)`)

	// On the turn two queens save Cy, among 44 cards for the room and 42 for the broadcast.
	onAir := s.retell(engine.Viewer{Role: engine.Broadcast})
	s.expect("Cy's public equity", public.Equity[2].Shares[1], replay.Share{Seat: 3, Name: "Cy", Equity: 2.0 / 44})
	s.expect("Cy's equity on air", onAir.Equity[2].Shares[1].Equity, 2.0/42)
	s.expect("a hidden hand was in", []bool{public.Equity[0].Partial, public.Equity[1].Partial, onAir.Equity[0].Partial}, "[true false false]")
}

func TestAVoidedHandIsRetoldAsFarAsItWent(t *testing.T) {
	s := threeHanded(t)
	s.deal()
	s.do("Ana raise 6", "Cy leave")
	s.must(s.apply(engine.Clear{}))
	s.expect("mark", s.stored().Gist(engine.Viewer{}).Mark, replay.Voided)
	s.expect("steps", lines(s.retell(engine.Viewer{})), `Ben posts 1. Cy posts 2 (3)
Ana raises to 6 (9)
Cy folds (9)
The hand was voided, and every bet went back (9)`)
}

func TestAMisdealIsMarkedAsOne(t *testing.T) {
	s := dealt(t)
	s.tap("misdeal", "")
	s.expect("mark", s.stored().Gist(engine.Viewer{}).Mark, replay.Misdeal)
}

func TestAMisdealBeforeTheBettingIsKeptToo(t *testing.T) {
	s := realTable(t)
	s.scan("2:Kh 3:Qh 1:Ah 2:Ks")
	id := *s.view("").GameID
	s.tap("misdeal", "")
	s.restart()
	s.expect("id and mark", fmt.Sprint(s.stored().ID, s.stored().Gist(engine.Viewer{}).Mark), fmt.Sprint(id, replay.Misdeal))
	s.expect("others see the kings", strings.Contains(encode(s.retell(player("Ana"))), `"K"`), false)
	s.expect("Ben sees them", strings.Contains(encode(s.retell(player("Ben"))), `"K"`), true)
	s.expectSeats("1 Ana 100, 2 Ben 100, 3 Cy 100")
	s.expectPrompt("the deal. Ana has the button")
	s.scan("2:8c 3:5c 1:6c 2:8h 3:5h 1:6h")
	s.expectSeats("1 Ana 100, 2 Ben 99, 3 Cy 98")
}

func TestADealThatIsBegunAgainIsAMisdeal(t *testing.T) {
	s := dealt(t)
	s.scan("2:8c 3:5c 1:6c 2:8h 3:5h 1:6h")
	s.expect("mark", s.stored().Gist(engine.Viewer{}).Mark, replay.Misdeal)
}

func TestAReplayLeavesOutWhoeverLeftInMidDeal(t *testing.T) {
	play, err := poker.New(poker.Stakes{SmallBlind: 1, BigBlind: 2}, 1, 2, 50)
	err = errors.Join(err, play.DealHole(0, cards.MustParse("AsAd")...), play.Forfeit(2), play.DealHole(1, cards.MustParse("KsKd")...))
	deal := Deal{Play: play, Header: Header{Voided: true}, Players: []Player{{Sitter: Sitter{Seat: 1, Name: "Ana"}}, {Sitter: Sitter{Seat: 2, Name: "Ben"}}, {Sitter: Sitter{Seat: 3, Name: "Cy"}}}}
	told, retold := deal.Retell(engine.Viewer{})
	if err := errors.Join(err, retold); err != nil {
		t.Fatal(err)
	}
	const want = "Ana posts 1 and is all-in. Ben posts 2 and is all-in. Cy folds. Ana shows A♠ A♦. Ben shows K♠ K♦"
	if got := told.Steps[0].Text; got != want {
		t.Errorf("the first step is %q, want %q", got, want)
	}
}

func TestAReplayTellsEveryActionOnce(t *testing.T) {
	setup := usual(6, 4)
	setup.Bots.Profile, setup.Bots.BuyInBB, setup.Stakes.Ante = bot.Loose, 8, 1
	s := open(t, setup)
	s.do("Ana join 1000")
	for range 12 {
		if s.game.(*table).lineUp() == nil { // the bots are broke
			s.elapse("rest")
			s.do("Ana leave", "Ana join 500")
		}
		s.deal()
		s.finish()
		var told strings.Builder
		for _, step := range s.retell(engine.Viewer{}).Steps {
			if street, rest, _ := strings.Cut(step.Text+". ", ". "); strings.HasPrefix(street, "The ") {
				told.WriteString(rest)
			} else {
				told.WriteString(step.Text + ". ")
			}
		}
		deal := s.stored()
		s.expect("the story", told.String(), engine.Join("sentences", append(deal.words(deal.Play.History()), deal.summary())...).String()+". ")
	}
}
