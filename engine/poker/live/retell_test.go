package live

import (
	"encoding/json"
	"strings"
	"testing"

	"cardroom/engine"
	"cardroom/engine/replay"
)

// retell reads the last game back from its record.
func (r *room) retell(role engine.Role) (replay.Gist, replay.Story) {
	r.t.Helper()
	var detail Detail
	expect(r.t, "error", json.Unmarshal(encode(r.t, r.lastRecord().Detail), &detail), nil)
	story, err := detail.Retell(engine.Viewer{Role: role})
	expect(r.t, "error", err, nil)
	return detail.Gist(engine.Viewer{Role: role}), story
}

func TestAReplayFollowsTheHandButNotItsSweeping(t *testing.T) {
	_, story := open(t).play(three + theFlop + "m:8c b:Jc show_hands b:3s m:Qh next_hand").retell(engine.Public)
	var steps []string
	for _, step := range story.Steps {
		steps = append(steps, step.Text+" | "+tell(step.View.(View).Players))
	}
	// Ana has nine spades, three aces and three kings among 44 cards on the turn.
	expect(t, "steps", strings.Join(steps, "\n"), `Cards for Ana, Ben and Cy | 1:AsKs 2:QhQd 3:
The flop is 2♠ 5♠ 9♥ | 1:AsKs 2:QhQd 3:
Cy folds | 1:AsKs=0.551 2:QhQd=0.449
The turn is J♣ | 1:AsKs=0.341 2:QhQd=0.659
Shown by Ana and Ben | 1:AsKs=0.341 2:QhQd=0.659
The river is 3♠ | 1:AsKs=1.000 2:QhQd=0.000
Ana held the best hand: flush, ace high | 1:AsKs=1.000 2:QhQd=0.000`)
	expect(t, "streets", len(story.Equity), 4)
	expect(t, "the turn", story.Equity[2].Shares[0], replay.Share{Seat: 1, Name: "Ana", Equity: 15.0 / 44})
	expect(t, "Cy was in on the flop only", story.Equity[1].Partial && !story.Equity[2].Partial, true)
}

func TestHiddenCardsChangeNoByteOfAReplay(t *testing.T) {
	read := func(story string, role engine.Role) string {
		gist, told := open(t).play(story + " next_hand").retell(role)
		return string(encode(t, []any{gist, told}))
	}
	for name, pair := range map[string][2]string{
		"a showdown that was not tabled": {three + runout, "1:4d6c 2:JhJd 3:Td7d " + runout},
		"a fold beside tabled hands":     {three + theFlop + "m:8c show_hands b:Jc3s", "1:AsKs 2:QhQd 3:Ts4s " + theFlop + "m:Ts show_hands b:Jc3s"},
		"a misdeal":                      {three + "misdeal", "1:4d6c 2:JhJd 3:Td7d misdeal"},
	} {
		for _, role := range []engine.Role{engine.Public, engine.Player, engine.Dealer, engine.Admin, engine.Broadcast} {
			expect(t, name+" is told alike", read(pair[0], role) == read(pair[1], role), role != engine.Broadcast)
		}
	}
}

func TestOnlyAGameThatWasFaceUpThroughoutIsRetoldFaceUp(t *testing.T) {
	for _, reveal := range [][2]bool{{true, true}, {true, false}, {false, true}} {
		r, setup := open(t), furnished()
		for i, part := range []string{three, theFlop + "next_hand"} {
			setup.Reveal = reveal[i]
			r.must(setup)
			r.play(part)
		}
		_, story := r.retell(engine.Public)
		expect(t, "the public has equity", len(story.Equity) > 0, reveal[0] && reveal[1])
	}
}

func TestOddGamesAreMarked(t *testing.T) {
	for story, want := range map[string]replay.Mark{
		three + "misdeal": replay.Misdeal,
		"1:As misdeal":    replay.Misdeal,
		"1:AsKs 2:QhQd 3:8c " + theFlop + "next_hand": replay.Doubtful,
		three + "next_hand":                           "",
	} {
		gist, told := open(t).play(story).retell(engine.Public)
		expect(t, story, gist.Mark, want)
		expect(t, "the last step", told.Steps[len(told.Steps)-1].Text, gist.Summary)
	}
}
