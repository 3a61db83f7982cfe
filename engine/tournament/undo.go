package tournament

import (
	"fmt"
	"reflect"
	"slices"
	"time"

	"cardroom/engine"
	"cardroom/engine/seating"
)

const maxUndos = 50

// Undo is what an event changed, as it was before. It leaves out the rest, since a
// snapshot holds many of these.
type Undo struct {
	Line seating.Line[struct{}] `json:"line"`

	Status    Status    `json:"status"`
	Cancelled bool      `json:"cancelled,omitempty"`
	Deal      Method    `json:"deal,omitempty"`
	Tables    int       `json:"tables,omitempty"`
	Moves     []Move    `json:"moves,omitempty"`
	Clock     *Clock    `json:"clock,omitempty"`
	Settings  *Settings `json:"settings,omitempty"`
	// Entries is how many entrants there were, and Entrants has those who changed, by their index.
	Entries  int             `json:"entries"`
	Entrants map[int]Entrant `json:"entrants,omitempty"`
}

// deed is the event of a step that can be undone.
type deed struct {
	line  seating.Line[struct{}]
	order LastOrder
}

// did tells what a person has done, and lets it be undone.
func (s *step) did(name string, message engine.Message) {
	s.tell(name, message)
	s.latest = deed{line: s.Log[len(s.Log)-1]}
}

// didOnce is [step.did] for an order that would work twice, and so must refuse a doubled tap.
func (s *step) didOnce(order any, name string, message engine.Message) error {
	last := s.latest.order
	if err := last.Follow(fmt.Sprint(name, order), s.env.Clock); err != nil {
		return err
	}
	s.did(name, message)
	s.latest.order = last
	return nil
}

// keepUndo notes how to take the step back, if a person did something in it.
func (s *step) keepUndo() {
	was := s.before
	if s.latest.line.ID <= was.latest.line.ID {
		return
	}
	undo := Undo{
		Line: s.latest.line, Status: was.Status, Cancelled: was.Cancelled, Deal: was.Deal, Tables: was.Tables, Moves: was.Moves,
		Entries: len(was.Entrants), Entrants: map[int]Entrant{},
	}
	if was.Clock != s.Clock || was.Status != s.Status {
		undo.Clock = new(was.Clock)
	}
	if !reflect.DeepEqual(was.Settings, s.Settings) {
		undo.Settings = new(was.Settings)
	}
	for i, e := range was.Entrants {
		if i >= len(s.Entrants) || s.Entrants[i] != e {
			undo.Entrants[i] = e
		}
	}
	s.Undos = append(s.Undos[max(len(s.Undos)+1-maxUndos, 0):], undo)
}

func (s *step) undo(action engine.Action) error {
	var seen struct{ ID *int }
	if err := action.Decode(&seen); err != nil {
		return err
	}
	last := len(s.Undos) - 1
	switch {
	case last < 0 && s.Settings.Play == Phones && s.Status != Registering:
		return illegal("tournament.refuse.undo_dealt")
	case last < 0:
		return illegal("tournament.refuse.no_undo")
	case seen.ID != nil && *seen.ID != s.Undos[last].Line.ID:
		return illegal("tournament.refuse.undo_stale")
	}
	if err := s.latest.order.FollowUndo(seen.ID != nil, s.env.Clock); err != nil {
		return err
	}
	undo := s.Undos[last]
	s.Undos = s.Undos[:last]
	s.Status, s.Cancelled, s.Deal, s.Tables = undo.Status, undo.Cancelled, undo.Deal, undo.Tables
	if undo.Settings != nil {
		s.Settings = *undo.Settings
	}
	s.restoreClock(undo.Clock)
	s.restoreEntrants(undo)
	s.restoreMoves(undo.Moves)
	s.tell("undone", engine.Say("tournament.log.undone", "what", undo.Line.Message))
	s.out.Reply = showLine(undo.Line, action.By)
	return nil
}

// restoreClock puts the clock where it would be had the event never happened.
func (s *step) restoreClock(was *Clock) {
	var since time.Duration
	if was != nil {
		if s.Status == Running {
			since = s.Clock.Total - was.Total
		}
		s.Clock = *was
		s.Clock.read = s.env.Clock
	}
	s.Clock.Level = min(s.Clock.Level, len(s.Settings.Levels)) // it may have run into levels that are undone
	s.advance(since)
}

func (s *step) restoreEntrants(undo Undo) {
	entrants := make([]Entrant, undo.Entries)
	copy(entrants, s.Entrants)
	for i, e := range undo.Entrants {
		if now := s.entrant(e.Player); now != nil {
			e.Name, e.Guest = now.Name, now.Guest // a change to the member is not undone
		}
		entrants[i] = e
	}
	s.Entrants = entrants
}

// restoreMoves calls back those who were moved, and brings back the calls that the event ended.
func (s *step) restoreMoves(was []Move) {
	called := s.Moves
	s.Moves = slices.DeleteFunc(slices.Clone(was), func(m Move) bool {
		unmoved := s.before.entrant(m.Player).Position == m.To
		return s.Clock.Total >= m.Until || unmoved && !slices.Contains(called, m) // the host has cleared it since
	})
	for _, e := range s.left() {
		recalled := slices.ContainsFunc(s.Moves, func(m Move) bool { return m.Player == e.Player })
		if now := s.before.entrant(e.Player); e.Table != 0 && !recalled && now.Position != e.Position {
			s.move(e, e.Position, Undone)
		}
	}
}
