package doctor

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"syscall"
	"time"

	"cardroom/appliance/bridge"
	"cardroom/appliance/house"
	"cardroom/appliance/readers"
	"cardroom/appliance/secure"
)

const (
	// answerTimeout is how long the appliance has for each answer.
	answerTimeout = 3 * time.Second
	// renewAhead is how long before its end a certificate draws a warning.
	renewAhead = 30 * 24 * time.Hour
)

// status is the part of GET /admin/status that the doctor reads.
type status struct {
	Tables      []struct{ ID, Game, Stopped string }
	Devices     []readers.Device
	WrongKeys   []readers.WrongKey `json:"wrong_keys"`
	Missing     []antenna          `json:"missing_antennas"`
	UnknownUIDs []json.RawMessage  `json:"unknown_uids"`
	Unassigned  []json.RawMessage  `json:"unassigned_antennas"`
	Config      house.Report
	Bridge      *bridge.Status
}

type antenna struct {
	Device string `json:"device_id"`
	Pair   int    `json:"pair_id"`
}

func (e *examination) ports() {
	if e.Running == nil {
		e.freePorts()
		return
	}
	address := e.Running.Dial["http.listen"]
	var answer status
	switch code, err := e.get("/admin/status", e.Running.Keys.Admin, &answer); {
	case code == http.StatusUnauthorized:
		e.fault("If keys.admin has changed, "+reload, "What answers at %s refuses this appliance's admin key", address)
	case err != nil || code != http.StatusOK || answer.Tables == nil:
		e.fault("If http.listen has changed or the appliance hangs, "+restart, "The appliance is running, but does not answer at %s", address)
	default:
		e.status = &answer
		e.ok("The appliance is running, and answers at %s", address)
		for _, change := range answer.Config.NeedsRestart {
			e.warn("When no hand is in play, "+restart, "%s", change)
		}
	}
}

func (e *examination) freePorts() {
	var free []string
	for _, port := range e.Config.Ports() {
		listener, err := net.Listen("tcp", port.Listen)
		switch {
		case err == nil:
			_ = listener.Close()
			free = append(free, port.Listen)
		case errors.Is(err, syscall.EADDRINUSE):
			e.fault(`Stop the program that "sudo ss -ltnp" names, or change `+port.Key+
				". If that is cardroom itself, it is standing by for a fault below",
				"The appliance is not serving, and the port of %s (%s) is in use", port.Key, port.Listen)
		default:
			e.fault("Set "+port.Key+" to an address of this box, with a port from 1024 up", "%s cannot be opened: %v", port.Key, err)
		}
	}
	e.okIfNothingFound("The appliance is stopped, and its ports are free: %s", firstFew(free))
}

// get asks the running appliance, and decodes its answer whatever the status.
func (e *examination) get(path, key string, into any) (code int, err error) {
	request, err := http.NewRequestWithContext(e.ctx, http.MethodGet, "http://"+e.Running.Dial["http.listen"]+path, nil)
	if err != nil {
		return 0, err
	}
	if key != "" {
		request.Header.Set("Authorization", "Bearer "+key)
	}
	// A transport of its own uses no proxy, and leaves no connection behind.
	client := &http.Client{
		Timeout: answerTimeout, Transport: &http.Transport{DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	response, err := client.Do(request)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	return response.StatusCode, json.NewDecoder(response.Body).Decode(into)
}

func (e *examination) certificate() {
	if !e.Config.UsesTLS() {
		e.skip("TLS is off, so keep the readers on a network of their own")
		return
	}
	const renew = "Put a current certificate and its key in the files of tls.cert and tls.key, readable by the appliance's user, and " + reload
	pair, err := secure.Read(e.Config.TLS)
	if err != nil {
		e.fault(renew, "%v", err)
		return
	}
	end := pair.Leaf.NotAfter
	if time.Until(end) < renewAhead {
		e.warn(renew, "The certificate expires on %s", end.Format(time.DateOnly))
	}
	for _, port := range e.Config.Ports() {
		if e.Running == nil || !strings.HasSuffix(port.Key, "tls_listen") {
			continue
		}
		if err := e.shows(e.Running.Dial[port.Key], pair); err != nil {
			e.fault("If the files are new, "+reload+". If the port is, "+restart, "%s: %v", port.Key, err)
		}
	}
	e.okIfNothingFound("The certificate is good until %s", end.Format(time.DateOnly))
}

// shows returns nil if a TLS port presents the very certificate of the files.
func (e *examination) shows(address string, pair *tls.Certificate) error {
	ctx, cancel := context.WithTimeout(e.ctx, answerTimeout)
	defer cancel()
	dialer := tls.Dialer{Config: &tls.Config{InsecureSkipVerify: true}} // it is compared below, and nothing is sent
	conn, err := dialer.DialContext(ctx, "tcp", address)
	if err != nil {
		return fmt.Errorf("no TLS handshake at %s: %w", address, err)
	}
	defer conn.Close()
	if !bytes.Equal(conn.(*tls.Conn).ConnectionState().PeerCertificates[0].Raw, pair.Certificate[0]) {
		return fmt.Errorf("%s shows another certificate than that of tls.cert", address)
	}
	return nil
}
