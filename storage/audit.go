package storage

import (
	"database/sql"
	"fmt"
	"maps"
	"math"
	"slices"

	"cardroom/engine/ledger"
)

// Audit is the outcome of checking the whole ledger.
type Audit struct {
	Accounts, Transfers, Tables int
	Faults                      []string
}

// Audit recomputes every balance from the transfers, and checks every escrow
// against the chips that held finds in its table's snapshot. It is one
// consistent reading, so the appliance may be running.
func (s *Store) Audit(held func(Snapshot) ([]ledger.Holding, error)) (audit Audit, err error) {
	err = s.consistently(func(tx *sql.Tx) error {
		balances, err := audit.replay(tx)
		if err != nil {
			return err
		}
		if err := audit.checkBalances(tx, balances); err != nil {
			return err
		}
		return audit.checkEscrows(tx, balances, held)
	})
	return audit, err
}

func (a *Audit) fault(format string, args ...any) {
	a.Faults = append(a.Faults, fmt.Sprintf(format, args...))
}

// replay adds up the transfers, and checks that each has its two entries.
func (a *Audit) replay(tx *sql.Tx) (map[ledger.Account]int64, error) {
	rows, err := tx.Query(`
		SELECT seq, source, target, transfer.amount, debit.amount IS -transfer.amount AND credit.amount IS transfer.amount FROM transfer
		LEFT JOIN entry debit ON debit.account = source AND debit.transfer = seq
		LEFT JOIN entry credit ON credit.account = target AND credit.transfer = seq ORDER BY seq`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	balances := map[ledger.Account]int64{}
	for rows.Next() {
		var t Posted
		var entered bool
		if err := rows.Scan(&t.Seq, &t.From, &t.To, &t.Amount, &entered); err != nil {
			return nil, err
		}
		a.Transfers++
		balances[t.From] -= t.Amount
		balances[t.To] += t.Amount
		if !entered {
			a.fault("transfer %d does not match its entries", t.Seq)
		}
		if balances[t.From] < 0 && t.From != ledger.Genesis {
			a.fault("transfer %d overdraws %s", t.Seq, t.From)
		}
	}
	return balances, rows.Err()
}

func (a *Audit) checkBalances(tx *sql.Tx, balances map[ledger.Account]int64) error {
	stored, err := accounts(tx, math.MaxInt64, `TRUE ORDER BY key`)
	var sum int64
	for _, account := range stored {
		if sum += account.Balance; account.Balance != balances[account.Key] {
			a.fault("%s has %d, but its transfers come to %d", account.Key, account.Balance, balances[account.Key])
		}
	}
	if a.Accounts = len(stored); sum != 0 {
		a.fault("the balances sum to %d, not to zero", sum)
	}
	return err
}

func (a *Audit) checkEscrows(tx *sql.Tx, balances map[ledger.Account]int64, held func(Snapshot) ([]ledger.Holding, error)) error {
	type row struct {
		table string
		base  []byte
		Snapshot
	}
	query := `SELECT table_id, game, version, state, base FROM snapshot LEFT JOIN snapshot_base USING (table_id) ORDER BY table_id`
	if schema, err := schemaVersion(tx); err != nil {
		return err
	} else if schema < schemaWithBases { // a backup, or a box that has not started since its upgrade
		query = `SELECT table_id, game, version, state, NULL FROM snapshot ORDER BY table_id`
	}
	snapshots, err := list(tx, func(r *row) []any { return []any{&r.table, &r.Game, &r.Version, &r.State, &r.base} }, query)
	for _, snapshot := range snapshots {
		snapshot.State = unpack(snapshot.State, snapshot.base)
		escrow := ledger.Escrow(snapshot.table)
		switch chips, err := held(snapshot.Snapshot); {
		case err != nil && balances[escrow] != 0:
			a.fault("table %s has %d in escrow, but cannot be read: %v", snapshot.table, balances[escrow], err)
		case ledger.Total(chips) != balances[escrow]:
			a.fault("table %s has %d in its stacks and pot, but %d in escrow", snapshot.table, ledger.Total(chips), balances[escrow])
		}
		delete(balances, escrow)
	}
	a.Tables = len(snapshots)
	for _, account := range slices.Sorted(maps.Keys(balances)) {
		if table, ok := account.Table(); ok && balances[account] != 0 {
			a.fault("table %s has closed, but has %d in escrow", table, balances[account])
		}
	}
	return err
}
