package storage

import (
	"fmt"
	"testing"

	"cardroom/engine/ledger"
)

// grantEach gives a chip to each of n accounts.
func grantEach(t *testing.T, s *Store, n int) {
	t.Helper()
	must(t, s.exec(`
		WITH RECURSIVE each (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM each WHERE n < ?)
		INSERT INTO transfer (key, kind, source, target, amount, memo, at)
		SELECT hex(randomblob(8)), 'GRANT', 'GENESIS', 'USER:' || n, 1, '', '' FROM each`, n))
}

func TestLongListsAreWholeAndAddUpWhileChipsMove(t *testing.T) {
	s, _ := cashGame(t)
	const granted = 2 * rowsPerPage
	grantEach(t, s, granted)
	move := func(key string) {
		must(t, s.Post(ledger.Transfer{Key: key, Kind: ledger.Grant, From: ledger.Genesis, To: ana, Amount: 7}))
	}

	var rows, named, sum int64
	for transfer, err := range s.Transfers() {
		if rows++; err != nil || transfer.Seq != rows {
			t.Fatalf("row %d is %+v, %v", rows, transfer, err)
		}
		if transfer.FromName == "Ana" || transfer.ToName == "Ana" {
			named++
		}
		if rows == 1 {
			move("among the transfers")
		}
	}
	if rows != granted+5 || named != 2 {
		t.Errorf("there are %d transfers, of which %d name Ana", rows, named)
	}

	rows = 0
	for account, err := range s.Accounts() {
		must(t, err)
		if rows, sum = rows+1, sum+account.Balance; rows == 1 {
			move("among the accounts")
		}
	}
	if rows != granted+5 || sum != 0 {
		t.Errorf("%d accounts sum to %d", rows, sum)
	}
}

func TestOpenAccountsLeaveOutBotsAndClosedTables(t *testing.T) {
	s, journal := cashGame(t)
	expect := func(want string) {
		t.Helper()
		var keys []ledger.Account
		for account, err := range s.OpenAccounts() {
			must(t, err)
			keys = append(keys, account.Key)
		}
		if fmt.Sprint(keys) != want {
			t.Errorf("open accounts = %v, want %s", keys, want)
		}
	}
	expect("[GENESIS POKER_TABLE:t TREASURY USER:ana]")
	must(t, journal.Commit(Commit{At: noon, Void: true, Closed: true}))
	expect("[GENESIS TREASURY USER:ana]")
}
