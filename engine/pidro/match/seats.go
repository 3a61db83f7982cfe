package match

import (
	"cmp"
	"slices"

	"cardroom/engine"
	"cardroom/engine/pidro"
)

// chair is whoever sits in a seat: a player, a bot or nobody.
type chair struct {
	Name   string `json:"name,omitempty"`
	Player string `json:"player,omitempty"`
	Bot    Bot    `json:"bot,omitempty"`
	Ready  bool   `json:"ready,omitempty"`
	Away   bool   `json:"away,omitempty"`
	// TimedOut tells the player what was done for them, if the clock made their last move.
	TimedOut string `json:"timed_out,omitempty"`
	// Left lists the players who gave up this seat during the game.
	Left []string `json:"left,omitempty"`
}

func (c chair) human() bool { return c.Player != "" }
func (c chair) free() bool  { return c.Player == "" && c.Bot == "" }

func botChair(seat pidro.Seat, kind Bot) chair {
	return chair{Name: title(seat) + " bot", Bot: kind}
}

func (g *game) find(match func(chair) bool) (pidro.Seat, bool) {
	i := slices.IndexFunc(g.Chairs[:], match)
	return pidro.Seat(max(i, 0)), i >= 0
}

func (g *game) seatOf(player string) (pidro.Seat, bool) {
	return g.find(func(c chair) bool { return c.human() && c.Player == player })
}

func (g *game) hasHumans() bool { return slices.ContainsFunc(g.Chairs[:], chair.human) }

// attended reports whether any seated player is still there.
func (g *game) attended() bool {
	return slices.ContainsFunc(g.Chairs[:], func(c chair) bool { return c.human() && !c.Away })
}

func (g *game) allReady() bool {
	return !slices.ContainsFunc(g.Chairs[:], func(c chair) bool { return c.Bot == "" && !c.Ready })
}

func (g *game) sitters() []engine.Sitter {
	sitters := []engine.Sitter{}
	for i, c := range g.Chairs {
		if !c.free() {
			sitters = append(sitters, engine.Sitter{Seat: i + 1, Name: c.Name, Player: c.Player, Bot: !c.human()})
		}
	}
	return sitters
}

// open reports whether a player may take a seat. Between games, it is for those
// at the table to free a seat, unless none of them is there. In a game, nobody
// sees two seats' cards.
func (g *game) open(seat pidro.Seat, player string) bool {
	c := g.Chairs[seat]
	if !g.playing() {
		return c.free() || !g.attended() || g.Setup.Exhibition && !c.human()
	}
	if _, seated := g.seatOf(player); seated || c.human() {
		return false
	}
	if former, ok := g.find(func(c chair) bool { return slices.Contains(c.Left, player) }); ok {
		return seat == former
	}
	return g.Setup.Exhibition
}

// choose returns the seat that was asked for, or else the first that will do.
func choose(asked *pidro.Seat, willDo func(pidro.Seat) bool) (pidro.Seat, error) {
	if asked != nil {
		if !willDo(*asked) {
			return 0, engine.Refusef(engine.Illegal, "That seat is taken")
		}
		return *asked, nil
	}
	for seat := range pidro.Seats {
		if willDo(seat) {
			return seat, nil
		}
	}
	return 0, engine.Refusef(engine.Illegal, "The table is full")
}

func (d *draft) join(action engine.Action) error {
	who := action.By
	if who.Role != engine.Player {
		return engine.Refusef(engine.Forbidden, "Sign in with a name to take a seat")
	}
	var payload struct {
		Position *pidro.Seat `json:"position"`
	}
	if err := action.Decode(&payload); err != nil {
		return err
	}
	from, seated := d.seatOf(who.Player)
	if seated && (payload.Position == nil || *payload.Position == from || d.playing()) {
		return engine.Refusef(engine.Illegal, "You already sit %s", from)
	}
	seat, err := choose(payload.Position, func(s pidro.Seat) bool { return d.open(s, who.Player) })
	if err != nil {
		return err
	}
	if seated {
		d.Chairs[from] = chair{}
	}
	d.handOver(seat)
	d.Chairs[seat] = chair{Name: who.Name, Player: who.Player, Left: d.Chairs[seat].Left}
	d.visit(seat)
	d.tellOf(seat, "joined", "%s sat down %s", who.Name, seat)
	d.step.Reply = map[string]pidro.Seat{"position": seat}
	return nil
}

