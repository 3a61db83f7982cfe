package storage

import (
	"cmp"
	"database/sql"
	"errors"
	"slices"
	"time"

	"cardroom/engine"
	"cardroom/engine/ledger"
)

// Merge gives one member's chips, results and hands to another, and frees their name.
// It returns the tokens that it revoked, which are all that the first had. The same
// merge again does nothing.
func (s *Store) Merge(from, into string) (revoked [][]byte, err error) {
	err = s.write(func(w *writer) error {
		leaving, leavingErr := findParty(w, from)
		staying, stayingErr := findParty(w, into)
		if err := cmp.Or(leavingErr, stayingErr); err != nil || leaving.heir == into {
			return err
		}
		if err := cmp.Or(leaving.checkFree(w), staying.checkFree(w)); err != nil {
			return err
		}
		if err := leaving.payOut(w, staying); err != nil {
			return err
		}
		if err := mergeResults(w, from, into); err != nil {
			return err
		}
		if err := mergePhotos(w, from, into); err != nil {
			return err
		}
		// No name's key has a capital letter, so this one is nobody's.
		err := w.exec(`UPDATE member SET merged_into = ?2, name_key = 'MERGED:' || id, pin_hash = NULL WHERE id = ?1 OR merged_into = ?1`, from, into)
		if err != nil {
			return err
		}
		if err := w.exec(`DELETE FROM claim WHERE member_id = ?`, from); err != nil {
			return err
		}
		revoked, err = deleteTokens(w, `member_id = ?`, from)
		return err
	})
	return revoked, err
}

// party is one of the two members in a merge.
type party struct {
	id, name string
	heir     string // whom they have been merged into, if anyone
}

func findParty(w *writer, id string) (party, error) {
	p := party{id: id}
	err := w.scan(`SELECT name, coalesce(merged_into, '') FROM member WHERE id = ?`, []any{id}, &p.name, &p.heir)
	if errors.Is(err, sql.ErrNoRows) {
		return p, NoMember(id)
	}
	return p, err
}

// checkFree goes by what is stored, so it also knows the chips on a table that has stopped.
func (p party) checkFree(w *writer) error {
	if p.heir != "" {
		return engine.Refusef(engine.Illegal, "%s has been merged into another member already", p.name)
	}
	type tableChips struct {
		id                 string
		escrowed, physical holdings
	}
	tables, err := list(w, func(t *tableChips) []any { return []any{&t.id, &t.escrowed, &t.physical} }, `SELECT table_id, holdings, physical FROM snapshot`)
	for _, t := range tables {
		if slices.ContainsFunc(slices.Concat(t.escrowed, t.physical), func(h ledger.Holding) bool { return h.Account == ledger.User(p.id) }) {
			return engine.Refusef(engine.Illegal, "%s has chips on table %s: merge once they are cashed out", p.name, t.id)
		}
	}
	return err
}

// payOut moves the whole of a balance.
func (p party) payOut(w *writer, to party) error {
	t := ledger.Transfer{Key: "merge:" + p.id, Kind: ledger.Merge, From: ledger.User(p.id), To: ledger.User(to.id), Memo: p.name + " is " + to.name}
	if err := w.scan(balanceOf, []any{t.From}, &t.Amount); err != nil || t.Amount == 0 {
		return err
	}
	return post(w, time.Now(), t)
}

// heir returns the account that takes chips which are meant for this one. A dealer may
// correct a payout after its player has left the table and been merged.
func heir(w *writer, account ledger.Account) (ledger.Account, error) {
	id, ok := account.Player()
	if !ok {
		return account, nil
	}
	err := w.scan(`SELECT coalesce((SELECT merged_into FROM member WHERE id = ?1), ?1)`, []any{id}, &id)
	return ledger.User(id), err
}

// FormerIDs returns the ids of those who have been merged into a member.
func (s *Store) FormerIDs(member string) ([]string, error) {
	return list(s.reads, func(id *string) []any { return []any{id} }, `SELECT id FROM member WHERE merged_into = ? ORDER BY rowid`, member)
}
