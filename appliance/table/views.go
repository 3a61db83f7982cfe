package table

import (
	"bytes"
	"encoding/json"
	"fmt"

	lru "github.com/hashicorp/golang-lru/v2"

	"cardroom/engine"
)

// maxSections is how many encoded sections a table keeps: one for each of a full table's
// players and screens, with room for those who look on. The longest unused goes first.
const maxSections = 64

// viewEncoder encodes a table's views. It is safe for concurrent use.
type viewEncoder struct {
	sections *lru.Cache[sectionKey, encodedSection]
}

type sectionKey struct {
	field  string
	viewer engine.Viewer
}

type encodedSection struct {
	of   any
	json []byte
}

func newViewEncoder() viewEncoder {
	sections, _ := lru.New[sectionKey, encodedSection](maxSections) // the size is valid
	return viewEncoder{sections}
}

// encode returns the JSON of a game's view, in pieces that other views may share.
func (e viewEncoder) encode(game engine.Game, viewer engine.Viewer) (pieces [][]byte, err error) {
	var view any
	var sections []engine.Section
	if outlined, ok := game.(engine.Outlined); ok {
		view, sections = outlined.Outline(viewer)
	} else {
		view = game.View(viewer)
	}
	rest, err := json.Marshal(view)
	if err != nil {
		return nil, err
	}
	for _, section := range sections {
		value, err := e.section(section)
		if err != nil {
			return nil, err
		}
		// No text can be taken for the gap, since a quote in it is escaped.
		name := `"` + section.Field + `":`
		gap := bytes.Index(rest, []byte(name+"null"))
		if gap < 0 {
			return nil, fmt.Errorf("the outline has no place for %s", section.Field)
		}
		gap += len(name)
		pieces, rest = append(pieces, rest[:gap], value), rest[gap+len("null"):]
	}
	return append(pieces, rest), nil
}

func (e viewEncoder) section(section engine.Section) ([]byte, error) {
	key := sectionKey{section.Field, section.For}
	if known, ok := e.sections.Get(key); ok && known.of == section.Of {
		return known.json, nil
	}
	encoded, err := json.Marshal(section.Value(section.For))
	if err == nil {
		e.sections.Add(key, encodedSection{section.Of, encoded})
	}
	return encoded, err
}
