// Package courier carries the letters that tables send each other, from the database
// to their recipients. It opens and closes the tables that belong to another.
package courier

import (
	"errors"
	"log/slog"
	"sync"
	"time"

	"cardroom/appliance/lobby"
	"cardroom/appliance/table"
	"cardroom/engine"
	"cardroom/storage"
)

// retryEvery is how long a letter that could not be delivered rests.
const retryEvery = 2 * time.Second

// Courier delivers letters, one at a time. It is safe for concurrent use.
type Courier struct {
	store *storage.Store
	lobby *lobby.Lobby
	log   *slog.Logger

	mu            sync.Mutex // held during a round
	closing, done chan struct{}
}

// Start delivers what the last run left, and then each letter as it is sent. Every table
// that has a snapshot must be open by then, or its letters would be returned.
func Start(store *storage.Store, room *table.Room, tables *lobby.Lobby, log *slog.Logger) *Courier {
	c := &Courier{store: store, lobby: tables, log: log, closing: make(chan struct{}), done: make(chan struct{})}
	go c.run(c.round())
	room.SetCourier(func() { c.round() })
	return c
}

// Close stops delivering. What is left waits for the next start.
func (c *Courier) Close() error {
	close(c.closing)
	<-c.done
	c.mu.Lock() // waits for a round that an action began
	defer c.mu.Unlock()
	return nil
}

func (c *Courier) run(delivered bool) {
	defer close(c.done)
	for ; ; delivered = c.round() {
		var retry <-chan time.Time
		if !delivered {
			retry = time.After(retryEvery)
		}
		select {
		case <-c.closing:
			return
		case <-c.store.Posted():
		case <-retry:
		}
	}
}

// round tries each letter that is waiting, and reports whether all were delivered. One that
// fails holds back the later letters of its sender, to keep their order. A table that has been
// set aside holds back only its own, or it would stop every table of its tournament.
func (c *Courier) round() (delivered bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	select {
	case <-c.closing:
		return true
	default:
	}
	letters, err := c.store.Letters()
	if err != nil {
		c.log.Warn("The letters between tables could not be read", "event", "letters_unread", "error", err)
	}
	delivered = err == nil
	held := map[string]bool{}
	for _, letter := range letters {
		if held[letter.From] {
			continue
		}
		err := c.deliver(letter)
		if delivered = delivered && err == nil; err != nil && !errors.Is(err, table.ErrStopped) {
			held[letter.From] = true
			c.log.Warn("A letter could not be delivered yet", "event", "letter_delayed", "from", letter.From, "table", letter.To, "error", err)
		}
	}
	return delivered
}

func (c *Courier) deliver(letter storage.Letter) error {
	if letter.Subject == engine.Farewell {
		if closed, err := c.lobby.CloseOwned(letter.To, letter.From); closed || err != nil {
			return err
		}
	}
	t, err := c.lobby.Recipient(letter.To)
	if err != nil {
		return err
	}
	if t == nil {
		return c.store.ReturnLetters(letter.To)
	}
	if taken, err := t.Deliver(letter); taken || err != nil {
		return err
	}
	return c.store.DropLetter(letter.Seq)
}
