package storage

import (
	"fmt"
	"strings"
	"testing"

	"cardroom/engine"
	"cardroom/engine/ledger"
)

func TestHandsTonightAreAMembersOwnAndStartWithTheNight(t *testing.T) {
	s := open(t, t.TempDir())
	must(t, s.AddMember(Member{ID: "ana", Name: "Ana"}, []byte("token"), 1000))
	store := func(record engine.Record, members ...string) {
		record.Started, record.Ended, record.Members = noon, noon, members
		must(t, s.Journal("t").Commit(Commit{Snapshot: Snapshot{Game: "any"}, At: noon, Records: []engine.Record{record}}))
	}
	hand := func(id string) engine.Record { return engine.Record{ID: id, Detail: "opaque"} }
	expect := func(limit int, want string) {
		t.Helper()
		hands, err := s.OwnHands("ana", Tonight, limit)
		must(t, err)
		var ids []string
		for _, game := range hands.Games {
			ids = append(ids, game.ID)
		}
		if got := strings.Join(ids, " "); got != want {
			t.Errorf("Ana's latest %d hands are %q, want %q", limit, got, want)
		}
	}

	store(engine.Record{ID: "first"}, "ana")
	expect(9, "")
	store(hand("first"), "bot", "ana")
	store(hand("first"), "bot", "ana") // she shows her cards afterwards
	store(hand("ben's"), "ben")
	store(hand("nobody's"))
	store(hand("second"), "ana")
	store(engine.Record{ID: "voided", Detail: "opaque", Voided: true}, "ana")
	expect(9, "second first")
	expect(1, "second")

	must(t, s.StartNight())
	expect(9, "")
	store(hand("third"), "ana")
	expect(9, "third")

	earlier, err := s.OwnHands("ana", 0, 9)
	if err != nil || len(earlier.Games) != 2 || earlier.Age != 6 {
		t.Errorf("her first night is %+v, %v", earlier, err)
	}
}

func TestAnUpgradeCountsEachNightsTransfersToThatNight(t *testing.T) {
	s := upgradedFrom(t, 7, `
		INSERT INTO transfer (key, kind, source, target, amount, memo, at) VALUES
			('1', 'GRANT', 'GENESIS', 'USER:ana', 1000, '', ''), ('2', 'GRANT', 'GENESIS', 'POKER_BOT:t:2', 1000, '', ''),
			('3', 'TABLE_BUY_IN', 'USER:ana', 'POKER_TABLE:t', 500, '', ''), ('4', 'TABLE_CASH_OUT', 'POKER_TABLE:t', 'USER:ana', 500, '', ''),
			('5', 'TABLE_BUY_IN', 'USER:ana', 'POKER_TABLE:t', 100, '', ''), ('6', 'TABLE_BUY_IN', 'POKER_BOT:t:2', 'POKER_TABLE:t', 80, '', ''),
			('7', 'TABLE_CASH_OUT', 'POKER_TABLE:t', 'USER:ana', 170, '', '');
		INSERT INTO night (after_transfer, started_at) VALUES (2, ''), (4, '')`)
	must(t, s.Post(ledger.CashOut("8", "t", ledger.Holding{Account: ana, Chips: 10})[0]))
	night, _, err := s.Night(Tonight)
	if got, want := fmt.Sprint(night.Results), "[{USER:ana 100 180 0 0} {TREASURY 80 0 0 0}]"; err != nil || got != want {
		t.Errorf("results = %s, %v; want %s", got, err, want)
	}
	earlier, _, err := s.NightsBefore(night.ID)
	must(t, err)
	if got, want := fmt.Sprint(len(earlier), earlier[0].Results, earlier[1].Results), "2 [{USER:ana 500 500 0 0}] []"; got != want {
		t.Errorf("the earlier nights are %s, want %s", got, want)
	}
}

func TestAFloodOfGrantsIsCutShortAndBuriesNoCorrection(t *testing.T) {
	s, _ := cashGame(t)
	must(t, s.Post(ledger.Transfer{Key: "oops", Kind: ledger.Correction, From: ana, To: ledger.Treasury, Amount: 1}))
	for _, more := range []bool{false, true} {
		grantEach(t, s, MaxGrants)
		night, names, err := s.Night(Tonight)
		must(t, err)
		if all := night.Grants; len(all) != MaxGrants+2 || all[MaxGrants].Key != "oops" || night.MoreGrants != more || names[ana] != "Ana" {
			t.Errorf("%d grants are listed, with more: %v, and the names %v", len(all), night.MoreGrants, names)
		}
	}
}
