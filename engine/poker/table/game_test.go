package table

import (
	"testing"

	"cardroom/engine"
	"cardroom/engine/poker"
)

// homeGame seats Ana, Ben and Cy with 100 each, at a table that allows everything.
func homeGame(t *testing.T, change func(*Setup)) *story {
	setup := usual(8, 0)
	setup.Straddle, setup.RunItTwice = true, true
	change(&setup)
	s := open(t, setup)
	s.do("Ana join 100", "Ben join 100", "Cy join 100")
	return s
}

func asItIs(*Setup) {}

func (s *story) host(event, payload string) (string, error) {
	return s.apply(engine.Action{By: engine.Viewer{Role: engine.Admin}, Event: event, Payload: []byte(payload)})
}

func TestAChangeOfGameWaitsForTheNextHand(t *testing.T) {
	s := homeGame(t, asItIs)
	s.deal()
	s.must(s.host("set_variant", `{"variant":"omaha"}`))
	v := s.view("Ana")
	s.expect("this hand and the next", []any{v.GameName, len(v.Seats[0].Hand), v.Next.GameName}, "[No-limit Hold’em 2 Pot-limit Omaha]")
	s.finish()
	s.restart()
	s.deal()
	v = s.view("Ben")
	s.expect("the next hand", []any{v.GameName, len(v.Seats[1].Hand), v.Next, v.Legal[2].Max}, "[Pot-limit Omaha 4 <nil> 7]")
	s.finish()
	s.expect("its record", s.stored().Play.Game, poker.Omaha.Game())
}

func TestTheDeckLimitsThePlayersAndTheBoards(t *testing.T) {
	s := open(t, usual(10, 6))
	s.do("Ana join 100", "Ben join 100")
	_, err := s.host("set_variant", `{"variant":"omaha6"}`)
	s.expect("refusal", err, "6-card Omaha has cards for 7 players, and this table has 8")
	s.must(s.host("set_variant", `{"variant":"omaha5"}`))
	s.expect("Cy, for whom a bot makes room", s.do("Cy join 100"), `{"waiting":true}`)
	s.expect("players", len(s.view("").Seats), 8)
	s.refuses(`Ana set_variant {"variant":"holdem"}`, "not for you")
	s.refuses(`Ana bomb_pot {"ante":5}`, "Only the dealer")
}

// The first to wait has the seat of a bot that lingers at its showdown, and the second that of one who has gone.
func TestThoseWhoWaitNeverOutnumberTheDeck(t *testing.T) {
	s := open(t, usual(10, 6))
	s.must(s.host("set_variant", `{"variant":"omaha6"}`))
	s.do("Ana join 100")
	s.deal("4c4d5c5d6c6d", "AsAdKsKd7c7d", "8c8d9c9dTcTd", "4h4s5h5s6h6s", "7h7s8h8s9h9s", "ThTsJcJdJhJs", "2c2d3c3dQcQd", "AhAcKh2s3h")
	s.do(`Ben join {"buy_in":100,"seat":2}`, `Cy join {"buy_in":100,"seat":7}`)
	s.finish()
	s.deal()
	s.expect("players", len(s.view("").Seats), 7)
}

func TestTheButtonMayChoose(t *testing.T) {
	s := homeGame(t, func(setup *Setup) { setup.ButtonChooses = true })
	s.deal()
	s.expect("choices of this button and the next", []int{len(s.view("Ana").Choices), len(s.view("Ben").Choices)}, "[0 7]")
	s.refuses(`Ana set_variant {"variant":"omaha"}`, "not for you")
	s.do(`Ben set_variant {"variant":"short_deck"}`)
	s.finish()
	s.deal()
	s.expect("game", s.view("").GameName, "No-limit Short Deck")
}

func TestABombPotCostsNobodyABlind(t *testing.T) {
	s := homeGame(t, asItIs)
	s.deal()
	s.finish()
	s.must(s.host("bomb_pot", `{"ante":8,"boards":2}`))
	s.deal()
	v := s.view("")
	s.expect("the bomb pot", []any{v.Street, v.Pot, len(v.Boards[0]), len(v.Boards[1]), *v.Button}, "[flop 24 3 3 2]")
	s.must(s.apply(engine.Clear{}))
	s.deal()
	s.expect("after a voiding", s.view("").Bomb, "&{8 2}")
	s.finish()
	last := s.retell(engine.Viewer{}).Steps
	s.expect("the replay's boards", last[len(last)-2].View.(View).Boards, s.view("").Last.Boards)
	s.deal()
	s.expect("the hand after it", []any{s.view("").Bomb, *s.view("").Button, s.seat(1).Blind}, "[<nil> 2 big]")
}

func TestAStraddleIsPostedInTurn(t *testing.T) {
	s := homeGame(t, asItIs)
	s.do(`Ana straddle {"on":true}`)
	s.deal()
	s.expect("Ana's blind, and the turn", []any{s.seat(1).Blind, s.seat(1).Bet, *s.view("").ToAct}, "[straddle 4 2]")
	homeGame(t, func(setup *Setup) { setup.Straddle = false }).refuses(`Ana straddle {"on":true}`, "no straddles")
}

func allIn(t *testing.T) *story {
	s := homeGame(t, asItIs)
	s.deal("AsAd", "7c2d", "KsKd", "3c8h9dJc4sKh5c6d2sTh")
	s.do("Ana raise 100", "Ben fold", "Cy call")
	return s
}

func TestAnAllInIsRunTwiceIfEveryoneAgrees(t *testing.T) {
	s := allIn(t)
	s.refuses(`Ben run_it {"times":2}`, "no board to run twice")
	s.do(`Ana run_it {"times":2}`, `Ana run_it {"times":2}`)
	s.restart()
	s.expect("who is asked, and the wait for the flop", []any{s.view("").RunItAsked, s.wait("street")}, "[[3] <nil>]")
	s.do(`Cy run_it {"times":2}`)
	s.finish()
	s.expectSeats("1 Ana 101, 2 Ben 99, 3 Cy 100")
	const summary = "Cy wins 100 with three of a kind, kings on the second board; Ana wins 101 with pair of aces on the first board"
	s.expect("summary", s.view("").Last.Summary, summary)
	steps := s.retell(engine.Viewer{}).Steps
	s.expect("the replay's end", []string{steps[len(steps)-2].Text, steps[len(steps)-1].Text}, []string{"The second river is 10♥", summary})
}

func TestARefusalOrSilenceRunsItOnce(t *testing.T) {
	for _, answer := range []func(*story){
		func(s *story) { s.do(`Cy run_it {"times":1}`) },
		func(s *story) { s.elapse("run_it") },
	} {
		s := allIn(t)
		s.do(`Ana run_it {"times":2}`)
		answer(s)
		s.refuses(`Cy run_it {"times":2}`, "no board to run twice")
		s.finish()
		s.expectSeats("1 Ana 201, 2 Ben 99, 3 Cy 0")
	}
}
