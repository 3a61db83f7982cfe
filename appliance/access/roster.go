package access

import (
	"cmp"

	"cardroom/appliance/table"
	"cardroom/engine"
	"cardroom/engine/tournament"
	"cardroom/storage"
)

// Rename gives a member a name that looks like nobody else's, at their tables too.
func (g *Gate) Rename(id, typed string) (storage.Member, error) {
	member, err := g.member(id)
	if err != nil {
		return member, err
	}
	namesake, known, err := g.named(typed)
	if err != nil {
		return member, err
	} else if known && namesake.ID != id {
		return member, engine.Refusef(engine.Illegal, "%s is another member: choose another name, or merge the two if they are one person", namesake.Name)
	}
	was := member.Name
	member.Name, _ = engine.CleanName(typed) // named has checked it
	if err := g.store.RenameMember(id, member.Name, namesake.NameKey); err != nil {
		return member, err
	}
	g.log.Info("The admin renamed a member", "event", "member_renamed", "player_id", id, "from", was, "to", member.Name)
	g.renamed.Store(id, member.Name)
	g.tellTables(id)
	return member, nil
}

// Current returns a viewer under their present name. A socket outlives a rename.
func (g *Gate) Current(viewer engine.Viewer) engine.Viewer {
	if name, ok := g.renamed.Load(viewer.Player); ok {
		viewer.Name, _ = name.(string)
	}
	return viewer
}

// Merge makes two members one. The first one's phones are signed out and not handed
// over, or a merge would be a way to become a player without a one-time PIN.
func (g *Gate) Merge(from, into string) error {
	switch into {
	case "":
		return engine.Refusef(engine.Malformed, `A merge needs "into": the id of the member who stays`)
	case from:
		return engine.Refusef(engine.Malformed, "A merge needs two different members")
	}
	// A member who has been merged is gone, and the store knows whether this is a repeat.
	if leaving, err := g.store.Member(from); err != nil {
		return err
	} else if leaving == nil {
		_, err := g.store.Merge(from, into)
		return err
	}
	if err := cmp.Or(g.checkStanding(from), g.checkStanding(into)); err != nil {
		return err
	}
	revoked, err := g.store.Merge(from, into)
	if err != nil {
		return err
	}
	g.tokens.revoke(revoked...)
	g.log.Info("The admin merged two members", "event", "members_merged", "player_id", from, "into", into)
	return nil
}

// checkStanding refuses a member who is at a table, or in a tournament that has not finished.
func (g *Gate) checkStanding(id string) error {
	t := g.room.Where(id, engine.Sitting)
	if t == nil {
		return nil
	}
	member, err := g.member(id)
	if t.IsTournament() {
		name := table.Ask(t, tournament.Listed.Summary).Name
		return cmp.Or(err, engine.Refusef(engine.Illegal, "%s is in the tournament %s: merge once it has finished", member.Name, name))
	}
	return cmp.Or(err, engine.Refusef(engine.Illegal, "%s is seated at table %s: merge once both have left their tables", member.Name, t.ID()))
}

func (g *Gate) member(id string) (storage.Member, error) {
	member, err := g.store.Member(id)
	if member == nil {
		return storage.Member{}, cmp.Or(err, storage.NoMember(id))
	}
	return *member, err
}

// tellTables passes on a change that is stored already, so a failure does not undo it.
// The table then learns of it at the member's next sitting.
func (g *Gate) tellTables(id string) {
	member, err := g.member(id)
	if err == nil {
		err = g.room.Tell(engine.MemberChanged{Player: id, Name: member.Name, Guest: member.Guest})
	}
	if err != nil {
		g.log.Warn("A table was not told of a change to a member", "event", "member_not_told", "player_id", id, "error", err)
	}
}
