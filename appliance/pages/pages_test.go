package pages_test

import (
	"strings"
	"testing"

	"cardroom/appliance/pages"
	"cardroom/engine"
)

func TestWhatGoesIntoADocumentStaysText(t *testing.T) {
	const hostile, escaped = `"><script>%s`, `&#34;&gt;&lt;script&gt;%s`
	for document, times := range map[string]int{
		string(pages.Refusal(engine.Plain("%s", hostile), hostile)):                          3,
		string(pages.HTML(engine.Page{Name: hostile, Title: hostile, Class: hostile}, "sv")): 4,
	} {
		if strings.Count(document, escaped) != times || strings.Contains(document, "<script>") || strings.Contains(document, "%!") {
			t.Errorf("want the text %d times, escaped, in:\n%s", times, document)
		}
	}
}
