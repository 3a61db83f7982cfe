package storage

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"cardroom/engine/ledger"
)

const ana, bot ledger.Account = "USER:ana", "POKER_BOT:t:2"

// seated is a step at table "t" whose state is just its holdings.
func seated(anaHas, botHas int64, transfers ...ledger.Transfer) Commit {
	held := []ledger.Holding{{Account: ana, Chips: anaHas}, {Account: bot, Chips: botHas}}
	return Commit{Snapshot: Snapshot{State: []byte(holdings(held).text())}, At: noon, Transfers: transfers, Holdings: held}
}

func decodeHoldings(s Snapshot) (held []ledger.Holding, err error) {
	return held, json.Unmarshal(s.State, &held)
}

// cashGame has Ana, with 1,000 chips, and a bot each sit down with 200.
func cashGame(t *testing.T) (*Store, *Journal) {
	s := open(t, t.TempDir())
	must(t, s.FundTreasury(5000))
	must(t, s.FundTreasury(9000))
	must(t, s.AddMember(Member{ID: "ana", Name: "Ana"}, []byte("token"), 1000))
	journal := s.Journal("t")
	must(t, journal.Commit(seated(200, 200, append(
		ledger.BuyIn("1", "t", ledger.Holding{Account: ana, Chips: 200}),
		ledger.BuyIn("2", "t", ledger.Holding{Account: bot, Chips: 200})...)...)))
	return s, journal
}

const seatedBalances = "GENESIS=-6000 POKER_BOT:t:2=0 POKER_TABLE:t=400 TREASURY=4800 USER:ana=800"

func expectBalances(t *testing.T, s *Store, want string) {
	t.Helper()
	if got := column(t, s, `SELECT account || '=' || chips FROM balance ORDER BY account`); got != want {
		t.Fatalf("balances = %s, want %s", got, want)
	}
	if audit, err := s.Audit(decodeHoldings); err != nil || len(audit.Faults) > 0 {
		t.Fatalf("audit: %v, %v", audit.Faults, err)
	}
}

func TestTheSchemaRefusesAnEditADeletionOrAnOverdraft(t *testing.T) {
	s, _ := cashGame(t)
	const insert = ` INTO transfer (seq, key, kind, source, target, amount, memo, at) VALUES `
	for _, statement := range []string{
		`UPDATE transfer SET amount = 1`, `UPDATE entry SET balance = 9`, `UPDATE account SET key = key || 'x'`,
		`DELETE FROM transfer`, `DELETE FROM entry`, `DELETE FROM account`,
		`INSERT INTO entry VALUES ('USER:ana', 1, 5, 805)`,
		`REPLACE INTO entry VALUES ('USER:ana', 3, -200, 9999)`,
		`REPLACE` + insert + `(NULL, 'bankroll', 'GRANT', 'GENESIS', 'USER:ana', 1, '', '')`,
		`INSERT` + insert + `(0, 'k', 'GRANT', 'GENESIS', 'USER:ana', 1, '', '')`,
		`INSERT` + insert + `(NULL, 'k', 'GRANT', 'USER:ana', 'TREASURY', 801, '', '')`,
		`INSERT OR IGNORE` + insert + `(NULL, 'k', 'GRANT', 'USER:ana', 'TREASURY', 801, '', '')`,
		`INSERT` + insert + `(NULL, 'k', 'GRANT', 'USER:ana', 'TREASURY', -5, '', '')`,
		`INSERT` + insert + `(NULL, 'k', 'GRANT', 'USER:ana', 'TREASURY', 0.5, '', '')`,
	} {
		if err := s.exec(statement); err == nil || !strings.Contains(err.Error(), "constraint") {
			t.Errorf("%s: %v", statement, err)
		}
	}
	expectBalances(t, s, seatedBalances)
}

