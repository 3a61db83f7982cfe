package tournament

import (
	"cmp"
	"maps"
	"slices"

	"cardroom/engine/ledger"
)

// account is what one player has paid into the pool, and won from it.
type account struct{ paid, won int64 }

// accounts returns what the ledger must hold for each player. Prizes are paid at the finish.
func (t *Tournament) accounts() map[string]account {
	accounts := map[string]account{}
	if t.Cancelled {
		return accounts
	}
	standings := make([]standing, len(t.Entrants))
	if t.Status == Finished {
		standings = t.standings()
	}
	for i, e := range t.Entrants {
		accounts[e.Player] = account{paid: e.Paid, won: standings[i].prize}
	}
	return accounts
}

// settle books or transfers whatever the step has changed in the accounts. Entries,
// prizes, refunds and the undoing of each all reach the ledger this one way.
func (s *step) settle() error {
	changes := s.accounts()
	for player, was := range s.before.accounts() {
		now := changes[player]
		changes[player] = account{paid: now.paid - was.paid, won: now.won - was.won}
	}
	maps.DeleteFunc(changes, func(_ string, change account) bool { return change == account{} })
	var payments, payouts []ledger.Transfer
	for _, player := range slices.Sorted(maps.Keys(changes)) {
		change, key, purse := changes[player], "tournament:"+s.env.UUID(), ledger.User(player)
		switch owed := change.paid - change.won; {
		case s.Settings.Play == Physical:
			s.out.Bookings = append(s.out.Bookings, ledger.Booking{Key: key, Player: player, BoughtIn: change.paid, CashedOut: change.won})
		case owed <= 0:
			payouts = append(payouts, ledger.CashOut(key, s.ID, ledger.Holding{Account: purse, Chips: -owed})...)
		case owed > s.env.Balance(purse):
			name := cmp.Or(s.entrant(player), s.before.entrant(player)).Name
			return illegal("tournament.refuse.cannot_pay", "name", name, "cost", owed, "balance", s.env.Balance(purse))
		default:
			payments = append(payments, ledger.BuyIn(key, s.ID, ledger.Holding{Account: purse, Chips: owed})...)
		}
	}
	s.out.Transfers = slices.Concat(payments, payouts) // in this order the escrow is never overdrawn
	return nil
}

// Holdings implements [engine.Banked].
func (t *Tournament) Holdings() []ledger.Holding { return t.unpaidPool(Phones) }

// PhysicalChips implements [engine.Booked].
func (t *Tournament) PhysicalChips() []ledger.Holding { return t.unpaidPool(Physical) }

// unpaidPool returns whose the pool would be if the tournament were cancelled, provided that it is played that way.
func (t *Tournament) unpaidPool(play Play) (held []ledger.Holding) {
	if t.Settings.Play != play || t.Status == Finished {
		return nil
	}
	for _, e := range t.Entrants {
		held = append(held, ledger.Holding{Account: ledger.User(e.Player), Chips: e.Paid})
	}
	return held
}
