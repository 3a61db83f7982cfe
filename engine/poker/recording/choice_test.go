package recording

import (
	"fmt"
	"strings"
	"testing"

	"cardroom/engine"
	"cardroom/engine/dealing"
	"cardroom/engine/poker"
	"cardroom/engine/poker/live"
)

func TestChangesOfGameAndSecondBoardsReplayFromAnyHand(t *testing.T) {
	table := newTaped(t, "short_deck")
	tap := func(event string, choice Choice) {
		must(t, table.Play([]Line{{At: table.Env.Clock, Event: event, Choice: choice}}))
	}
	table.tell(wholeHand, "board:6s7s9dTcJc")
	tap(poker.EventSetVariant, Choice{Variant: "omaha"})
	tap(live.EventBombPot, Choice{Boards: 2})
	table.tell("1:2c 2:3c 1:2d 2:3d 1:2h 2:3h 1:2s 2:3s", "board:4c5c6c4d5d6d", "board:7c7d", "board:8c8d")
	tap(eventSetup, Choice{Extras: Extras{Rotation: "holdem"}})
	table.tell("1:Ah 2:Kh 1:Ac 2:Kc", "board:4h5h9s")
	tap(live.EventRunIt, Choice{Times: 2})
	table.tell("board:ThJhTsJs", "next_hand")

	want := []string{
		"Short Deck, seat 1 AsKd, seat 2 QhQd, board 6s7s9dTcJc",
		"Omaha, seat 1 2c2d2h2s, seat 2 3c3d3h3s, board 4c5c6c7c8c, second board 4d5d6d7d8d",
		"seat 1 AhAc, seat 2 KhKc, board 4h5h9sThJh, second board 4h5h9sTsJs",
	}
	for from := range want {
		tape := table.tape.Copy().(*Tape)
		tape.hands = tape.hands[from:]
		if file, _, hands := download(t, tape); fmt.Sprint(hands) != fmt.Sprint(want[from:]) {
			t.Errorf("%s\nreplays as %v", file, hands)
		}
	}
}

// calling is a live table that stands in for one with betting.
type calling struct {
	engine.Game
	calls dealing.Calls
}

func (c calling) Calls() dealing.Calls { return c.calls }

func TestABettingTablesCallsAreTapedAsTaps(t *testing.T) {
	tape := NewTape(engine.Format{Game: "holdem"}, calling{calls: dealing.Calls{Game: poker.ShortDeck.Game()}})
	for _, calls := range []dealing.Calls{{Game: poker.ShortDeck.Game(), RunTwice: true}, {Game: poker.Omaha.Game(), TwoBoards: true}} {
		tape.Note(calling{}, story(0, "1:As")[0].Read, 0, engine.Step{Next: calling{calls: calls}})
	}
	header, err := tape.header(tape.open.from)
	must(t, err)
	file, err := Recording{header, tape.open.lines}.Marshal()
	must(t, err)
	for _, want := range []string{`"variant":"short_deck"`, `"run_it","payload":{"times":2}`, `"set_variant","payload":{"variant":"omaha"}`, `"bomb_pot","payload":{"boards":2}`} {
		if !strings.Contains(string(file), want) {
			t.Errorf("%s is not in\n%s", want, file)
		}
	}
}
