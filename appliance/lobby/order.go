package lobby

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"cardroom/appliance/config"
	"cardroom/engine"
	"cardroom/storage"
)

// Game is a game of which players can open a table.
type Game struct {
	Name string      `json:"name"`
	Form engine.Form `json:"form"` // what they may choose, with the defaults
}

// Games returns the games of which players can open a table, the latest in the list first.
func (l *Lobby) Games() (games []Game) {
	cfg := l.config.Load()
	for _, kind := range slices.Backward(cfg.Kinds) {
		if kind.HasPage("play") {
			games = append(games, Game{kind.Name, playersForm(cfg, cfg.NewTable("", kind))})
		}
	}
	return games
}

func playersForm(cfg *config.Config, t config.Table) engine.Form {
	return slices.DeleteFunc(cfg.Form(t), func(s engine.Setting) bool { return !s.Players })
}

// ordered returns the table that a player asks for, without its id.
func (l *Lobby) ordered(game string, order engine.Values) (config.Table, error) {
	cfg := l.config.Load()
	kind, _ := cfg.Kinds.Find(game)
	if !kind.HasPage("play") {
		var names []string
		for _, g := range l.Games() {
			names = append(names, g.Name)
		}
		return config.Table{}, engine.Refusef(engine.Malformed, "game is %.20q: a player can open %s", game, config.Either(names))
	}
	t := config.Table{Kind: kind, Settings: kind.Settings(), Opened: true}
	for _, key := range slices.Sorted(maps.Keys(order)) {
		if err := l.choose(t, playersForm(cfg, t), key, order[key]); err != nil {
			return t, err
		}
	}
	if conflict := t.Settings.Complete(cfg.Site(t)); conflict != nil {
		return t, &engine.Refusal{Fault: engine.Malformed, Reason: conflict.Reason}
	}
	return t, nil
}

// choose makes one setting of an order. Empty text asks for the default.
func (l *Lobby) choose(t config.Table, form engine.Form, key string, value json.RawMessage) error {
	s, ok := form.Find(key)
	if !ok {
		foreign := slices.ContainsFunc(l.Games(), func(g Game) bool { _, ok := g.Form.Find(key); return ok })
		switch {
		case foreign && string(value) == `""`:
			return nil
		case foreign && t.Kind.Foreign != nil:
			return t.Kind.Foreign(key, string(value))
		}
		return config.NotASetting(key)
	}
	text, err := s.Spell(value)
	if err != nil || text == "" {
		return err
	}
	switch err := config.Set(s, text); {
	case err == nil, errors.As(err, new(*engine.Refusal)): // that of a name has its key already
		return err
	case s.Most > 0:
		return engine.Refuse(engine.Malformed, "lobby.out_of_range", "setting", s.Noun(), "least", s.Least, "most", s.Most)
	case s.NoChoice != "":
		return engine.Refusef(engine.Malformed, s.NoChoice, text)
	default:
		return engine.Refusef(engine.Malformed, "%v", err)
	}
}

// stored returns what the database keeps of a player's table: its game and all that
// they could have chosen, so that a change of the room's defaults leaves it alone.
func stored(cfg *config.Config, t config.Table) ([]byte, error) {
	values := playersForm(cfg, t).Values()
	values["game"], _ = json.Marshal(t.Kind.Name) // text always encodes
	return json.Marshal(values)
}

// restored is the reverse of [stored].
func restored(cfg *config.Config, opened storage.OpenedTable) (config.Table, error) {
	var head struct{ Game string }
	var values engine.Values
	if err := errors.Join(json.Unmarshal(opened.Settings, &head), json.Unmarshal(opened.Settings, &values)); err != nil {
		return config.Table{}, err
	}
	kind, ok := cfg.Kinds.Find(head.Game)
	if !ok {
		return config.Table{}, fmt.Errorf("this cardroom cannot run a game of %s", head.Game)
	}
	t := cfg.NewTable(opened.ID, kind)
	t.Opened, t.Owner = opened.Owner == "", opened.Owner
	return t, playersForm(cfg, t).Restore(values)
}
