package table

import (
	"maps"

	"cardroom/engine"
	"cardroom/engine/dealing"
)

// Pages returns those of its game's pages that the table has at present.
func (t *Table) Pages() map[string]engine.Page {
	pages := maps.Clone(t.Kind().Pages)
	maps.DeleteFunc(pages, func(_ string, page engine.Page) bool {
		return page.RealCards && !Ask(t, dealing.Followed.Reads).RealCards
	})
	return pages
}

// HasPage reports whether the table has a screen such as "dealer".
func (t *Table) HasPage(name string) bool { return t.Pages()[name] != engine.Page{} }
