package appliance

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"strings"
	"syscall"

	"cardroom/appliance/config"
	"cardroom/appliance/house"
	"cardroom/appliance/secure"
)

// openPorts gives each server one listener, for its plain port and any TLS one.
// The follower that it returns reads the certificate again.
func (a *Appliance) openPorts(cfg *config.Config, log *slog.Logger) (house.Follower, error) {
	var certificate secure.Certificate
	if cfg.UsesTLS() {
		// Readers on the plain port should not stop because a date has passed.
		if err := certificate.Load(cfg.TLS); errors.Is(err, secure.ErrExpired) {
			log.Error("The certificate has expired, so clients will refuse the TLS ports", "event", "certificate_expired", "error", err)
		} else if err != nil {
			return nil, err
		}
	}
	a.ports = map[string]net.Listener{}
	for _, port := range cfg.Ports() {
		if err := a.listen(port); err != nil {
			return nil, err
		}
	}
	server := func(section string) net.Listener {
		listener := a.ports[section+".listen"]
		if second, ok := a.ports[section+".tls_listen"]; ok {
			listener = certificate.Merge(listener, second)
			a.onClose(listener.Close)
		}
		return listener
	}
	a.http, a.mqtt = server("http"), server("mqtt")
	return func(cfg *config.Config) error {
		if !cfg.UsesTLS() {
			return nil
		}
		if err := certificate.Load(cfg.TLS); err != nil { // no reason to refuse the rest of a config
			log.Error("The certificate was refused, and the old one stays in force", "event", "certificate_refused", "error", err)
		}
		return nil
	}, nil
}

func (a *Appliance) listen(port config.Port) error {
	listener, err := net.Listen("tcp", port.Listen)
	if err == nil {
		a.ports[port.Key] = listener
		a.onClose(listener.Close)
		return nil
	}
	fix := "set"
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		fix = "stop the program that has the port, or set"
	case errors.Is(err, syscall.EACCES):
		fix = "ports below 1024 need privileges, so set"
	}
	variable := "CARDROOM_" + strings.ToUpper(strings.ReplaceAll(port.Key, ".", "_"))
	return fmt.Errorf("%w; %s %s (or %s) to another address", err, fix, port.Key, variable)
}

// bound returns the host and port that a key of the config has opened, or "".
func (a *Appliance) bound(key string) string {
	if listener, ok := a.ports[key]; ok {
		return listener.Addr().String()
	}
	return ""
}

func (a *Appliance) joinURL() string {
	return JoinURL(config.HTTP{Listen: a.HTTPAddr(), TLSListen: a.bound("http.tls_listen"), PublicURL: a.house.Config().HTTP.PublicURL})
}
