package proxy

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"cardroom/engine/cards"
	"cardroom/engine/poker"
	"cardroom/engine/poker/bot"
)

// ask has a proxy on loopback play the button's AsKd, heads-up against QhQc.
func ask(t *testing.T, timeout time.Duration, handler http.HandlerFunc) bot.Decision {
	t.Helper()
	hand, err := poker.New(poker.Stakes{SmallBlind: 1, BigBlind: 2}, 200, 200)
	if err != nil {
		t.Fatal(err)
	}
	for position, hole := range []string{"QhQc", "AsKd"} {
		if err := hand.DealHole(position, cards.MustParse(hole)...); err != nil {
			t.Fatal(err)
		}
	}
	server := httptest.NewServer(handler)
	defer server.Close()
	return bot.Play(t.Context(), New(server.URL+"/move", timeout), hand.Sight(1), 1)
}

func says(text string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, text) }
}

func TestTheProxyIsSentItsSeatsViewAndNothingElse(t *testing.T) {
	const want = `POST /move application/json {"version":"proxy-1","view":{` +
		`"position":1,"hole":["As","Kd"],"street":"preflop","board":[],"big_blind":2,"pot":3,"players":[` +
		`{"stack":198,"bet":2,"paid":2,"folded":false,"all_in":false},{"stack":199,"bet":1,"paid":1,"folded":false,"all_in":false}],` +
		`"history":[{"street":"preflop","position":1,"type":"blind","amount":1,"to":1},{"street":"preflop","position":0,"type":"blind","amount":2,"to":2}],` +
		`"options":{"fold":true,"check":false,"call":1,"min_raise_to":4,"max_raise_to":200}},` +
		`"legal_actions":[{"type":"fold"},{"type":"call","amount":1},{"type":"raise","min":4,"max":200}]}`
	sent := make(chan string, 1)
	ask(t, time.Minute, func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		sent <- fmt.Sprintf("%s %s %s %s", r.Method, r.URL, r.Header.Get("Content-Type"), body)
	})
	if got := <-sent; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAnyOtherGameIsNamedWithItsLimit(t *testing.T) {
	sent := make(chan string, 1)
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		sent <- string(body)
	}))
	defer server.Close()
	const rest = `"position":0,"hole":["As","Kd"],"street":"flop","board":["6c","7c","8c"],"second_board":["9d","Td","Jd"],"big_blind":2,`
	for game, names := range map[poker.Game]string{
		{}:                         ``,
		{Limit: poker.FixedLimit}:  `"variant":"holdem","limit":"fixed_limit",`,
		{Variant: poker.ShortDeck}: `"variant":"short_deck","limit":"no_limit",`,
	} {
		hand, err := game.BombPot(2, 4, true, 200, 200).Start()
		err = errors.Join(err, hand.DealHole(0, cards.MustParse("AsKd")...), hand.DealHole(1, cards.MustParse("QhQc")...),
			hand.DealBoard(cards.MustParse("6c7c8c")...), hand.DealBoard(cards.MustParse("9dTdJd")...))
		if err != nil {
			t.Fatal(err)
		}
		bot.Play(t.Context(), New(server.URL, time.Minute), hand.Sight(0), 1)
		if got, want := <-sent, `{"version":"proxy-1","view":{`+names+rest; !strings.HasPrefix(got, want) || strings.Contains(got, "Qh") {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAGoodAnswerIsPlayed(t *testing.T) {
	call, raise := poker.Move{Kind: poker.Call}, poker.Move{Kind: poker.Raise, To: 6}
	for _, test := range []struct {
		answer string
		move   poker.Move
		reason string
	}{
		{`{"type":"raise","to":6,"reason":"Big slick"}`, raise, ": Big slick"},
		{`{"type":"call","amount":1,"to":9}`, call, ""},
		{`{"type":"call","reason":"two\r\nlines\u0000"}`, call, ": two lines"},
		{`{"type":"call","reason":"` + strings.Repeat("é", 999) + `"}`, call, ": " + strings.Repeat("é", 200)},
		{fmt.Sprintf("%*s", maxAnswerBytes, `{"type":"call"}`), call, ""},
	} {
		want := bot.Decision{Move: test.move, Reason: "Chosen by the proxy" + test.reason, Version: "proxy-1"}
		if got := ask(t, time.Minute, says(test.answer)); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func foldsBecause(t *testing.T, got bot.Decision, why string) {
	t.Helper()
	if got.Move.Kind != poker.Fold || !got.Failed || got.Version != "proxy-1" || !strings.Contains(got.Reason, why) {
		t.Errorf("got %+v, want a fold because of %q", got, why)
	}
}

func TestABadAnswerFolds(t *testing.T) {
	for answer, why := range map[string]string{
		``:                                 "is not a move",
		`I call`:                           "is not a move",
		`{"type":"call"} {"type":"fold"}`:  "is not a move",
		`{"type":"raise","to":6.5}`:        "is not a move",
		`{"type":"raise","to":1e30}`:       "is not a move",
		`{}`:                               "illegal move: Unknown move",
		`{"type":"forfeit"}`:               "illegal move: Unknown move",
		`{"type":"check"}`:                 "illegal move: You cannot check",
		`{"type":"raise","to":3}`:          "illegal move: The smallest raise is to 4",
		`{"type":"raise","to":201}`:        "illegal move: You can raise to 200 at most",
		`{"type":"raise","to":-6}`:         "illegal move: A raise must be to a positive number",
		strings.Repeat(" ", 16<<10) + `{}`: "longer than 16384 bytes",
	} {
		foldsBecause(t, ask(t, time.Minute, says(answer)), why)
	}
}

func TestABrokenProxyFolds(t *testing.T) {
	for why, handler := range map[string]http.HandlerFunc{
		"status 500":     func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusInternalServerError) },
		"did not answer": func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		"broke off":      func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "99") },
		"headers exceeded": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Thoughts", strings.Repeat("hm", maxAnswerBytes))
		},
		"longer than": func(w http.ResponseWriter, _ *http.Request) {
			for err := error(nil); err == nil; {
				_, err = fmt.Fprint(w, "and another thing ")
			}
		},
	} {
		foldsBecause(t, ask(t, time.Minute, handler), why)
	}
}

func TestAProxyThatHangsFolds(t *testing.T) {
	for _, begun := range []bool{false, true} {
		foldsBecause(t, ask(t, 30*time.Millisecond, func(w http.ResponseWriter, r *http.Request) {
			_, _ = io.Copy(io.Discard, r.Body) // or the server would not notice the hang-up
			if begun {
				fmt.Fprint(w, `{"type":`)
				w.(http.Flusher).Flush()
			}
			<-r.Context().Done()
		}), "timed out after 30ms")
	}
}

func TestTheCardsGoToNoOtherAddress(t *testing.T) {
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the redirect was followed") }))
	defer other.Close()
	foldsBecause(t, ask(t, time.Minute, http.RedirectHandler(other.URL, http.StatusTemporaryRedirect).ServeHTTP), "status 307")

	// Go never sends a loopback request through HTTP_PROXY, so no request here could show this.
	if New(other.URL, time.Minute).(*policy).transport.Proxy != nil {
		t.Error("the transport may pick a proxy")
	}
}
