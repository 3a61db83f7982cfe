package pairs

import (
	"cmp"
	"slices"
	"strings"

	"cardroom/engine"
	"cardroom/engine/tournament"
)

// entry is the payload of the events that concern a pair. A pair is known by either player's id.
type entry struct {
	Player   string `json:"player_id"`
	With     string `json:"with"`
	PairName string `json:"pair_name"`
}

// entryOpen reports whether a new pair may enter. After the start it joins the next draw.
func (t *Tournament) entryOpen() bool {
	return t.Status == tournament.Registering || t.inPlay() && !t.Scheduled && t.round() < t.rounds()
}

// complete reports whether a pair can be drawn. On phones it needs both its players.
func (t *Tournament) complete(p Pair) bool {
	return t.Settings.Play == tournament.Physical || p.Players[1].ID != ""
}

func (s *step) registerSelf(action engine.Action) error {
	var sent entry
	if err := action.Decode(&sent); err != nil {
		return err
	}
	if action.By.Role != engine.Player || sent.Player != "" && sent.Player != action.By.Player {
		return hostOnly()
	}
	return s.register(Player{ID: action.By.Player, Name: action.By.Name}, action)
}

// register enters a player as the first of a new pair, or as the partner of the one that the action names.
func (s *step) register(player Player, action engine.Action) error {
	var sent entry
	if err := cmp.Or(action.Decode(&sent), s.needUnfinished()); err != nil {
		return err
	}
	switch {
	case s.pairOf(player.ID) >= 0:
		return illegal("tournament.refuse.entered", "name", player.Name)
	case sent.With != "":
		return s.join(player, sent.With, action.By)
	case !s.entryOpen():
		return illegal("tournament.refuse.entry_closed")
	case len(s.Pairs) >= MaxPairs:
		return illegal("pairs.refuse.full", "count", MaxPairs)
	}
	s.Pairs = append(s.Pairs, Pair{Players: [2]Player{player}})
	last := len(s.Pairs) - 1
	if err := s.setName(last, sent.PairName); err != nil {
		return err
	}
	s.did("registered", engine.Say("pairs.log.entered", "name", s.Pairs[last].title()))
	s.out.Reply = s.showPairs()[last]
	return nil
}

// seeksPartner reports whether a player may join a pair by themselves. A name that the
// host has typed may stand for two people, and once a pair has played it is too late.
func (t *Tournament) seeksPartner(p Pair) bool {
	return p.Players[1].ID == "" && p.Left == 0 && t.entryOpen() &&
		(!t.complete(p) || t.Status == tournament.Registering && !p.Players[0].Guest)
}

func (s *step) join(player Player, with string, by engine.Viewer) error {
	i, err := s.find(with)
	switch {
	case err != nil:
		return err
	case s.Pairs[i].Players[1].ID != "":
		return illegal("pairs.refuse.has_partner", "name", s.Pairs[i].title())
	case by.Role != engine.Admin && !s.seeksPartner(s.Pairs[i]):
		return hostOnly()
	}
	s.did("registered", engine.Say("pairs.log.joined", "name", player.Name, "partner", s.Pairs[i].Players[0].Name))
	s.Pairs[i].Players[1] = player
	s.out.Reply = s.showPairs()[i]
	return nil
}

// find returns the index of a player's pair.
func (t *Tournament) find(player string) (int, error) {
	i := t.pairOf(player)
	switch {
	case player == "":
		return i, malformed(`Say which pair, with the "player_id" of one of its players`)
	case i < 0:
		return i, engine.Refuse(engine.Missing, "tournament.refuse.not_entered")
	}
	return i, nil
}

// setName gives a pair a name that no other has, or its players' names if that is empty.
func (s *step) setName(pair int, name string) (err error) {
	if name != "" {
		if name, err = engine.CleanName(name); err != nil {
			return err
		}
	}
	s.Pairs[pair].Name = name
	for i, other := range s.Pairs {
		if i != pair && strings.EqualFold(other.title(), s.Pairs[pair].title()) {
			return illegal("pairs.refuse.name_taken", "name", other.title())
		}
	}
	return nil
}

func (s *step) namePair(action engine.Action) error {
	var sent entry
	if err := action.Decode(&sent); err != nil {
		return err
	}
	i, err := s.find(sent.Player)
	if err != nil {
		return err
	}
	was := s.Pairs[i].title()
	err = s.setName(i, sent.PairName)
	s.did("renamed", engine.Say("pairs.log.renamed", "was", was, "name", s.Pairs[i].title()))
	return err
}

// withdraw takes out a player who asks, or the whole of a pair that the host names.
func (s *step) withdraw(action engine.Action) error {
	var sent entry
	if err := cmp.Or(action.Decode(&sent), s.needUnfinished()); err != nil {
		return err
	}
	byPlayer := action.By.Role == engine.Player
	player := cmp.Or(sent.Player, action.By.Player)
	if byPlayer && (player != action.By.Player || s.inPlay()) {
		return hostOnly()
	}
	i, err := s.find(player)
	if err != nil {
		return err
	}
	p := &s.Pairs[i]
	name := p.title()
	switch {
	case p.Left != 0:
		return refused("%s has withdrawn already", name)
	case s.inPlay():
		p.Left = s.round()
	case byPlayer && len(p.players()) == 2:
		partner := slices.DeleteFunc(p.players(), func(other Player) bool { return other.ID == player })[0]
		name, p.Players = action.By.Name, [2]Player{partner}
	default:
		s.Pairs = slices.Delete(s.Pairs, i, i+1)
	}
	s.did("withdrawn", engine.Say("tournament.log.withdrawn", "name", name))
	s.moveOnIfOver()
	return nil
}

// changePlayer follows a rename, also in what an undo would bring back.
func (s *step) changePlayer(changed Player) {
	change := func(p Pair) Pair {
		for i, player := range p.Players {
			if player.ID == changed.ID {
				p.Players[i] = changed
			}
		}
		return p
	}
	for i, p := range s.Pairs {
		s.Pairs[i] = change(p)
	}
	for i, undo := range s.Undos {
		s.Undos[i].Pairs = undo.Pairs.mapped(change)
	}
}
