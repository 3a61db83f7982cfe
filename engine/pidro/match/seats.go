package match

import (
	"cmp"
	"slices"

	"cardroom/engine"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/bot"
)

// occupant is whoever sits in a seat: a player, a bot or nobody.
type occupant struct {
	Name   string `json:"name,omitempty"`
	Player string `json:"player,omitempty"`
	Bot    string `json:"bot,omitempty"`
	Ready  bool   `json:"ready,omitempty"`
	Away   bool   `json:"away,omitempty"`
	// TimedOut tells the player what was done for them, if the clock made their last move.
	TimedOut engine.Message `json:"timed_out,omitzero"`
	// Left lists the players who gave up this seat during the game.
	Left []string `json:"left,omitempty"`
}

func (o occupant) human() bool { return o.Player != "" }
func (o occupant) free() bool  { return o.Player == "" && o.Bot == "" }

// BotNames returns the name of each seat's bot. It is stored in English, and see [nameFor].
func BotNames() []string { return []string{"North bot", "East bot", "South bot", "West bot"} }

func (g *game) find(match func(occupant) bool) (pidro.Seat, bool) {
	i := slices.IndexFunc(g.Seats[:], match)
	return pidro.Seat(max(i, 0)), i >= 0
}

func (g *game) seatOf(player string) (pidro.Seat, bool) {
	return g.find(func(o occupant) bool { return o.human() && o.Player == player })
}

func (g *game) seated(player string) bool {
	_, ok := g.seatOf(player)
	return ok
}

func (g *game) hasHumans() bool { return slices.ContainsFunc(g.Seats[:], occupant.human) }

// attended reports whether any seated player is still there.
func (g *game) attended() bool {
	return slices.ContainsFunc(g.Seats[:], func(o occupant) bool { return o.human() && !o.Away })
}

func (g *game) allReady() bool {
	return !slices.ContainsFunc(g.Seats[:], func(o occupant) bool { return o.Bot == "" && !o.Ready })
}

func (g *game) sitters() []engine.Sitter {
	sitters := []engine.Sitter{}
	for i, o := range g.Seats {
		if !o.free() {
			sitters = append(sitters, engine.Sitter{Seat: i + 1, Name: o.Name, Player: o.Player, Bot: !o.human(), Translated: translated(o.Name)})
		}
	}
	return sitters
}

// open reports whether a player may take a seat. Between games, an occupied seat
// may be taken only if all the seated players are away. In a game, whoever left may
// return only to the same seat, so that nobody sees two seats' cards. With real
// cards a seat shows nothing, so that of anyone who is away is open.
func (g *game) open(seat pidro.Seat, player string) bool {
	o := g.Seats[seat]
	if g.Engagement.Fixture.Players[seat] != "" {
		return false
	}
	if g.Real.On {
		return o.free() || o.Away
	}
	if !g.playing() {
		return o.free() || !g.attended() || g.Setup.Exhibition && !o.human()
	}
	if g.seated(player) || o.human() {
		return false
	}
	if former, ok := g.find(func(o occupant) bool { return slices.Contains(o.Left, player) }); ok {
		return seat == former
	}
	return g.Setup.Exhibition
}

// choose returns the seat that was asked for, or else the first that will do.
func choose(asked *pidro.Seat, willDo func(pidro.Seat) bool) (pidro.Seat, error) {
	if asked != nil {
		if !willDo(*asked) {
			return 0, engine.Refuse(engine.Illegal, "pidro.refusal.seat_taken")
		}
		return *asked, nil
	}
	for seat := range pidro.Seats {
		if willDo(seat) {
			return seat, nil
		}
	}
	return 0, engine.Refuse(engine.Illegal, "pidro.refusal.table_full")
}