func TestATreasuryWithNoBankrollIsListed(t *testing.T) {
	s := open(t, t.TempDir())
	must(t, s.FundTreasury(0))
	must(t, s.FundTreasury(0))
	expectBalances(t, s, "TREASURY=0")
	must(t, s.FundTreasury(500))
	expectBalances(t, s, "GENESIS=-500 TREASURY=500")
}

func TestAKeyMovesChipsOnce(t *testing.T) {
	s, journal := cashGame(t)
	must(t, journal.Commit(seated(200, 200, ledger.BuyIn("1", "t", ledger.Holding{Account: ana, Chips: 200})...)))
	err := journal.Commit(seated(250, 200, ledger.BuyIn("1", "t", ledger.Holding{Account: ana, Chips: 50})...))
	if err == nil || !strings.Contains(err.Error(), "different transfer") {
		t.Errorf("the same key with another amount: %v", err)
	}
	expectBalances(t, s, seatedBalances)
}

func TestAStepThatDoesNotBalanceIsNotCommitted(t *testing.T) {
	s, journal := cashGame(t)
	if err := journal.Commit(seated(201, 200)); !errors.Is(err, ErrUnbalanced) {
		t.Errorf("a minted chip: %v", err)
	}
	if err := journal.Commit(Commit{Closed: true}); !errors.Is(err, ErrUnbalanced) {
		t.Errorf("closing with chips on the table: %v", err)
	}
	err := journal.Commit(seated(1001, 200, ledger.BuyIn("3", "t", ledger.Holding{Account: ana, Chips: 801})...))
	if err == nil || err.Error() != "Not enough chips: that needs 801, and the balance is 800" {
		t.Errorf("an overdraft: %v", err)
	}
	must(t, s.Health(t.Context()))
	expectBalances(t, s, seatedBalances)
}

func TestANightCountsTablePlayAndAVoidRefundsIt(t *testing.T) {
	s, journal := cashGame(t)
	results := func() string {
		night, _, err := s.Night(Tonight)
		must(t, err)
		return fmt.Sprint(night.Results)
	}
	must(t, journal.Commit(seated(260, 140)))
	if got, want := results(), "[{USER:ana 200 0 260 0} {TREASURY 200 0 140 0}]"; got != want || s.StartNight() == nil {
		t.Errorf("results = %s, want %s and no new night", got, want)
	}
	must(t, journal.Commit(Commit{At: noon, Void: true, Closed: true}))
	expectBalances(t, s, "GENESIS=-6000 POKER_BOT:t:2=0 POKER_TABLE:t=0 TREASURY=4940 USER:ana=1060")
	if got, want := results(), "[{USER:ana 200 260 0 0} {TREASURY 200 140 0 0}]"; got != want {
		t.Errorf("results = %s, want %s", got, want)
	}
	if must(t, s.StartNight()); results() != "[]" {
		t.Errorf("a new night starts with %s", results())
	}
}

func TestTheAuditFindsTampering(t *testing.T) {
	for tampering, want := range map[string]string{
		`DROP TRIGGER transfer_no_update; UPDATE transfer SET amount = 100 WHERE seq = 2`:  "transfer 2 does not match its entries\ntransfer 3 overdraws USER:ana",
		`DROP TRIGGER entry_no_update; UPDATE entry SET balance = 900 WHERE balance = 800`: "USER:ana has 900, but its transfers come to 800\nthe balances sum to 100",
		`UPDATE snapshot SET state = '[{"chips":399}]'`:                                    "table t has 399 in its stacks and pot, but 400 in escrow",
		`UPDATE snapshot SET state = 'torn'`:                                               "table t has 400 in escrow, but cannot be read",
		`DELETE FROM snapshot`:                                                             "table t has closed, but has 400 in escrow",
	} {
		s, _ := cashGame(t)
		must(t, s.exec(tampering))
		audit, err := s.Audit(decodeHoldings)
		if got := strings.Join(audit.Faults, "\n"); err != nil || !strings.Contains(got, want) {
			t.Errorf("%s: %v, %s", tampering, err, got)
		}
	}
}
