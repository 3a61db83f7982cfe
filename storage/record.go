package storage

import (
	"database/sql"
	"encoding/json"
	"reflect"
	"slices"

	"cardroom/engine"
)

// writeRecord brings a game's history rows up to date. If before is an earlier
// record of the same game, only the difference is written.
func (j *Journal) writeRecord(w *writer, kind string, before, after engine.Record) error {
	if after.Withdrawn {
		return w.exec(`DELETE FROM game WHERE id = ?`, after.ID) // its hands and cards follow
	}
	if err := j.writeGame(w, kind, after); err != nil {
		return err
	}
	if before.ID != after.ID {
		before = engine.Record{}
		if err := w.exec(`DELETE FROM card WHERE game_id = ?`, after.ID); err != nil {
			return err
		}
		if err := w.exec(`DELETE FROM hand WHERE game_id = ?`, after.ID); err != nil {
			return err
		}
	}
	if err := writeHands(w, after.ID, before.Hands, after.Hands); err != nil {
		return err
	}
	return writeCards(w, after.ID, before.Cards, after.Cards)
}

func (j *Journal) writeGame(w *writer, kind string, record engine.Record) error {
	var detail sql.NullString
	if record.Detail != nil {
		encoded, err := json.Marshal(record.Detail)
		if err != nil {
			return err
		}
		detail = sql.NullString{String: string(encoded), Valid: true}
	}
	status := "finished"
	if record.Ended.IsZero() {
		status = "active"
	}
	err := w.exec(`
		INSERT INTO game (id, table_id, kind, started_at, status, ended_at, detail, version, voided)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
		ON CONFLICT (id) DO UPDATE SET status = ?5, ended_at = ?6, detail = ?7, version = ?8, voided = ?9`,
		record.ID, j.table, kind, stamp(record.Started), status, stamp(record.Ended), detail, max(record.Version, 1), record.Voided)
	if err == nil && detail.Valid && status == "finished" {
		err = j.store.queueHand(w, record.ID)
	}
	if err != nil || !detail.Valid || len(record.Members) == 0 {
		return err
	}
	// Bots have ids too, but are not members.
	players, _ := json.Marshal(record.Members) // strings always encode
	return w.exec(`
		INSERT INTO dealt_in (member_id, game_seq) SELECT member.id, game.seq FROM game, json_each(?) CROSS JOIN member ON member.id = value
		WHERE game.id = ? ON CONFLICT DO NOTHING`, string(players), record.ID)
}

func writeHands(w *writer, game string, before, after []engine.HandRecord) error {
	for _, old := range before {
		if !slices.ContainsFunc(after, func(h engine.HandRecord) bool { return h.ID == old.ID }) {
			if err := w.exec(`DELETE FROM hand WHERE id = ?`, old.ID); err != nil {
				return err
			}
		}
	}
	for _, hand := range after {
		if slices.ContainsFunc(before, func(old engine.HandRecord) bool { return old.ID == hand.ID && reflect.DeepEqual(old, hand) }) {
			continue
		}
		err := w.exec(`
			INSERT INTO hand (id, game_id, player_id, equity, is_muck) VALUES (?1, ?2, nullif(?3, 0), ?4, ?5)
			ON CONFLICT (id) DO UPDATE SET player_id = nullif(?3, 0), equity = ?4, is_muck = ?5`,
			hand.ID, game, hand.PlayerID, hand.Equity, hand.Mucked)
		if err != nil {
			return err
		}
	}
	return nil
}

func writeCards(w *writer, game string, before, after []engine.CardRecord) error {
	for _, old := range before {
		if !slices.ContainsFunc(after, func(c engine.CardRecord) bool { return c.Card == old.Card }) {
			err := w.exec(`DELETE FROM card WHERE game_id = ? AND card_suit = ? AND card_rank = ?`,
				game, old.Card.Suit().Title(), old.Card.Rank().Index())
			if err != nil {
				return err
			}
		}
	}
	for _, card := range after {
		if slices.Contains(before, card) {
			continue
		}
		err := w.exec(`
			INSERT INTO card (game_id, card_suit, card_rank, is_board, hand_id, serial) VALUES (?1, ?2, ?3, ?4, nullif(?5, 0), ?6)
			ON CONFLICT DO UPDATE SET is_board = ?4, hand_id = nullif(?5, 0), serial = ?6`,
			game, card.Card.Suit().Title(), card.Card.Rank().Index(), card.Board, card.HandID, card.Serial)
		if err != nil {
			return err
		}
	}
	return nil
}
