package storage

import "database/sql"

// OwnHands are the finished hands of one night that a member was dealt into, but for those that were voided.
type OwnHands struct {
	Night int64
	Games []Game // latest first
	// PlayedAs has, by seq, the games that know the member by an id that has been merged into theirs.
	PlayedAs map[int64]string
	// Age is how many of the latest hands [Store.Prune] must keep for the night to stay whole.
	Age int
}

// OwnHands returns up to limit of a member's latest hands in a night.
func (s *Store) OwnHands(member string, id int64, limit int) (hands OwnHands, err error) {
	night, err := findNight(s.reads, id)
	if err != nil {
		return hands, err
	}
	const dealt = `
		FROM dealt_in CROSS JOIN game ON game.seq = game_seq
		WHERE member_id = ? AND game_seq > ? AND game_seq <= ? AND NOT voided ORDER BY game_seq DESC LIMIT ?`
	args := []any{member, night.games.after, night.games.last, limit}
	hands = OwnHands{Night: night.ID, PlayedAs: map[int64]string{}}
	if hands.Games, err = s.games(`seq IN (SELECT game_seq `+dealt+`) ORDER BY seq DESC`, args...); err != nil {
		return hands, err
	}
	type alias struct {
		seq int64
		id  sql.NullString
	}
	aliases, err := list(s.reads, func(a *alias) []any { return []any{&a.seq, &a.id} }, `SELECT game_seq, played_as `+dealt, args...)
	if err != nil {
		return hands, err
	}
	for _, a := range aliases {
		hands.PlayedAs[a.seq] = a.id.String
	}
	err = s.reads.QueryRow(`SELECT iif(?2 > ?1, coalesce(max(seq), ?1) - ?1, 0) FROM game`, night.games.after, night.games.last).Scan(&hands.Age)
	return hands, s.reads.noteDamage(err)
}
