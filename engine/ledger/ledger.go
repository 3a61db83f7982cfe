// Package ledger names the accounts that hold the room's play chips and the
// transfers between them. Chips are whole and only ever move, so the balances
// always sum to zero.
package ledger

import (
	"fmt"
	"strings"
)

// MaxChips is the most that one transfer moves, and the most that the room has
// in all. It keeps every sum exact in JavaScript and far from overflow in Go.
const MaxChips = 1_000_000_000_000

// Account is the key of an account.
type Account string

// The room's own accounts.
const (
	// Genesis is where all chips come from, and the only account below zero.
	Genesis Account = "GENESIS"
	// Treasury is the house bankroll, which stakes the bots.
	Treasury Account = "TREASURY"
)

const (
	userPrefix   = "USER:"
	escrowPrefix = "POKER_TABLE:"
	botPrefix    = "POKER_BOT:"
)

// User returns a player's account.
func User(player string) Account { return Account(userPrefix + player) }

// Escrow returns the account that holds the chips on a table.
func Escrow(table string) Account { return Account(escrowPrefix + table) }

// Bot returns the account of whichever bot has a seat.
func Bot(table string, seat int) Account {
	return Account(fmt.Sprintf("%s%s:%d", botPrefix, table, seat))
}

// Player returns whose account this is, if it is a player's.
func (a Account) Player() (id string, ok bool) { return strings.CutPrefix(string(a), userPrefix) }

// Table returns whose escrow this is, if it is a table's.
func (a Account) Table() (id string, ok bool) { return strings.CutPrefix(string(a), escrowPrefix) }

// IsBot reports whether this is a bot's account.
func (a Account) IsBot() bool { return strings.HasPrefix(string(a), botPrefix) }

// Type returns "USER", "ESCROW" or "SYSTEM".
func (a Account) Type() string {
	if _, ok := a.Player(); ok {
		return "USER"
	}
	if _, ok := a.Table(); ok {
		return "ESCROW"
	}
	return "SYSTEM"
}

// Kind says why chips moved.
type Kind string

// The kinds of transfer.
const (
	Bankroll     Kind = "BANKROLL"
	Welcome      Kind = "WELCOME"
	Grant        Kind = "GRANT"
	Correction   Kind = "CORRECTION"
	BotFunding   Kind = "BOT_FUNDING"
	BotSweep     Kind = "BOT_SWEEP"
	TableBuyIn   Kind = "TABLE_BUY_IN"
	TableCashOut Kind = "TABLE_CASH_OUT"
	// PayoutCorrection is a correction that counts in the night's results.
	PayoutCorrection Kind = "PAYOUT_CORRECTION"
	// Merge moves the whole balance of a member who is merged into another.
	Merge Kind = "MERGE"
)

// Transfer moves chips from one account to another.
type Transfer struct {
	// Key makes it happen once: the same key again does nothing if the rest is
	// the same too, and is an error if not.
	Key    string  `json:"key"`
	Kind   Kind    `json:"kind"`
	From   Account `json:"from"`
	To     Account `json:"to"`
	Amount int64   `json:"amount"` // 1 to MaxChips
	Memo   string  `json:"memo"`
}

// Holding is the part of a table's escrow that belongs to one account.
type Holding struct {
	Account Account `json:"account"`
	Chips   int64   `json:"chips"`
}

// Total returns the chips in all the holdings.
func Total(holdings []Holding) (chips int64) {
	for _, h := range holdings {
		chips += h.Chips
	}
	return chips
}

// BuyIn returns the transfers that put chips on a table. The treasury funds a
// bot first. The key must be one that no other buy-in has.
func BuyIn(key, table string, h Holding) []Transfer {
	buyIn := Transfer{Key: "buy-in:" + key, Kind: TableBuyIn, From: h.Account, To: Escrow(table), Amount: h.Chips}
	if !h.Account.IsBot() {
		return []Transfer{buyIn}
	}
	return []Transfer{{Key: "fund:" + key, Kind: BotFunding, From: Treasury, To: h.Account, Amount: h.Chips}, buyIn}
}

// CashOut returns the transfers that take chips, if there are any, off a table.
// A bot's go on to the treasury. The key must be one that no other cash-out has.
func CashOut(key, table string, h Holding) []Transfer {
	if h.Chips == 0 {
		return nil
	}
	cashOut := Transfer{Key: "cash-out:" + key, Kind: TableCashOut, From: Escrow(table), To: h.Account, Amount: h.Chips}
	if !h.Account.IsBot() {
		return []Transfer{cashOut}
	}
	return []Transfer{cashOut, {Key: "sweep:" + key, Kind: BotSweep, From: h.Account, To: Treasury, Amount: h.Chips}}
}
