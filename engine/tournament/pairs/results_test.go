package pairs

import (
	"fmt"
	"testing"

	"cardroom/engine"
	"cardroom/engine/tournament"
)

func TestBadInputIsRefusedAndChangesNothing(t *testing.T) {
	ana := engine.Viewer{Role: engine.Player, Player: "Ana", Name: "Ana"}
	e := open(t, 1, `{"rounds":4}`, 1)
	e.refuse(host, "start", "", "at least two pairs")
	e.refuse(ana, "register", `{"pair_name":"p1"}`, "Another pair is called P1")
	e.refuse(ana, "register", `{"with":"P1"}`, "host")
	e.refuse(engine.Viewer{}, "register", "", "ign in")
	for _, name := range []string{"P2", "P3", "P4"} {
		e.enter(name, "")
	}
	e.refuse(host, "start", "", "at most 3 rounds")
	e.refuse(host, "amend", `{"payouts":[60,30]}`, "must sum to 100")
	e.refuse(host, "amend", `{"levels":[]}`, "no setting")
	e.do("amend", `{"rounds":2,"payouts":[40,30,10,10,10]}`)
	e.refuse(host, "start", "", "5 prizes, and only 4 pairs")
	e.do("amend", `{"payouts":null}`)
	e.do("start", "")
	e.refuse(host, "amend", `{"rounds":3}`, "meet twice")
	e.refuse(ana, "result", `{"round":1,"table":1,"north_south":62,"east_west":0}`, "host")
	e.refuse(host, "result", `{"table":1,"north_south":62,"east_west":0}`, `"round"`)
	e.refuse(host, "result", `{"round":1,"table":3,"north_south":62,"east_west":0}`, "No match")
	e.refuse(host, "result", `{"round":1,"table":1,"north_south":62}`, "both scores")
	e.refuse(host, "result", `{"round":1,"table":1,"north_south":62,"east_west":62}`, "who won")
	e.refuse(host, "result", `{"round":1,"table":1,"north_south":6200,"east_west":0}`, "from -1000 to 1000")
	e.refuse(host, "correct", `{"round":1,"table":1,"north_south":62,"east_west":0}`, "no result to correct")
	e.refuse(host, "next_round", "", "not over")
	e.playRound()
	e.refuse(host, "result", `{"round":1,"table":2,"north_south":62,"east_west":0}`, "Table 2 has its result for round 1 already")
}

func TestTablesReportAndTheNextRoundFollowsAfterAWait(t *testing.T) {
	e := open(t, 1, `{"rounds":2}`, 4)
	e.do("start", "")
	expect(t, "the letters", e.mail(), "CUP-1:fixture CUP-2:fixture")
	e.report(1, 9, 5)
	expect(t, "the running score", *e.view().Matches[0].NorthSouth.Score, 9)
	e.refuse(host, "undo", "", "Play has begun")
	e.refuse(host, "redraw", "", "Play has begun")
	e.report(1, 62, 5)
	e.refuse(host, "result", `{"round":1,"table":1,"north_south":62,"east_west":5}`, "already")
	e.report(2, 62, 40)
	expect(t, "waits", len(e.Waiting()), 1)
	e.report(2, 55, 33) // the pad's undo
	expect(t, "waits", len(e.Waiting()), 0)
	e.report(2, 62, 40)
	e.restart()
	e.must(e.Waiting()[0].Then)
	expect(t, "the letters", e.mail(), "CUP-1:farewell CUP-2:farewell CUP-3:fixture CUP-4:fixture")
}

func TestTheHostsResultOutranksTheTablesUntilItIsUndone(t *testing.T) {
	e := open(t, 1, `{}`, 4)
	e.do("start", "")
	e.do("result", `{"round":1,"table":1,"north_south":63,"east_west":62,"winner":"east_west"}`)
	e.report(1, 62, 7)
	m := e.view().Matches[0]
	expect(t, "the result", fmt.Sprint(m.Source, " ", m.Winner), "host east_west")
	e.do("undo", "")
	m = e.view().Matches[0]
	expect(t, "the result", fmt.Sprint(m.Source, " ", m.Winner, " ", *m.EastWest.Score), "table north_south 7")
}