func (s *step) join(action engine.Action) error {
	who := action.By
	if who.Role != engine.Player {
		return engine.Refuse(engine.Forbidden, "pidro.refusal.sign_in")
	}
	var payload struct {
		Position *pidro.Seat `json:"position"`
	}
	if err := action.Decode(&payload); err != nil {
		return err
	}
	from, seated := s.seatOf(who.Player)
	if seated && (payload.Position == nil || *payload.Position == from || s.playing()) {
		return engine.Refuse(engine.Illegal, "pidro.refusal.already_seated", "seat", seatName(from))
	}
	seat, err := choose(payload.Position, func(seat pidro.Seat) bool { return s.open(seat, who.Player) })
	if err != nil {
		return err
	}
	if seated {
		s.Seats[from] = occupant{}
	}
	s.handOver(seat)
	s.Seats[seat] = occupant{Name: who.Name, Player: who.Player, Left: s.Seats[seat].Left}
	s.tellOfPlayer(seat, "joined", "pidro.event.joined")
	s.out.Reply = map[string]pidro.Seat{"position": seat}
	return nil
}

func (s *step) leave(seat pidro.Seat, _ engine.Action) error {
	o := s.Seats[seat]
	if !s.playing() {
		s.vacate(seat)
		return nil
	}
	s.handOver(seat)
	if !slices.Contains(o.Left, o.Player) {
		o.Left = append(slices.Clip(o.Left), o.Player)
	}
	s.Seats[seat] = occupant{Name: BotNames()[seat], Bot: bot.Search, Left: o.Left}
	s.tell(s.phase(), &seat, "left", engine.Say("pidro.event.left_in_game", "name", o.Name, "seat", seatName(seat)))
	return nil
}

func (s *step) vacate(seat pidro.Seat) {
	name := s.Seats[seat].Name
	s.Seats[seat] = occupant{}
	s.tell(s.phase(), &seat, "left", engine.Say("pidro.event.left", "name", name))
}

func (s *step) ready(seat pidro.Seat, action engine.Action) error {
	payload := struct {
		Ready bool `json:"ready"`
	}{true}
	o := &s.Seats[seat]
	switch err := action.Decode(&payload); {
	case err != nil:
		return err
	case s.playing(), action.Event == "rematch" && s.phase() != pidro.Complete:
		return pidro.WrongPhase()
	case o.Ready == payload.Ready:
		return engine.Refuse(engine.Illegal, "pidro.refusal.already_said")
	}
	if o.Ready = payload.Ready; o.Ready {
		s.tellOfPlayer(seat, "ready", "pidro.event.ready")
	} else {
		s.tellOfPlayer(seat, "unready", "pidro.event.unready")
	}
	return nil
}

func (s *step) addBot(_ pidro.Seat, action engine.Action) error {
	var payload struct {
		Position *pidro.Seat `json:"position"`
		Bot      string      `json:"bot"`
	}
	if err := action.Decode(&payload); err != nil {
		return err
	}
	kind := cmp.Or(payload.Bot, bot.Search)
	if kind != bot.Search && kind != bot.Thumb {
		return engine.Refusef(engine.Malformed, "%.24q is not a bot: use %s or %s", kind, bot.Search, bot.Thumb)
	}
	seat, err := choose(payload.Position, func(seat pidro.Seat) bool { return s.Seats[seat].free() })
	if err != nil {
		return err
	}
	s.seatBot(seat, kind)
	s.out.Reply = map[string]pidro.Seat{"position": seat}
	return nil
}

func (s *step) seatBot(seat pidro.Seat, kind string) {
	s.Seats[seat] = occupant{Name: BotNames()[seat], Bot: kind}
	s.tellOfPlayer(seat, "joined", "pidro.event.bot_joined")
}

func (s *step) fillWithBots() {
	for seat := range pidro.Seats {
		if s.Seats[seat].free() {
			s.seatBot(seat, bot.Search)
		}
	}
}

// removeBot also frees a dropped player's seat, or nobody could start without them.
func (s *step) removeBot(_ pidro.Seat, action engine.Action) error {
	var payload struct {
		Position *pidro.Seat `json:"position"`
	}
	switch err := action.Decode(&payload); {
	case err != nil:
		return err
	case payload.Position == nil:
		return missing("position")
	case s.playing():
		return pidro.WrongPhase()
	}
	seat := *payload.Position
	o := s.Seats[seat]
	switch {
	case o.free():
		return engine.Refuse(engine.Illegal, "pidro.refusal.seat_free")
	case o.human() && !o.Away:
		return engine.Refuse(engine.Illegal, "pidro.refusal.seat_kept", "name", o.Name)
	}
	s.vacate(seat)
	return nil
}
