package storage

import (
	"time"

	"cardroom/engine"
	"cardroom/engine/ledger"
)

// MaxMembers is the most people who can have a name in the room.
const MaxMembers = 10_000

// Member is a player with an account.
type Member struct {
	ID, Name string
	NameKey  string // equal for names that count as the same
	PINHash  []byte // nil if they have no PIN
	Guest    bool   // they have never had a phone
}

// NoMember is the refusal of an id that is no member's.
func NoMember(id string) error {
	return engine.Refusef(engine.Missing, "There is no member %.40q", id)
}

// NewGuest is a guest who has yet to be stored, with their welcome chips.
type NewGuest struct {
	Member
	Welcome int64
}

// AddMember stores a new member with any welcome chips, and with their first
// token unless they are a guest.
func (s *Store) AddMember(m Member, tokenHash []byte, welcome int64) error {
	return s.write(func(w *writer) error { return addMember(w, m, tokenHash, welcome) })
}

func addMember(w *writer, m Member, tokenHash []byte, welcome int64) error {
	var members, namesakes int
	err := w.scan(`SELECT count(*), count(*) FILTER (WHERE name_key = ?) FROM member`, []any{m.NameKey}, &members, &namesakes)
	switch {
	case err != nil:
		return err
	case namesakes > 0:
		return engine.Refuse(engine.Illegal, "name.taken")
	case members >= MaxMembers:
		return engine.Refuse(engine.Throttled, "refusal.room_full", "limit", MaxMembers)
	}
	err = w.exec(`INSERT INTO member (id, name, name_key, pin_hash, is_guest) VALUES (?, ?, ?, ?, ?)`, m.ID, m.Name, m.NameKey, m.PINHash, tokenHash == nil)
	if err != nil {
		return err
	}
	if tokenHash != nil {
		if err := w.exec(insertToken, tokenHash, m.ID); err != nil {
			return err
		}
	}
	account := ledger.User(m.ID)
	if welcome == 0 {
		return w.exec(`INSERT INTO account (key) VALUES (?)`, account)
	}
	return post(w, time.Now(), ledger.Transfer{Key: "welcome:" + m.ID, Kind: ledger.Welcome, From: ledger.Genesis, To: account, Amount: welcome})
}

// SetNameKey changes which names count as the same as a member's.
func (s *Store) SetNameKey(member, nameKey string) error {
	return s.exec(`UPDATE member SET name_key = ? WHERE id = ?`, nameKey, member)
}

// RenameMember stores a member's name, unless another's has the same key.
func (s *Store) RenameMember(member, name, nameKey string) error {
	return s.write(func(w *writer) error {
		var taken bool
		if err := w.scan(`SELECT EXISTS (SELECT 1 FROM member WHERE name_key = ? AND id <> ?)`, []any{nameKey, member}, &taken); err != nil {
			return err
		} else if taken {
			return engine.Refuse(engine.Illegal, "name.taken")
		}
		return w.exec(`UPDATE member SET name = ?, name_key = ? WHERE id = ? AND merged_into IS NULL`, name, nameKey, member)
	})
}

// RosterEntry is a member as the admin sees them.
type RosterEntry struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Balance int64  `json:"balance"`
	Guest   bool   `json:"is_guest"`
	HasPIN  bool   `json:"has_pin"`
}

// Roster returns the members by name.
func (s *Store) Roster() ([]RosterEntry, error) {
	return list(s.reads, func(e *RosterEntry) []any { return []any{&e.ID, &e.Name, &e.Balance, &e.Guest, &e.HasPIN} }, `
		SELECT id, name, coalesce((SELECT chips FROM balance WHERE account = ? || id), 0), is_guest, pin_hash IS NOT NULL
		FROM member WHERE merged_into IS NULL ORDER BY name_key`, ledger.User(""))
}

// Members returns every member, oldest first.
func (s *Store) Members() ([]Member, error) { return s.members(`TRUE ORDER BY rowid`) }

// Member returns the member with that id, or nil.
func (s *Store) Member(id string) (*Member, error) { return first(s.members(`id = ?`, id)) }

// MemberNamed returns the member with that name key, or nil.
func (s *Store) MemberNamed(nameKey string) (*Member, error) {
	return first(s.members(`name_key = ?`, nameKey))
}

// MemberWith returns the member who holds a token, or nil.
func (s *Store) MemberWith(tokenHash []byte) (*Member, error) {
	return first(s.members(`id = (SELECT member_id FROM member_token WHERE hash = ?)`, tokenHash))
}

// Guest is a member who has never had a phone. A dealer plays their chips for them.
type Guest struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Balance int64  `json:"balance"`
}

// Guests returns the guests by name.
func (s *Store) Guests() ([]Guest, error) {
	guests, err := list(s.reads, func(g *Guest) []any { return []any{&g.ID, &g.Name} },
		`SELECT id, name FROM member WHERE is_guest AND merged_into IS NULL ORDER BY name_key`)
	for i := 0; i < len(guests) && err == nil; i++ {
		guests[i].Balance, err = s.Balance(ledger.User(guests[i].ID))
	}
	return guests, err
}

// members leaves out those who have been merged into another.
func (s *Store) members(where string, args ...any) ([]Member, error) {
	return list(s.reads, func(m *Member) []any { return []any{&m.ID, &m.Name, &m.NameKey, &m.PINHash, &m.Guest} },
		`SELECT id, name, name_key, pin_hash, is_guest FROM member WHERE merged_into IS NULL AND `+where, args...)
}
