package pages_test

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"cardroom/appliance/pages"
)

func TestAPageTakesTheFirstLanguageThatItHasACatalogueFor(t *testing.T) {
	for _, c := range []struct{ address, chosen, forTVs, browser, want string }{
		{"/", "", "", "", "en"},
		{"/", "", "", "de, fi;q=0.5, sv-FI;q=0.8", "sv"},
		{"/", "", "", "fi;q=0, de", "en"},
		{"/", "", "", "*", "en"},
		{"/", "", "", ";;;q=", "en"},
		{"/", "fi", "", "sv", "fi"},
		{"/", "klingon", "", "sv", "sv"},
		{"/?lang=en", "fi", "", "sv", "en"},
		{"/?lang=SV-fi", "fi", "", "", "sv"},
		{"/?lang=de", "fi", "", "sv", "fi"},
		{"/?lang=%22%3E%3Cscript%3E", "", "", "", "en"},
		{"/play/main", "", "sv", "fi", "fi"},
		{"/tv/main", "", "sv", "fi", "sv"},
		{"/clock/1", "", "sv", "fi", "sv"},
		{"/tv/main", "", "", "fi", "fi"},
		{"/tv/main", "en", "sv", "fi", "en"},
		{"/overlay/main?lang=fi", "en", "sv", "", "fi"},
		{"/admin?lang=fi", "fi", "fi", "fi", "en"},
	} {
		r := httptest.NewRequestWithContext(t.Context(), http.MethodGet, c.address, nil)
		r.Header.Set("Cookie", "cardroom_language="+c.chosen)
		r.Header.Set("Accept-Language", c.browser)
		if got := pages.Language(r, c.forTVs); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
