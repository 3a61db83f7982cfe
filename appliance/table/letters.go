package table

import (
	"errors"

	"cardroom/storage"
)

// Deliver gives the game a letter, and reports whether a commit has removed it. If none
// has and the error is nil, the letter changed nothing or was refused, and is done with.
func (t *Table) Deliver(letter storage.Letter) (taken bool, err error) {
	err = t.call(func() error {
		if t.fault != nil {
			return t.fault
		}
		_, err := t.step(letter)
		if taken = t.taken == letter.Seq; err == nil || errors.Is(err, storage.ErrNotSaved) || errors.Is(err, ErrStopped) {
			return err
		}
		t.faults.Warn("The game refused a letter", "event", "letter_refused", "from", letter.From, "subject", letter.Subject, "error", err)
		return nil
	})
	return taken, err
}

// SetCourier gives the room a function that delivers the letters which are waiting.
func (r *Room) SetCourier(deliver func()) { r.courier.Store(&deliver) }

func (r *Room) awaitDelivery() {
	if deliver := r.courier.Load(); deliver != nil {
		(*deliver)()
	}
}
