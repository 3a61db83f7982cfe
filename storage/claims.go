package storage

import (
	"time"

	"cardroom/engine"
)

// Claim is a one-time PIN by which someone may take over a member's name.
type Claim struct {
	PINHash []byte
	Issued  int64 // in Unix seconds
	Used    bool
}

// AddClaim stores a member's one-time PIN in place of any earlier one.
func (s *Store) AddClaim(member string, pinHash []byte, issued time.Time) error {
	return s.exec(`INSERT OR REPLACE INTO claim (member_id, pin_hash, issued_at) VALUES (?, ?, ?)`, member, pinHash, issued.Unix())
}

// Claim returns a member's latest one-time PIN, or nil.
func (s *Store) Claim(member string) (*Claim, error) {
	return first(list(s.reads, func(c *Claim) []any { return []any{&c.PINHash, &c.Issued, &c.Used} },
		`SELECT pin_hash, issued_at, used FROM claim WHERE member_id = ?`, member))
}

// UseClaim spends a one-time PIN, and leaves the new token as the only way to be that
// member: their own PIN goes too, since whoever had their phone could have set it.
// It returns the tokens that it revoked.
func (s *Store) UseClaim(member string, pinHash, tokenHash []byte) (revoked [][]byte, err error) {
	err = s.write(func(w *writer) error {
		spent, err := list(w, func(id *string) []any { return []any{id} },
			`UPDATE claim SET used = 1 WHERE member_id = ? AND pin_hash = ? AND NOT used RETURNING member_id`, member, pinHash)
		if err != nil {
			return err
		} else if len(spent) == 0 {
			return engine.Refuse(engine.Forbidden, "claim.used")
		}
		if revoked, err = deleteTokens(w, `member_id = ?`, member); err != nil {
			return err
		}
		if err := w.exec(`UPDATE member SET pin_hash = NULL, is_guest = 0 WHERE id = ?`, member); err != nil {
			return err
		}
		return w.exec(insertToken, tokenHash, member)
	})
	return revoked, err
}
