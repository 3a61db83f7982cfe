package match

import (
	"fmt"
	"testing"

	"cardroom/engine"
	"cardroom/engine/pidro"
)

func (tb *table) hear(from, subject string, body any) {
	tb.t.Helper()
	letter := engine.Write("table", subject, body)
	letter.From = from
	tb.must(letter)
}

// expectNews checks the latest letter that the table has sent.
func (tb *table) expectNews(to string, want News) {
	tb.t.Helper()
	var got News
	last := tb.letters[len(tb.letters)-1]
	expect(tb.t, "error", last.Decode(&got), nil)
	expect(tb.t, "the news", fmt.Sprint(last.To, got), fmt.Sprint(to, want))
}

func TestAPadPlaysATournamentsGameAndThenItsOwn(t *testing.T) {
	tb := scorePad(t, pidro.House, 0)
	tb.hear("CUP", FixtureSubject, Fixture{
		Serial: 7, Rules: "finnish", Goal: 10, RealCards: true,
		Teams: [2]string{"Aces", "Fives"}, Names: [4]string{"Gus", "Ana"}, Players: [4]string{1: "Ana"},
	})
	v := tb.view("Ana")
	expect(t, "the view", fmt.Sprintf("%s %s %d %s %s", v.Tournament, v.Rules, v.Goal, v.Position, v.TeamNames[pidro.EastWest]), "CUP finnish 10 east Fives")
	tb.refuse("Ana", "leave", "", "draw")
	tb.refuse("Ana", "clear_pad", "", "Undo")
	tb.refuse("Ben", "join", `{"position":"east"}`, "taken")
	tb.do("Ben", "join", `{"position":"north"}`)

	tb.enter("north", 8, 12)
	tb.expectNews("CUP", News{Serial: 7, Report: Report{Begun: true, Score: pidro.Score{12, 2}, Won: true}})
	tb.refuse("Ana", "contract", `{"position":"east","amount":7,"suit":"clubs"}`, "over")
	tb.do("Ben", "undo", "")
	tb.expectNews("CUP", News{Serial: 7, Report: Report{Begun: true}})

	tb.hear("OTHER", FixtureSubject, Fixture{Serial: 1})
	tb.expectNews("OTHER", News{Serial: 1, Declined: true})
	tb.hear("OTHER", engine.Farewell, nil)
	expect(t, "the tournament", tb.view("").Tournament, "CUP")
	tb.hear("CUP", engine.Farewell, nil)
	v = tb.view("Ana")
	expect(t, "the view", fmt.Sprintf("%q %s %d %v", v.Tournament, v.Rules, v.Goal, v.Position == nil), `"" house 62 true`)
}

func TestAPadInMidGameDeclinesAFixture(t *testing.T) {
	tb := scorePad(t, pidro.House, 0)
	tb.enter("north", 8, 9)
	tb.hear("CUP", FixtureSubject, Fixture{Serial: 1, RealCards: true})
	tb.expectNews("CUP", News{Serial: 1, Declined: true})
	expect(t, "the score", tb.view("").Scores, pidro.Score{9, 5})
}

func TestFourPhonesPlayOneGameWithNoHints(t *testing.T) {
	tb := newTable(t, paced(pidro.Finnish))
	seats := [4]string{"north", "east", "south", "west"}
	tb.hear("CUP", FixtureSubject, Fixture{Serial: 1, Goal: 10, Names: seats, Players: seats})
	expect(t, "hints", tb.view("north").Hints, false)
	expect(t, "the wait to empty the table", tb.wait("abandon"), nil)
	tb.refuse("north", "add_bot", "", "draw")
	tb.refuse("Eve", "join", "", "full")
	for _, name := range seats {
		tb.do(name, "ready", "")
	}
	tb.Setup.NoHints = false // the test finds its moves by them
	tb.advanceTo(pidro.Complete)
	v := tb.view("")
	tb.expectNews("CUP", News{Serial: 1, Report: Report{Begun: true, Score: v.Scores, Won: true, Winner: *v.Winner}})
	tb.refuse("north", "rematch", "", "over")
}
