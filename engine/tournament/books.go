package tournament

import (
	"cmp"
	"maps"
	"slices"

	"cardroom/engine"
	"cardroom/engine/ledger"
)

// Books is what the ledger and the league must hold of a tournament of any game. Entries, prizes,
// refunds and the undoing of each all reach them one way: as the difference between two Books.
type Books struct {
	ID, Name, Game string
	Play           Play
	Entrants       int
	Finished       bool
	Accounts       []Account // none if it is cancelled
}

// Account is what one player has paid into the pool. They have a place and a prize only at the finish.
type Account struct {
	engine.Placing
	Name string
}

// Settle adds to a step the bookings or transfers that lead from the books as they were to these.
func (b Books) Settle(was Books, env engine.Env, out *engine.Step) error {
	changes := map[string]Account{}
	for _, now := range b.Accounts {
		changes[now.Player] = now
	}
	for _, before := range was.Accounts {
		change := changes[before.Player]
		change.Name, change.Paid, change.Prize = cmp.Or(change.Name, before.Name), change.Paid-before.Paid, change.Prize-before.Prize
		changes[before.Player] = change
	}
	maps.DeleteFunc(changes, func(_ string, change Account) bool { return change.Paid == 0 && change.Prize == 0 })
	var payments, payouts []ledger.Transfer
	for _, player := range slices.Sorted(maps.Keys(changes)) {
		change, key, purse := changes[player], "tournament:"+env.UUID(), ledger.User(player)
		switch owed := change.Paid - change.Prize; {
		case b.Play == Physical:
			out.Bookings = append(out.Bookings, ledger.Booking{Key: key, Player: player, BoughtIn: change.Paid, CashedOut: change.Prize})
		case owed <= 0:
			payouts = append(payouts, ledger.CashOut(key, b.ID, ledger.Holding{Account: purse, Chips: -owed})...)
		case owed > env.Balance(purse):
			return illegal("tournament.refuse.cannot_pay", "name", change.Name, "cost", owed, "balance", env.Balance(purse))
		default:
			payments = append(payments, ledger.BuyIn(key, b.ID, ledger.Holding{Account: purse, Chips: owed})...)
		}
	}
	out.Transfers = slices.Concat(payments, payouts) // in this order the escrow is never overdrawn
	return nil
}

// UnpaidPool returns whose the pool would be if the tournament were cancelled, provided that it is played that way.
func (b Books) UnpaidPool(play Play) (held []ledger.Holding) {
	if b.Play != play || b.Finished {
		return nil
	}
	for _, a := range b.Accounts {
		held = append(held, ledger.Holding{Account: ledger.User(a.Player), Chips: a.Paid})
	}
	return held
}

func (t *Tournament) books() Books {
	books := Books{ID: t.ID, Name: t.Settings.Name, Game: t.Settings.Game, Play: t.Settings.Play, Entrants: len(t.Entrants), Finished: t.Status == Finished}
	if t.Cancelled {
		return books
	}
	standings := make([]standing, len(t.Entrants))
	if books.Finished {
		standings = t.standings()
	}
	books.Accounts = make([]Account, len(t.Entrants))
	for i, e := range t.Entrants {
		books.Accounts[i] = Account{engine.Placing{Player: e.Player, Place: standings[i].place, Paid: e.Paid, Prize: standings[i].prize}, e.Name}
	}
	return books
}

func (s *step) settle() error { return s.books().Settle(s.before.books(), s.env, &s.out) }

// Holdings implements [engine.Banked].
func (t *Tournament) Holdings() []ledger.Holding { return t.books().UnpaidPool(Phones) }

// PhysicalChips implements [engine.Booked].
func (t *Tournament) PhysicalChips() []ledger.Holding { return t.books().UnpaidPool(Physical) }
