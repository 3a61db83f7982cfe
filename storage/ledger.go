package storage

import (
	"database/sql"
	"errors"
	"fmt"
	"time"

	"cardroom/engine"
	"cardroom/engine/ledger"
)

// Account is an account with its balance.
type Account struct {
	Key     ledger.Account `json:"key"`
	Type    string         `json:"type"`
	Balance int64          `json:"balance"`
	Name    string         `json:"name,omitempty"` // of the player whose it is
}

// Posted is a transfer that has happened.
type Posted struct {
	Seq int64 `json:"seq"`
	ledger.Transfer
	At string `json:"at"`
}

const balanceOf = `SELECT coalesce((SELECT balance FROM entry WHERE account = ? ORDER BY transfer DESC LIMIT 1), 0)`

// Balance returns an account's chips.
func (s *Store) Balance(account ledger.Account) (chips int64, err error) {
	err = s.reads.QueryRow(balanceOf, account).Scan(&chips)
	return chips, s.reads.noteDamage(err)
}

const postedColumns = `seq, key, kind, source, target, amount, memo, at`

func (p *Posted) fields() []any {
	return []any{&p.Seq, &p.Key, &p.Kind, &p.From, &p.To, &p.Amount, &p.Memo, &p.At}
}

func transfers(db querier, where string, args ...any) ([]Posted, error) {
	return list(db, (*Posted).fields, `SELECT `+postedColumns+` FROM transfer WHERE `+where, args...)
}

// Post makes a transfer that belongs to no table.
func (s *Store) Post(transfer ledger.Transfer) error {
	return s.write(func(w *writer) error { return post(w, time.Now(), transfer) })
}

// FundTreasury gives the treasury its bankroll, unless it has ever had one.
// With none it still opens the account, so that the admin finds it to grant to.
func (s *Store) FundTreasury(chips int64) error {
	funded, err := transfers(s.reads, `kind = ? LIMIT 1`, ledger.Bankroll)
	if err != nil || len(funded) > 0 {
		return err
	}
	if chips == 0 {
		return s.exec(`INSERT OR IGNORE INTO account (key) VALUES (?)`, ledger.Treasury)
	}
	return s.Post(ledger.Transfer{Key: "bankroll", Kind: ledger.Bankroll, From: ledger.Genesis, To: ledger.Treasury, Amount: chips})
}

func post(w *writer, at time.Time, transfers ...ledger.Transfer) (err error) {
	for _, t := range transfers {
		if t.To, err = heir(w, t.To); err != nil {
			return err
		}
		if done, err := posted(w, t); err != nil {
			return err
		} else if done {
			continue
		}
		if err := checkFunds(w, t); err != nil {
			return err
		}
		err := w.exec(`INSERT INTO transfer (key, kind, source, target, amount, memo, at) VALUES (?, ?, ?, ?, ?, ?, ?)`,
			t.Key, t.Kind, t.From, t.To, t.Amount, t.Memo, stamp(at))
		if err != nil {
			return err
		}
	}
	return nil
}

// posted reports whether this very transfer has happened already.
func posted(w *writer, t ledger.Transfer) (bool, error) {
	earlier := ledger.Transfer{Key: t.Key}
	err := w.scan(`SELECT kind, source, target, amount, memo FROM transfer WHERE key = ?`, []any{t.Key},
		&earlier.Kind, &earlier.From, &earlier.To, &earlier.Amount, &earlier.Memo)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return false, nil
	case err == nil && earlier != t:
		return false, engine.Refuse(engine.Illegal, "ledger.key_reused", "key", fmt.Sprintf("%.80q", t.Key))
	}
	return true, err
}

// checkFunds words for a person what the schema would refuse in any case.
func checkFunds(w *writer, t ledger.Transfer) error {
	var balance int64
	switch err := w.scan(balanceOf, []any{t.From}, &balance); {
	case err != nil:
		return err
	case t.Amount < 1 || t.Amount > ledger.MaxChips:
		return engine.Refusef(engine.Malformed, "An amount is a whole number from 1 to %d", int64(ledger.MaxChips))
	case t.From == ledger.Genesis && t.Amount-balance > ledger.MaxChips:
		return engine.Refuse(engine.Illegal, "refusal.too_many_chips", "limit", int64(ledger.MaxChips))
	case t.From != ledger.Genesis && t.Amount > balance:
		return engine.Refuse(engine.Illegal, "refusal.not_enough_chips", "amount", t.Amount, "balance", balance)
	}
	return nil
}
