package storage

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"cardroom/engine/ledger"
)

// ErrUnbalanced is wrapped by the error of a step that would lose or mint chips.
var ErrUnbalanced = errors.New("the table's chips do not match its escrow")

// holdings is the chips on a table, stored as JSON beside its snapshot.
type holdings []ledger.Holding

func (h *holdings) Scan(column any) error { return json.Unmarshal(fmt.Append(nil, column), h) }

// text leaves out those who have nothing, so that a table with no chips is "[]".
func (h holdings) text() string {
	some := slices.DeleteFunc(append(holdings{}, h...), func(one ledger.Holding) bool { return one.Chips == 0 })
	encoded, _ := json.Marshal(some) // strings and numbers always encode
	return string(encoded)
}

func checkEscrow(w *writer, table string, held []ledger.Holding) error {
	var escrow int64
	if err := w.scan(balanceOf, []any{ledger.Escrow(table)}, &escrow); err != nil {
		return err
	}
	if total := ledger.Total(held); total != escrow {
		return fmt.Errorf("%w: table %s would have %d, and its escrow %d", ErrUnbalanced, table, total, escrow)
	}
	return nil
}

// refund returns the chips on a table to those whose they were at its last commit.
func refund(w *writer, table string, at time.Time) error {
	var held holdings
	var lastTransfer int64 // makes the keys unique, since any refund moves it on
	err := w.scan(`SELECT holdings, (SELECT coalesce(max(seq), 0) FROM transfer) FROM snapshot WHERE table_id = ?`, []any{table}, &held, &lastTransfer)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	for i := 0; i < len(held) && err == nil; i++ {
		err = post(w, at, ledger.CashOut(fmt.Sprintf("void:%d:%d", lastTransfer, i), table, held[i])...)
	}
	return err
}

// StoredTables returns the ids of the tables that have a snapshot.
func (s *Store) StoredTables() ([]string, error) {
	return list(s.reads, func(id *string) []any { return []any{id} }, `SELECT table_id FROM snapshot`)
}
