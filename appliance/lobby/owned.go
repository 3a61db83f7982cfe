package lobby

import (
	"cardroom/appliance/config"
	"cardroom/appliance/table"
)

// Recipient returns the table that a letter is for, or nil if there is none. It opens a
// table that another has ordered.
func (l *Lobby) Recipient(id string) (*table.Table, error) {
	if t := l.running(id); t != nil {
		return t, nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	p, err := l.planOf(id)
	if t := l.running(id); t != nil || err != nil || p.Owner == "" {
		return t, err
	}
	l.log.Info("Table opened", "event", "table_opened", "table", id, "game", p.Kind.Name, "owner", p.Owner)
	return l.start(p)
}

// CloseOwned closes a table if it has that owner, and reports whether it has.
func (l *Lobby) CloseOwned(id, owner string) (bool, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if p, err := l.planOf(id); err != nil || p.Owner != owner {
		return false, err
	}
	l.log.Info("Table closed by its owner", "event", "table_closed", "table", id, "owner", owner)
	return true, l.retire(id)
}

// planOf returns what a table is meant to be, which is zero if there is no such table.
func (l *Lobby) planOf(id string) (config.Table, error) {
	plans, err := l.plans()
	p, _ := config.FindTable(plans, id)
	return p, err
}
