package storage

// maxTokens is how many phones one member may be signed in on.
const maxTokens = 100

const insertToken = `INSERT INTO member_token (hash, member_id) VALUES (?, ?)`

// AddToken stores another token for a member. At the limit it takes the place of
// any other, since a refusal would shut them out for good, and returns that one.
func (s *Store) AddToken(member string, tokenHash []byte) (revoked [][]byte, err error) {
	err = s.write(func(w *writer) error {
		revoked, err = deleteTokens(w, `hash IN (SELECT hash FROM member_token WHERE member_id = ? LIMIT -1 OFFSET ?)`, member, maxTokens-1)
		if err != nil {
			return err
		}
		return w.exec(insertToken, tokenHash, member)
	})
	return revoked, err
}

// DeleteToken revokes one token.
func (s *Store) DeleteToken(tokenHash []byte) error {
	return s.exec(`DELETE FROM member_token WHERE hash = ?`, tokenHash)
}

// SetPIN stores the hash of a member's PIN. It revokes all their tokens but one,
// and returns those.
func (s *Store) SetPIN(member string, pinHash, keptToken []byte) (revoked [][]byte, err error) {
	err = s.write(func(w *writer) error {
		if revoked, err = deleteTokens(w, `member_id = ? AND hash <> ?`, member, keptToken); err != nil {
			return err
		}
		return w.exec(`UPDATE member SET pin_hash = ? WHERE id = ?`, pinHash, member)
	})
	return revoked, err
}

func deleteTokens(w *writer, where string, args ...any) (hashes [][]byte, err error) {
	return list(w, func(hash *[]byte) []any { return []any{hash} }, `DELETE FROM member_token WHERE `+where+` RETURNING hash`, args...)
}
