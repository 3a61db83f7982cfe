package access

import (
	"slices"

	"cardroom/engine"
	"cardroom/storage"
)

// NewGuest returns a player who has no phone, for a table to store as it seats them.
// It refuses a name that is taken, so that typing a name never spends anyone's chips.
func (g *Gate) NewGuest(name string, welcomeChips int64) (storage.NewGuest, error) {
	member, known, err := g.named(name)
	if known {
		err = engine.Refuse(engine.Illegal, "name.taken_guest")
	}
	return storage.NewGuest{Member: member, Welcome: welcomeChips}, err
}

// Guest returns the player with that id, unless they have a phone.
func (g *Gate) Guest(id string) (storage.Guest, error) {
	guests, err := g.store.Guests()
	if err != nil {
		return storage.Guest{}, err
	}
	if i := slices.IndexFunc(guests, func(guest storage.Guest) bool { return guest.ID == id }); i >= 0 {
		return guests[i], nil
	}
	return storage.Guest{}, engine.Refuse(engine.Missing, "refusal.no_guest")
}

// Anyone returns the member with an id, or else with a name. If that name is new, it
// returns a guest who has yet to be stored.
func (g *Gate) Anyone(id, name string) (member storage.Member, known bool, err error) {
	if id != "" {
		member, err = g.member(id)
		return member, true, err
	}
	member, known, err = g.named(name)
	member.Guest = member.Guest || !known
	return member, known, err
}