func (d *draft) leave(seat pidro.Seat, _ engine.Action) error {
	c := d.Chairs[seat]
	if !d.playing() {
		d.Chairs[seat] = chair{}
		d.tellOf(seat, "left", "%s left", c.Name)
		return nil
	}
	d.handOver(seat)
	d.Chairs[seat] = botChair(seat, search)
	d.Chairs[seat].Left = append(without(c.Left, c.Player), c.Player)
	d.tellOf(seat, "left", "%s left, and a bot plays %s", c.Name, seat)
	return nil
}

func (d *draft) ready(seat pidro.Seat, action engine.Action) error {
	payload := struct {
		Ready bool `json:"ready"`
	}{true}
	c := &d.Chairs[seat]
	switch err := action.Decode(&payload); {
	case err != nil:
		return err
	case d.playing(), action.Event == "rematch" && d.phase() != pidro.Complete:
		return pidro.WrongPhase()
	case c.Ready == payload.Ready:
		return engine.Refusef(engine.Illegal, "You have already said so")
	}
	if c.Ready = payload.Ready; c.Ready {
		d.tellOf(seat, "ready", "%s is ready", c.Name)
	} else {
		d.tellOf(seat, "unready", "%s is not ready", c.Name)
	}
	return nil
}

func (d *draft) addBot(_ pidro.Seat, action engine.Action) error {
	var payload struct {
		Position *pidro.Seat `json:"position"`
		Bot      Bot         `json:"bot"`
	}
	if err := action.Decode(&payload); err != nil {
		return err
	}
	kind := cmp.Or(payload.Bot, search)
	if kind != search && kind != thumb {
		return engine.Refusef(engine.Malformed, "%.24q is not a bot: use %s or %s", kind, search, thumb)
	}
	seat, err := choose(payload.Position, func(s pidro.Seat) bool { return d.Chairs[s].free() })
	if err != nil {
		return err
	}
	d.seatBot(seat, kind)
	d.step.Reply = map[string]pidro.Seat{"position": seat}
	return nil
}

func (d *draft) seatBot(seat pidro.Seat, kind Bot) {
	d.Chairs[seat] = botChair(seat, kind)
	d.tellOf(seat, "joined", "A bot sat down %s", seat)
}

func (d *draft) fillWithBots() {
	for seat := range pidro.Seats {
		if d.Chairs[seat].free() {
			d.seatBot(seat, search)
		}
	}
}

// removeBot also frees a dropped player's seat, or nobody could start without them.
func (d *draft) removeBot(_ pidro.Seat, action engine.Action) error {
	var payload struct {
		Position *pidro.Seat `json:"position"`
	}
	switch err := action.Decode(&payload); {
	case err != nil:
		return err
	case payload.Position == nil:
		return missing("position")
	case d.playing():
		return pidro.WrongPhase()
	}
	seat := *payload.Position
	c := d.Chairs[seat]
	switch {
	case c.free():
		return engine.Refusef(engine.Illegal, "That seat is free already")
	case c.human() && !c.Away:
		return engine.Refusef(engine.Illegal, "%s is at the table, and keeps that seat", c.Name)
	}
	d.Chairs[seat] = chair{}
	d.tellOf(seat, "left", "%s left", c.Name)
	return nil
}

// without returns a new list that lacks a player.
func without(players []string, player string) []string {
	return slices.DeleteFunc(slices.Clone(players), func(p string) bool { return p == player })
}
