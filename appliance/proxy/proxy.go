// Package proxy is the AI_PROXY policy: it asks a program at the technician's
// address for each of a bot's moves.
package proxy

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
	"unicode"

	"cardroom/engine/poker"
	"cardroom/engine/poker/bot"
)

const (
	version = "proxy-1"
	// maxAnswerBytes bounds an answer's headers and, apart from them, its body.
	maxAnswerBytes = 16 << 10
)

type request struct {
	Version      string         `json:"version"`
	View         view           `json:"view"`
	LegalActions []poker.Choice `json:"legal_actions"`
}

// view is a sight that spells out both names of its game, or neither for no-limit
// Hold'em, which is all that a proxy need know of.
type view struct {
	Variant string `json:"variant,omitempty"`
	Limit   string `json:"limit,omitempty"`
	poker.Sight
}

func viewOf(sight poker.Sight) view {
	if sight.Game == (poker.Game{}) {
		return view{Sight: sight}
	}
	return view{sight.Variant.String(), sight.Limit.String(), sight}
}

type answer struct {
	poker.Move
	Reason string `json:"reason"`
}

type policy struct {
	url       string
	timeout   time.Duration
	transport *http.Transport
}

// New returns a policy that posts each turn to url and waits that long for the move.
func New(url string, timeout time.Duration) bot.Policy {
	// The request holds hole cards, so it goes to that address alone: a bare
	// transport follows no redirect and takes no proxy from the environment.
	return &policy{url, timeout, &http.Transport{MaxResponseHeaderBytes: maxAnswerBytes, DisableKeepAlives: true}}
}

func (*policy) Version() string { return version }

func (p *policy) Decide(ctx context.Context, sight poker.Sight, _ uint64) (bot.Decision, error) {
	ctx, cancel := context.WithTimeout(ctx, p.timeout)
	defer cancel()
	body, err := p.post(ctx, request{version, viewOf(sight), sight.Options.Choices()})
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return bot.Decision{}, fmt.Errorf("the proxy timed out after %v", p.timeout)
	}
	if err != nil {
		return bot.Decision{}, err
	}
	return decode(body)
}

func (p *policy) post(ctx context.Context, question request) ([]byte, error) {
	body, err := json.Marshal(question)
	if err != nil {
		return nil, err
	}
	post, err := http.NewRequestWithContext(ctx, http.MethodPost, p.url, bytes.NewReader(body))
	if err != nil {
		return nil, fmt.Errorf("the proxy's address is unusable: %w", err)
	}
	post.Header.Set("Content-Type", "application/json")
	response, err := p.transport.RoundTrip(post)
	if err != nil {
		return nil, fmt.Errorf("the proxy did not answer: %w", err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the proxy answered with status %d", response.StatusCode)
	}
	body, err = io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes+1))
	if err != nil {
		return nil, fmt.Errorf("the proxy's answer broke off: %w", err)
	}
	if len(body) > maxAnswerBytes {
		return nil, fmt.Errorf("the proxy's answer is longer than %d bytes", maxAnswerBytes)
	}
	return body, nil
}

func decode(body []byte) (bot.Decision, error) {
	var a answer
	if err := json.Unmarshal(body, &a); err != nil {
		return bot.Decision{}, fmt.Errorf(`the proxy's answer is not a move such as {"type":"raise","to":6}: %w`, err)
	}
	if a.Kind != poker.Raise {
		a.To = 0
	}
	reason := "Chosen by the proxy"
	if words := strings.FieldsFunc(a.Reason, func(r rune) bool { return !unicode.IsGraphic(r) }); len(words) > 0 {
		reason += fmt.Sprintf(": %.200s", strings.Join(words, " "))
	}
	return bot.Decision{Move: a.Move, Reason: reason}, nil
}
