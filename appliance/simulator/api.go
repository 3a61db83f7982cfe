package simulator

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
)

// object is a JSON object of strings, numbers and cards, which always encode.
type object map[string]any

func (o object) encode() []byte {
	text, _ := json.Marshal(o)
	return text
}

// apiClient sends the dealer's events over HTTP.
type apiClient struct {
	base, key, table string
	client           *http.Client
}

func newAPIClient(base, key, table string) apiClient {
	// A transport of its own uses no proxy, and leaves no connection behind.
	client := &http.Client{Timeout: answerTimeout, Transport: &http.Transport{DisableKeepAlives: true}}
	return apiClient{strings.TrimRight(base, "/"), key, table, client}
}

// check finds whether the appliance is there, takes the key and has the table.
func (c apiClient) check(ctx context.Context) error {
	status, _, err := c.request(ctx, http.MethodGet, "", "")
	if err == nil && status != http.StatusOK {
		return refusal(fmt.Sprintf("the appliance at %s has no table %q (HTTP %d)", c.base, c.table, status))
	}
	return err
}

// tap sends an event, and returns the game's reason if it has no use for it.
func (c apiClient) tap(ctx context.Context, event string, payload object) (refused string, err error) {
	action := object{"event": event}
	if payload != nil {
		action["payload"] = payload
	}
	_, answer, err := c.request(ctx, http.MethodPost, "/actions", string(action.encode()))
	var reply struct{ Response struct{ Reason string } }
	_ = json.Unmarshal(answer, &reply) // any other answer has no reason
	return reply.Response.Reason, err
}

// request is [apiClient.send] for a path under the table's.
func (c apiClient) request(ctx context.Context, method, path, body string) (status int, answer []byte, err error) {
	return c.send(ctx, method, "/api/tables/"+url.PathEscape(c.table)+path, body)
}

func (c apiClient) send(ctx context.Context, method, path, body string) (status int, answer []byte, err error) {
	request, err := http.NewRequestWithContext(ctx, method, c.base+path, strings.NewReader(body))
	if err != nil {
		return 0, nil, refusal(fmt.Sprintf("%q is not an address like http://127.0.0.1:8080", c.base))
	}
	if c.key != "" {
		request.Header.Set("Authorization", "Bearer "+c.key)
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := c.client.Do(request)
	if err != nil {
		return 0, nil, fmt.Errorf("no appliance answers at %s: %w", c.base, err)
	}
	defer response.Body.Close()
	answer, err = io.ReadAll(response.Body)
	switch status = response.StatusCode; {
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		return status, nil, refusal(fmt.Sprintf("the appliance at %s refused the admin key", c.base))
	case status == http.StatusTooManyRequests || status >= http.StatusInternalServerError:
		return status, nil, fmt.Errorf("the appliance at %s answered %s", c.base, response.Status)
	}
	return status, answer, err
}
