package storage

import (
	"encoding/json"
	"fmt"

	"cardroom/engine"
)

// The most letters that wait for one table, and the longest body. A commit that would go beyond either fails.
const (
	maxLettersWaiting = 1000
	maxLetterBytes    = 16 << 10
)

// Letter is one that has been sent and not yet taken.
type Letter struct {
	engine.Letter
	Seq int64
}

// Letters returns those that are waiting, oldest first.
func (s *Store) Letters() ([]Letter, error) {
	return list(s.reads, func(l *Letter) []any { return []any{&l.Seq, &l.From, &l.To, &l.Subject, (*[]byte)(&l.Body)} },
		`SELECT seq, sender, recipient, subject, body FROM letter ORDER BY seq`)
}

// Posted gives a signal after letters may have been stored.
func (s *Store) Posted() <-chan struct{} { return s.posted }

func (s *Store) notePosted() {
	select {
	case s.posted <- struct{}{}:
	default:
	}
}

// DropLetter removes a letter that changed nothing.
func (s *Store) DropLetter(seq int64) error {
	return s.groupCommit(func(w *writer) error { return takeLetter(w, seq) })
}

// ReturnLetters answers the letters to a table that is not there with a farewell.
func (s *Store) ReturnLetters(table string) error {
	defer s.notePosted()
	return s.write(func(w *writer) error { return sayFarewell(w, table) })
}

// Corresponds reports whether any table would be told if this one went.
func (s *Store) Corresponds(table string) (some bool, err error) {
	err = s.reads.QueryRow(`SELECT EXISTS (SELECT 1 FROM correspondent WHERE table_id = ?)`, table).Scan(&some)
	return some, s.reads.noteDamage(err)
}

// exchangeLetters writes what a commit does to the letters.
func (j *Journal) exchangeLetters(w *writer, c Commit) error {
	if c.Taken != 0 {
		if err := takeLetter(w, c.Taken); err != nil {
			return err
		}
	}
	for _, letter := range c.Letters {
		if err := send(w, j.table, letter); err != nil {
			return err
		}
	}
	if c.Void || c.Closed {
		return sayFarewell(w, j.table)
	}
	return nil
}

func takeLetter(w *writer, seq int64) error { return w.exec(`DELETE FROM letter WHERE seq = ?`, seq) }

func send(w *writer, from string, l engine.Letter) error {
	var waiting int
	if err := w.scan(`SELECT count(*) FROM letter WHERE recipient = ?`, []any{l.To}, &waiting); err != nil {
		return err
	}
	if waiting >= maxLettersWaiting || len(l.Body) > maxLetterBytes {
		return fmt.Errorf("no room for a letter of %d bytes to %s, for which %d are waiting", len(l.Body), l.To, waiting)
	}
	if l.Opens != nil {
		settings, err := json.Marshal(l.Opens)
		if err != nil {
			return err
		}
		if err := w.exec(`INSERT INTO opened_table (id, owner, settings) VALUES (?, ?, ?)`, l.To, from, string(settings)); err != nil {
			return err
		}
	}
	if err := w.exec(`INSERT INTO letter (sender, recipient, subject, body) VALUES (?, ?, ?, ?)`, from, l.To, l.Subject, string(l.Body)); err != nil {
		return err
	}
	if l.Subject == engine.Farewell {
		return w.exec(`DELETE FROM correspondent WHERE (table_id, other_id) IN (VALUES (?1, ?2), (?2, ?1))`, from, l.To)
	}
	return w.exec(`INSERT OR IGNORE INTO correspondent VALUES (?1, ?2), (?2, ?1)`, from, l.To)
}

// sayFarewell drops the letters to a table, and tells its correspondents that it has gone.
func sayFarewell(w *writer, table string) error {
	if err := w.exec(`DELETE FROM letter WHERE recipient = ?`, table); err != nil {
		return err
	}
	err := w.exec(`INSERT INTO letter (sender, recipient, subject, body) SELECT table_id, other_id, ?2, '' FROM correspondent WHERE table_id = ?1`,
		table, engine.Farewell)
	if err != nil {
		return err
	}
	return w.exec(`DELETE FROM correspondent WHERE ?1 IN (table_id, other_id)`, table)
}
