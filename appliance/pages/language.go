package pages

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"cardroom/engine"
)

// choiceCookie holds the language that was picked on a device. static/parts/language.js sets it.
const choiceCookie = "cardroom_language"

// Language returns the code of the language in which to show a request's page: that
// of ?lang=, or else the device's choice, the room's language for a TV, or the
// browser's. forTVs may be empty. The admin page and the demo's are always in English.
func Language(r *http.Request, forTVs string) string {
	switch first, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/"); {
	case first == "admin", first == "demo":
		return engine.English
	case !slices.Contains([]string{"tv", "clock", "overlay", "pair"}, first) && r.URL.Path != "/league/tv":
		forTVs = ""
	}
	var chosen string
	if cookie, err := r.Cookie(choiceCookie); err == nil {
		chosen = firstKnown(cookie.Value)
	}
	return cmp.Or(Asked(r), chosen, forTVs, firstKnown(r.Header.Get("Accept-Language")), engine.English)
}

// Asked returns the code of the language in a request's ?lang=, or "" if it has none
// with a catalogue. The API goes by this alone, so no browser's settings change what
// a program is told.
func Asked(r *http.Request) string { return firstKnown(r.URL.Query().Get("lang")) }

// firstKnown returns the most wanted language that has a catalogue, of a list such
// as "de, sv-FI;q=0.8", or "" if none has.
func firstKnown(list string) string {
	wanted, _, _ := language.ParseAcceptLanguage(list) // a malformed list asks for nothing
	for _, tag := range wanted {
		if base, sure := tag.Base(); sure == language.Exact && engine.Catalogues()[base.String()] != nil {
			return base.String()
		}
	}
	return ""
}
