package storage

import (
	"database/sql"
	"encoding/json"

	"cardroom/engine"
)

// writeRecord brings a deal's history up to date. active is the deal in play whose row in game is stored already.
func (j *Journal) writeRecord(w *writer, kind string, record engine.Record, active string) error {
	if record.Withdrawn {
		return w.exec(`DELETE FROM game WHERE id = ?`, record.ID) // its other rows follow
	}
	if record.ID != active || !record.Ended.IsZero() {
		if err := j.writeGame(w, kind, record); err != nil {
			return err
		}
	}
	return writeLayout(w, record)
}

// activeID returns a record's id if its deal is still being played, and otherwise "".
func activeID(record engine.Record) string {
	if record.Withdrawn || !record.Ended.IsZero() {
		return ""
	}
	return record.ID
}

func (j *Journal) writeGame(w *writer, kind string, record engine.Record) error {
	var detail sql.NullString
	status := "active"
	if !record.Ended.IsZero() {
		status = "finished"
	}
	if status == "finished" && record.Detail != nil {
		encoded, err := json.Marshal(record.Detail)
		if err != nil {
			return err
		}
		detail = sql.NullString{String: string(encoded), Valid: true}
	}
	err := w.exec(`
		INSERT INTO game (id, table_id, kind, started_at, status, ended_at, detail, version, voided)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
		ON CONFLICT (id) DO UPDATE SET status = ?5, ended_at = ?6, detail = ?7, version = ?8, voided = ?9`,
		record.ID, j.table, kind, stamp(record.Started), status, stamp(record.Ended), detail, max(record.Version, 1), record.Voided)
	if err != nil || !detail.Valid {
		return err
	}
	if err := j.store.queueHand(w, record.ID); err != nil || len(record.Members) == 0 {
		return err
	}
	// Bots have ids too, but are not members.
	players, _ := json.Marshal(record.Members) // strings always encode
	return w.exec(`
		INSERT INTO dealt_in (member_id, game_seq) SELECT member.id, game.seq FROM game, json_each(?) CROSS JOIN member ON member.id = value
		WHERE game.id = ? ON CONFLICT DO NOTHING`, string(players), record.ID)
}

// writeLayout stores what the views hand and card show of a deal.
func writeLayout(w *writer, record engine.Record) error {
	hands, cards := make([][4]any, len(record.Hands)), make([][5]any, len(record.Cards))
	for i, h := range record.Hands {
		hands[i] = [...]any{h.ID, h.PlayerID, h.Equity, h.Mucked}
	}
	for i, c := range record.Cards {
		cards[i] = [...]any{c.Card.Suit().Title(), c.Card.Rank().Index(), c.Board, c.HandID, c.Serial}
	}
	encodedHands, err := json.Marshal(hands)
	if err != nil {
		return err
	}
	encodedCards, _ := json.Marshal(cards) // text, whole numbers and switches always encode
	// With no such deal, -1 fails the foreign key, where NULL would be given a number.
	return w.exec(`INSERT INTO layout VALUES (coalesce((SELECT seq FROM game WHERE id = ?1), -1), ?2, ?3) ON CONFLICT DO UPDATE SET hands = ?2, cards = ?3`,
		record.ID, string(encodedHands), string(encodedCards))
}
