package web

import (
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"cardroom/appliance/access"
	"cardroom/appliance/throttle"
)

func TestOnlyAnAddressThatKeepsSendingWrongKeysIsSlowed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &Server{options: Options{Log: slog.New(slog.DiscardHandler)}, guesses: throttle.NewLimiter(wrongKeysPerSecond, wrongKeyBurst)}
		guess := func(address string, times int, want time.Duration) {
			t.Helper()
			r, start := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", http.NoBody), time.Now()
			r.RemoteAddr = address
			for range times {
				if err := s.refuseKey(r, access.ErrWrongKey); !errors.Is(err, access.ErrWrongKey) {
					t.Fatalf("error = %v", err)
				}
			}
			if took := time.Since(start); took != want {
				t.Errorf("%d wrong keys from %s took %v, want %v", times, address, took, want)
			}
		}
		guess("127.0.0.1:1", wrongKeyBurst, 0)
		guess("127.0.0.1:2", 1, wrongKeyPause)
		guess("127.0.0.2:1", 1, 0)
	})
}
