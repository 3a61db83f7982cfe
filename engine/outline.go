package engine

// Outlined is a game whose views have large fields that viewers share, or that most
// steps leave alone. Its table then encodes each of those once, and not for every frame.
type Outlined interface {
	Game
	// Outline returns [Game.View] with those fields left nil, and their sections in the order of the fields.
	Outline(viewer Viewer) (view any, sections []Section)
}

// Section is one field of a view.
type Section struct {
	Field string // its name in JSON, which nothing deeper in the view may have
	// For is as much of the viewer as it depends on.
	For Viewer
	// Of is compared with ==, and differs whenever the rest of what it depends on does.
	// A pointer will do, since a game never edits what it points to.
	Of any
	// Value is called with For.
	Value func(Viewer) any
}

// SectionOf returns a [Section] whose value is a function of nothing but of and the viewer.
func SectionOf[T comparable, V any](field string, of T, viewer Viewer, value func(T, Viewer) V) Section {
	return Section{Field: field, For: viewer, Of: of, Value: func(v Viewer) any { return value(of, v) }}
}

// ListSection is [SectionOf] for a slice, which like the rest of a game's state is never edited.
func ListSection[S ~[]E, E, V any](field string, list S, viewer Viewer, value func(S, Viewer) V) Section {
	var of struct {
		first  *E
		length int
	}
	if len(list) > 0 {
		of.first, of.length = &list[0], len(list)
	}
	return Section{Field: field, For: viewer, Of: of, Value: func(v Viewer) any { return value(list, v) }}
}
