package table

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"cardroom/engine"
	"cardroom/engine/ledger"
	"cardroom/engine/poker"
	"cardroom/engine/poker/bot"
)

func TestBotsSitOnceAHumanHasButNeverInTheLastSeat(t *testing.T) {
	for seats, want := range map[int]string{2: "1 Ana 50", 3: "1 Ana 50, 2 bot 200", 9: "1 Ana 50, 2 bot 200, 3 bot 200"} {
		s := open(t, usual(seats, 2))
		s.expectSeats("")
		s.do("Ana join 50")
		s.expectSeats(want)
	}
}

func TestTheBankrollThresholdCountsTheBotJustSeated(t *testing.T) {
	s := open(t, usual(6, 2))
	s.chips[ledger.Treasury] = 1100
	s.do("Ana join 50")
	s.expectSeats("1 Ana 50, 2 bot 200")
}

// fullTable has Ana, two bots and Ben in a hand that Ben will win.
func fullTable(t *testing.T) *story {
	s := open(t, usual(4, 2))
	s.do("Ana join 200", "Ben join 200")
	s.deal("7c2d", "KsKd", "QhQd", "AsAd", "Jh9s8d4c3c")
	return s
}

func TestEachWaitingHumanGetsOneBotsSeatAfterTheHand(t *testing.T) {
	s := fullTable(t)
	s.expect("reply", s.do("Cy join 70"), `{"waiting":true}`)
	s.refuses("Cy join 70", "already waiting")
	s.refuses(`Dev join {"buy_in":80,"seat":3}`, "Seat 3 is taken")
	s.expectSeats("1 Ana 200, 2 bot 199, 3 bot 198 leaving, 4 Ben 200")
	s.do("Dev join 80")
	s.refuses("Eve join 90", "full")
	s.expect("Cy's balance while waiting", s.balance("Cy"), welcome)
	s.restart()
	s.finish()
	s.refuses("Eve join 90", "full")
	s.deal()
	s.expectSeats("1 Ana 198, 2 Dev 80, 3 Cy 69, 4 Ben 204")
}

func TestABotStaysIfItsSeatIsNoLongerNeeded(t *testing.T) {
	s := fullTable(t)
	s.do("Cy join 70", "Cy leave")
	s.expectSeats("1 Ana 200, 2 bot 199, 3 bot 198, 4 Ben 200")
	s.do("Cy join 70", "Ana leave")
	s.expectSeats("1 Cy 70, 2 bot 199, 3 bot 198, 4 Ben 200")
}

func TestAWaitingHumanWhoseChipsHaveGoneStallsNothing(t *testing.T) {
	s := fullTable(t)
	s.do("Cy join 70")
	s.chips["USER:Cy"] = 69
	s.finish()
	s.deal()
	view := s.view("Cy")
	s.expect("the table", fmt.Sprint(view.HandNumber, len(view.Seats), view.You.Waiting), "2 3 false")
}

func TestABrokeBotLeavesAndIsNotReplacedUntilTheTableHasEmptied(t *testing.T) {
	setup := usual(6, 2)
	setup.Pause = time.Minute
	s := open(t, setup)
	s.do("Ana join 200")
	s.deal("AsAd", "AhAc", "QhQd", "Jh9s8d4c3c")
	s.do("Ana raise 200")
	s.finish()
	s.expectSeats("1 Ana 300, 2 bot 300, 3 bot 0") // still there for the TV
	s.elapse("linger")
	s.expectSeats("1 Ana 300, 2 bot 300")
	s.do("Ana leave")
	s.elapse("rest")
	s.do("Ana join 200")
	s.expectSeats("1 Ana 200, 2 bot 200, 3 bot 200")
}

type fixedPolicy struct {
	move poker.Move
	err  error
}

func (fixedPolicy) Version() string { return "fixed-1" }

func (p fixedPolicy) Decide(context.Context, poker.Sight, uint64) (bot.Decision, error) {
	return bot.Decision{Move: p.move}, p.err
}

func (s *story) lastAudit() string {
	for _, event := range slices.Backward(s.events) {
		if event.Name == "bot_action" {
			return fmt.Sprint(event.Attrs[2:], event.Secret)
		}
	}
	return ""
}

func TestEachMoveIsAuditedWithItsReasonKeptSecret(t *testing.T) {
	s := open(t, usual(6, 2))
	s.do("Ana join 200")
	s.deal()
	s.do("Ana call")
	s.elapse("bot")
	s.elapse("bot")
	s.expect("audit", s.lastAudit(), "[actor=BOT botUserId="+s.seat(3).PlayerID+" botProfile=TRIVIAL tableId=T seatNo=3 policyVersion="+
		s.policies[bot.Trivial].Version()+" street=preflop action=check to=0 failedClosed=false] [reason=CHECK available]")
}

func TestAFailingPolicyFoldsAndTheAuditSaysWhy(t *testing.T) {
	for why, policy := range map[string]bot.Policy{
		"out of order":      fixedPolicy{err: errors.New("out of order")},
		"smallest raise":    fixedPolicy{move: poker.Move{Kind: poker.Raise, To: 3}},
		"no policy for":     nil,
		"did not answer in": fixedPolicy{},
	} {
		s := open(t, usual(6, 2))
		s.policies[bot.Trivial] = policy
		s.do("Ana join 200")
		s.deal()
		s.do("Ana call")
		if policy == (fixedPolicy{}) {
			s.must(s.apply(s.wait("bot").Then))
		} else {
			s.elapse("bot")
		}
		if audit := s.lastAudit(); s.seat(2).Status != "folded" || !strings.Contains(audit, "failedClosed=true") || !strings.Contains(audit, why) {
			t.Errorf("want a fold because of %q, got %s", why, audit)
		}
	}
}

func TestTheCapEndsARaisingWarBetweenBots(t *testing.T) {
	setup := usual(6, 2)
	setup.Bots.Profile = "BULLY"
	s := open(t, setup)
	s.do("Ana join 200")
	s.deal()
	s.do("Ana fold")
	s.finish()
	audits := s.recorded(s.view("").Last.GameID).Audits
	if len(audits) != maxBotRun+1 || !strings.Contains(audits[maxBotRun].Reason, "cap of 32") {
		t.Errorf("%d moves, ending with %s", len(audits), s.lastAudit())
	}
	s.expect("the audit in a view", strings.Contains(encode(s.game.View(engine.Viewer{Role: engine.Admin})), "cap of"), false)
}
