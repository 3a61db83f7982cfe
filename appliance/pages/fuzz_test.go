package pages_test

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"cardroom/appliance/pages"
	"cardroom/engine"
)

// FuzzLanguage holds that whatever a browser asks for, its page has a catalogue.
func FuzzLanguage(f *testing.F) {
	f.Add("lang=sv-FI", "cardroom_language=fi", "de, fi;q=0.5, *")
	f.Add("", "", "sv-Latn-FI-u-co-trad;q=0.8,en")
	f.Fuzz(func(t *testing.T, query, cookie, accepted string) {
		request := httptest.NewRequest(http.MethodGet, "/", nil)
		request.URL.RawQuery, request.Header = query, http.Header{"Cookie": {cookie}, "Accept-Language": {accepted}}
		if code := pages.Language(request, ""); engine.Catalogues()[code] == nil {
			t.Errorf("it chose %q", code)
		}
	})
}
