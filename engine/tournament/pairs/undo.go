package pairs

import (
	"cardroom/engine"
	"cardroom/engine/pidro/match"
	"cardroom/engine/seating"
)

const maxUndos = 50

// Undo is what an event changed, as it was before.
type Undo struct {
	Line     seating.Line[struct{}] `json:"line"`
	Progress Progress               `json:"progress"`
	Pairs    patch[Pair]            `json:"pairs"`
	Matches  patch[Match]           `json:"matches"`
}

// patch turns a list back into what it was. It holds only what differed, since a snapshot has many.
type patch[T comparable] struct {
	Len int       `json:"len"`
	Was map[int]T `json:"was,omitempty"`
}

func patchOf[T comparable](was, now []T) patch[T] {
	p := patch[T]{Len: len(was), Was: map[int]T{}}
	for i, item := range was {
		if i >= len(now) || now[i] != item {
			p.Was[i] = item
		}
	}
	return p
}

func (p patch[T]) apply(now []T) []T {
	was := make([]T, p.Len)
	copy(was, now)
	for i, item := range p.Was {
		was[i] = item
	}
	return was
}

func (p patch[T]) mapped(change func(T) T) patch[T] {
	changed := patch[T]{Len: p.Len, Was: map[int]T{}}
	for i, item := range p.Was {
		changed.Was[i] = change(item)
	}
	return changed
}

// keepUndo notes how to take the step back, if a person did something in it.
func (s *step) keepUndo() {
	if was := s.before; s.deed != nil {
		undo := Undo{Line: *s.deed, Progress: was.Progress, Pairs: patchOf(was.Pairs, s.Pairs), Matches: patchOf(was.Matches, s.Matches)}
		s.Undos = append(s.Undos[max(len(s.Undos)+1-maxUndos, 0):], undo)
	}
}

// matchesAfterUndo keeps what the tables have reported since the event. It fails
// if that cannot be done, because the undo takes back a draw that is being played.
func (t *Tournament) matchesAfterUndo() (matches []Match, ok bool) {
	matches = t.Undos[len(t.Undos)-1].Matches.apply(t.Matches)
	for i, m := range t.Matches {
		if i < len(matches) && matches[i].Pairs == m.Pairs {
			matches[i].Reported = m.Reported
		} else if m.Reported.Begun {
			return nil, false
		}
	}
	return matches, true
}

func (s *step) undo(action engine.Action) error {
	var seen struct{ ID *int }
	if err := action.Decode(&seen); err != nil {
		return err
	}
	if len(s.Undos) == 0 {
		return illegal("tournament.refuse.no_undo")
	}
	undo := s.Undos[len(s.Undos)-1]
	matches, ok := s.matchesAfterUndo()
	switch {
	case seen.ID != nil && *seen.ID != undo.Line.ID:
		return illegal("tournament.refuse.undo_stale")
	case !ok:
		return refused("Play has begun in round %d, so its draw cannot be undone: correct the result instead", s.round())
	}
	if err := s.lastOrder.FollowUndo(seen.ID != nil, s.env.Clock); err != nil {
		return err
	}
	s.Progress, s.Pairs, s.Matches, s.Undos = undo.Progress, undo.Pairs.apply(s.Pairs), matches, s.Undos[:len(s.Undos)-1]
	for i, m := range s.present() {
		// A game whose table has closed starts again at the next one.
		if s.inPlay() && !m.Reported.Won && s.tableOf(m) == nil {
			s.present()[i].Reported = match.Report{}
		}
	}
	s.tell("undone", engine.Say("tournament.log.undone", "what", undo.Line.Message))
	s.out.Reply = showLine(undo.Line, action.By)
	return nil
}
