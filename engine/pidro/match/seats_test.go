package match

import (
	"testing"

	"cardroom/engine"
	"cardroom/engine/pidro"
)

func TestAGameStartsWhenFourSitAndEveryHumanIsReady(t *testing.T) {
	tb := newTable(t, paced(pidro.House))
	tb.do("Ana", "join", `{"position":"west"}`)
	tb.do("Ana", "join", `{"position":"south"}`)
	tb.refuse("Ana", "join", `{"position":"south"}`, "You already sit south")
	tb.refuse("Ben", "join", `{"position":"south"}`, "That seat is taken")
	tb.do("Ben", "join", "")
	tb.do("Ana", "ready", "")
	tb.refuse("Ana", "ready", "", "already")
	tb.refuse("Ana", "add_bot", `{"bot":"oracle"}`, "not a bot")
	tb.do("Ana", "add_bot", `{"position":"east","bot":"thumb"}`)
	tb.do("Ana", "add_bot", "")
	tb.refuse("Cy", "join", "", "The table is full")
	tb.refuse("Ana", "remove_bot", `{"position":"north"}`, "Ben is at the table")
	tb.do("Ana", "remove_bot", `{"position":"west"}`)
	tb.do("Ben", "ready", "")
	tb.refuse("Ana", "bid", `{"amount":8}`, "Invalid action for current phase")
	expect(t, "turn", tb.view("Ana").CurrentTurn, nil)

	tb.do("Ben", "add_bot", "")
	v := tb.view("Ana")
	expect(t, "phase", v.Phase, pidro.Bidding)
	expect(t, "bots", [2]string{v.Players[pidro.East].Bot, v.Players[pidro.West].Bot}, [2]string{"thumb", "search"})
	expect(t, "cards", len(v.Players[pidro.South].Hand), 9)
	tb.refuse("Ana", "remove_bot", `{"position":"west"}`, "Invalid action for current phase")
	tb.refuse("Cy", "join", `{"position":"west"}`, "That seat is taken")
}

func TestASpectatorMayOnlyJoin(t *testing.T) {
	tb := fourFriends(t, paced(pidro.House))
	for _, event := range []string{"bid", "pass", "declare_trump", "select_hand", "play_card", "ready", "rematch", "leave", "add_bot", "remove_bot", "hint"} {
		tb.refuse("Cy", event, `{"amount":8}`, "spectators cannot make bids")
	}
	tb = newTable(t, paced(pidro.House))
	for _, role := range []engine.Role{engine.Public, engine.Admin, engine.Broadcast} {
		for _, event := range []string{"join", "add_bot"} {
			if _, err := tb.apply(engine.Action{By: engine.Viewer{Role: role}, Event: event}); err == nil {
				t.Errorf("role %d may %s", role, event)
			}
		}
	}
}

func TestWhoeverLeavesMayComeBackToThatSeatOnly(t *testing.T) {
	setup := paced(pidro.House)
	setup.Exhibition = true
	tb := newTable(t, setup)
	expect(t, "the bots' phase", tb.phase(), pidro.Bidding)
	tb.do("Ana", "join", `{"position":"east"}`)
	tb.refuse("Ana", "join", `{"position":"west"}`, "You already sit east")
	tb.do("Ana", "leave", "")
	expect(t, "a bot plays on", tb.view("Ana").Players[pidro.East].IsBot, true)
	expect(t, "cards after leaving", len(tb.view("Ana").Players[pidro.East].Hand), 0)
	tb.refuse("Ana", "join", `{"position":"west"}`, "That seat is taken")
	tb.do("Ana", "join", "")
	expect(t, "seat", *tb.view("Ana").Position, pidro.East)
}

func TestBotsLeftAloneStartNoGame(t *testing.T) {
	tb := fourFriends(t, paced(pidro.House))
	for seat := range pidro.Seats {
		tb.do(seat.String(), "leave", "")
	}
	tb.must(engine.Clear{})
	expect(t, "phase once the admin has ended the game", tb.phase(), pidro.DealerSelection)
	tb.do("Ana", "join", "")
	tb.do("Ana", "ready", "")
	expect(t, "phase", tb.phase(), pidro.Bidding)
}

func TestARematchNeedsEveryone(t *testing.T) {
	tb := fourFriends(t, paced(pidro.Finnish))
	tb.refuse("north", "rematch", "", "Invalid action for current phase")
	tb.advanceTo(pidro.Complete)
	v := tb.view("north")
	expect(t, "the winner is home", v.Scores[*v.Winner] >= pidro.UsualGoal, true)
	expect(t, "turn", v.CurrentTurn, nil)
	tb.do("west", "leave", "")
	tb.do("north", "add_bot", "")
	tb.do("north", "rematch", "")
	tb.do("east", "ready", "")
	expect(t, "phase", tb.phase(), pidro.Complete)
	tb.do("south", "rematch", "")
	v = tb.view("north")
	expect(t, "the new game", [4]int{v.GameNumber, v.HandNumber, v.Scores[0], len(v.Results)}, [4]int{2, 1, 0, 0})
}

func TestBadPayloadsChangeNothing(t *testing.T) {
	tb := fourFriends(t, paced(pidro.Finnish))
	const ace = `{"rank":14,"suit":"spades"}`
	for _, c := range [][3]string{
		{"shuffle", ``, "Unknown event"},
		{"bid", `{"amount":5}`, "between 6 and 14"},
		{"bid", `{"amount":15}`, "between 6 and 14"},
		{"bid", `{"amount":264}`, "between 6 and 14"},
		{"bid", `{"amount":0}`, "between 6 and 14"},
		{"bid", `{"amount":"8"}`, "whole number"},
		{"bid", `{"amount":8.5}`, "whole number"},
		{"bid", `{"amount":null}`, "whole number"},
		{"bid", `{}`, "whole number"},
		{"bid", `[8]`, "must be an object"},
		{"declare_trump", `{"suit":"stars"}`, "not a suit"},
		{"declare_trump", `{"suit":2}`, "suit cannot be number"},
		{"declare_trump", `{}`, "suit is missing"},
		{"play_card", `{"card":{"rank":14}}`, "a card needs"},
		{"play_card", `{"card":{"rank":18,"suit":"clubs"}}`, "a card needs"},
		{"play_card", `{"card":"As"}`, "card cannot be string"},
		{"play_card", `{"card":{"rank":"A","suit":"clubs"}}`, "card.rank cannot be string"},
		{"join", `{"position":1}`, "position cannot be number"},
		{"select_hand", `{"cards":[` + ace + `,` + ace + `]}`, "A♠ is named twice"},
		{"join", `{"position":"up"}`, "not a position"},
	} {
		tb.refuse(tb.inTurn(), c[0], c[1], c[2])
	}
	first := tb.inTurn()
	tb.do(first, "bid", `{"amount":8}`)
	tb.refuse(first, "bid", `{"amount":8}`, "Not your turn")
	tb.refuse(first, "hint", "", "Not your turn")
}