func TestUndoingARoundsLastResultTakesBackTheDraw(t *testing.T) {
	e := open(t, 1, `{}`, 4)
	e.do("start", "")
	e.playRound()
	expect(t, "the round", e.round(), 2)
	e.mail()
	undone := e.view().Undo.ID
	e.restart()
	e.do("undo", `{"id":%d}`, undone)
	e.refuse(host, "undo", fmt.Sprintf(`{"id":%d}`, undone), "")
	expect(t, "the round", e.round(), 1)
	expect(t, "the letters", e.mail(), "CUP-3:farewell CUP-4:farewell CUP-5:fixture")
}

func TestADoubledUndoThatNamesNothingTakesBackOneEvent(t *testing.T) {
	e := open(t, 1, `{}`, 4)
	e.do("undo", "")
	e.refuse(host, "undo", "", "just been done")
	e.do("undo", `{"id":%d}`, e.view().Undo.ID)
	e.enter("Late", "")
	e.do("undo", "")
	expect(t, "the pairs", len(e.Pairs), 2)
}

func TestAMatchThatLosesItsTableGetsAnother(t *testing.T) {
	e := open(t, 1, `{"antenna_tables":["main"]}`, 2)
	e.do("start", "")
	e.report(1, 9, 5)
	for _, table := range []string{"main", "CUP-2", "CUP-3", "CUP-4"} {
		expect(t, "the letters", e.mail(), table+":fixture")
		e.must(engine.Letter{From: table, Subject: engine.Farewell})
		expect(t, "the score", e.view().Matches[0].NorthSouth.Score, nil)
	}
	expect(t, "the letters", e.mail(), "")
}

func TestPrizesAndTheLeagueFollowACorrectionAndACancellation(t *testing.T) {
	e := open(t, 1, `{"buy_in":25,"payouts":[100]}`, 2)
	e.enter("Ana", `{"with":"P1"}`)
	e.do("start", "")
	p1Scores := func(event string, score int) {
		scores := []any{score, 62}
		if e.Matches[0].Pairs[0] != 0 {
			scores = []any{62, score}
		}
		e.do(event, `{"round":1,"table":1,"north_south":%d,"east_west":%d}`, scores...)
	}
	books := func() string { return fmt.Sprint(e.booked, e.result.Placings) }
	p1Scores("result", 70)
	expect(t, "status", e.Status, tournament.Finished)
	won := "map[Ana:12 P1:13 P2:-25] [{P1 1 25 38} {Ana 1 25 37} {P2 2 25 0}]"
	expect(t, "the books", books(), won)
	expect(t, "the field", e.result.Entrants, 2)
	p1Scores("correct", 7)
	expect(t, "the books", books(), "map[Ana:-25 P1:-25 P2:50] [{P1 2 25 0} {Ana 2 25 0} {P2 1 25 75}]")
	e.do("undo", "")
	expect(t, "the books", books(), won)
	e.do("cancel", "")
	expect(t, "the books", books(), "map[Ana:0 P1:0 P2:0] []")
}

func TestPlayersFormTheirOwnPairs(t *testing.T) {
	e := open(t, 1, `{"play":"phones"}`, 0)
	send := func(name, event, payload string) {
		e.must(engine.Action{By: engine.Viewer{Role: engine.Player, Player: name, Name: name}, Event: event, Payload: []byte(payload)})
	}
	send("Ana", "register", "")
	send("Ben", "register", `{"with":"Ana"}`)
	send("Cy", "register", `{"pair_name":"Fives"}`)
	e.refuse(engine.Viewer{Role: engine.Player, Player: "Dee"}, "register", `{"with":"Ben"}`, "Ana & Ben has two players already")
	e.refuse(host, "start", "", "Fives has no partner")
	send("Ana", "withdraw", "")
	expect(t, "the first pair", e.view().Entrants[0].Name, "Ben")
	e.must(engine.MemberChanged{Player: "Ana", Name: "Anna"})
	e.do("undo", "")
	expect(t, "the first pair", e.view().Entrants[0].Name, "Anna & Ben")
}
