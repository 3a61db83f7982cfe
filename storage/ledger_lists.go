package storage

import (
	"iter"

	"cardroom/engine/ledger"
)

// The ledger only grows, so its full lists are read a page at a time. Each is as of the
// last transfer when it began, and so adds up without holding a transaction open.

// rowsPerPage is how much of such a list is in memory at once.
const rowsPerPage = 500

// NamedTransfer is a transfer with the names of any players in it.
type NamedTransfer struct {
	Posted
	FromName, ToName string
}

// Transfers yields the whole ledger, oldest first.
func (s *Store) Transfers() iter.Seq2[NamedTransfer, error] {
	fields := func(t *NamedTransfer) []any { return append(t.fields(), &t.FromName, &t.ToName) }
	return ledgerPages(s, func(after NamedTransfer, asOf int64) ([]NamedTransfer, error) {
		return list(s.reads, fields, `
			SELECT `+postedColumns+`, coalesce(payer.name, ''), coalesce(payee.name, '') FROM transfer
			LEFT JOIN member payer ON payer.id = substr(source, 6) LEFT JOIN member payee ON payee.id = substr(target, 6)
			WHERE seq > ? AND seq <= ? ORDER BY seq LIMIT ?`, after.Seq, asOf, rowsPerPage)
	})
}

// Accounts yields every account by key, in one consistent reading.
func (s *Store) Accounts() iter.Seq2[Account, error] {
	return ledgerPages(s, func(after Account, asOf int64) ([]Account, error) {
		return accounts(s.reads, asOf, `key > ? ORDER BY key LIMIT ?`, after.Key, rowsPerPage)
	})
}

// OpenAccounts is [Store.Accounts] without those that are empty by design: the
// bots', and the escrows of tables with no chips. A room gains those with every table.
func (s *Store) OpenAccounts() iter.Seq2[Account, error] {
	return ledgerPages(s, func(after Account, asOf int64) ([]Account, error) {
		return accounts(s.reads, asOf, `key IN (
			SELECT ? UNION ALL SELECT ? UNION ALL SELECT ? || table_id FROM snapshot WHERE holdings <> '[]'
			UNION ALL SELECT ? || id FROM member WHERE merged_into IS NULL
		) AND key > ? ORDER BY key LIMIT ?`, ledger.Genesis, ledger.Treasury, ledger.Escrow(""), ledger.User(""), after.Key, rowsPerPage)
	})
}

// accounts returns accounts with their balances just after a transfer.
func accounts(db querier, asOf int64, where string, args ...any) ([]Account, error) {
	all, err := list(db, func(a *Account) []any { return []any{&a.Key, &a.Balance, &a.Name} }, `
		SELECT key, coalesce((SELECT balance FROM entry WHERE account = key AND transfer <= ? ORDER BY transfer DESC LIMIT 1), 0),
			coalesce(name, '')
		FROM account LEFT JOIN member ON member.id = substr(key, 6) WHERE `+where, append([]any{asOf}, args...)...)
	for i := range all {
		all[i].Type = all[i].Key.Type()
	}
	return all, err
}

// ledgerPages yields the rows of one page after another. The first follows the zero T.
func ledgerPages[T any](s *Store, page func(after T, asOf int64) ([]T, error)) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		var last T
		var asOf int64
		err := s.reads.noteDamage(s.reads.QueryRow(`SELECT coalesce(max(seq), 0) FROM transfer`).Scan(&asOf))
		for more := true; more && err == nil; {
			var rows []T
			rows, err = page(last, asOf)
			for _, last = range rows {
				if !yield(last, nil) {
					return
				}
			}
			more = len(rows) == rowsPerPage
		}
		if err != nil {
			yield(last, err)
		}
	}
}
