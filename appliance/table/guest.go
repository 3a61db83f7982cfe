package table

import (
	"cardroom/engine"
	"cardroom/engine/ledger"
	"cardroom/storage"
)

// WithGuest is an input that concerns a guest who has no account yet. The account
// is made in the same commit as the step, so a refusal leaves none behind.
type WithGuest struct {
	Input engine.Input
	Guest storage.NewGuest
}

// enclosed is what came with an input, and is committed with its step.
type enclosed struct {
	guests []storage.NewGuest
	letter int64 // the number of the letter that the input is, or 0
}

// unwrap returns the input that a game is to get, and what came with it.
// It has env count a guest's welcome chips as theirs already.
func unwrap(in engine.Input, env *engine.Env) (engine.Input, enclosed) {
	if stored, ok := in.(storage.Letter); ok {
		return stored.Letter, enclosed{letter: stored.Seq}
	}
	with, ok := in.(WithGuest)
	if !ok {
		return in, enclosed{}
	}
	stored := env.Balance
	env.Balance = func(account ledger.Account) int64 {
		if account == ledger.User(with.Guest.ID) {
			return with.Guest.Welcome
		}
		return stored(account)
	}
	return with.Input, enclosed{guests: []storage.NewGuest{with.Guest}}
}
