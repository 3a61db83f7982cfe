package bridge

import (
	"context"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"time"

	mqtt "github.com/eclipse/paho.mqtt.golang"
	"github.com/eclipse/paho.mqtt.golang/packets"

	"cardroom/appliance/config"
)

const (
	// patience is how long the broker has for each answer, and farewell for the last.
	patience, farewell = 5 * time.Second, time.Second
	atLeastOnce        = 1
	mqtt311            = 4
)

var (
	errSlow  = fmt.Errorf("it takes over %v to answer", patience)
	errLost  = errors.New("it closed the connection")
	errBadCA = errors.New("bridge.ca cannot be used")
)

// link is one connection to the broker.
type link struct {
	client mqtt.Client
	status string // the topic
}

// boxID names the box by its prefix, in the few characters that brokers and Home Assistant accept.
func boxID(prefix string) string { return fmt.Sprintf("cardroom%.6x", sha256.Sum256([]byte(prefix))) }

func dial(ctx context.Context, settings config.Bridge) (*link, error) {
	trust, err := trusting(settings.CA)
	if err != nil {
		return nil, err
	}
	l := &link{status: settings.Prefix + "/status"}
	l.client = mqtt.NewClient(mqtt.NewClientOptions().AddBroker(settings.URL).SetClientID(boxID(settings.Prefix)).
		SetUsername(settings.Username).SetPassword(settings.Password).SetTLSConfig(trust).SetProtocolVersion(mqtt311).
		SetWill(l.status, "offline", atLeastOnce, true).
		SetAutoReconnect(false).SetConnectTimeout(patience).SetWriteTimeout(patience))
	if err = await(ctx, l.client.Connect()); err == nil {
		err = l.publish(ctx, l.status, true, []byte("online"))
	}
	if err != nil {
		l.client.Disconnect(0)
		return nil, err
	}
	return l, nil
}

func trusting(file string) (*tls.Config, error) {
	trust := &tls.Config{MinVersion: tls.VersionTLS12}
	if file == "" {
		return trust, nil
	}
	pem, err := config.ReadPEM(file)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errBadCA, err)
	}
	if trust.RootCAs = x509.NewCertPool(); !trust.RootCAs.AppendCertsFromPEM(pem) {
		return nil, fmt.Errorf("%w: %s has no PEM certificate", errBadCA, file)
	}
	return trust, nil
}

// publish returns once the broker has acknowledged the message.
func (l *link) publish(ctx context.Context, topic string, retain bool, payload []byte) error {
	return await(ctx, l.client.Publish(topic, atLeastOnce, retain, payload))
}

// close says "offline" itself, since a broker drops the will of a client that says goodbye.
func (l *link) close() {
	l.client.Publish(l.status, atLeastOnce, true, "offline").WaitTimeout(farewell)
	l.client.Disconnect(uint(farewell.Milliseconds()))
}

func await(ctx context.Context, token mqtt.Token) error {
	ctx, cancel := context.WithTimeoutCause(ctx, patience, errSlow)
	defer cancel()
	select {
	case <-token.Done():
		return token.Error()
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// explain words why a connection failed, and what to do about it.
func explain(err error) (fault, fix string) {
	var timeout net.Error
	switch {
	case errors.Is(err, packets.ErrorRefusedNotAuthorised), errors.Is(err, packets.ErrorRefusedBadUsernameOrPassword):
		return "it refuses the user name or the password", "Correct bridge.username and bridge.password"
	case errors.Is(err, errBadCA), errors.As(err, new(*tls.CertificateVerificationError)):
		return err.Error(), "Have bridge.url name the host on the broker's certificate, and bridge.ca the file of its authority"
	case errors.As(err, new(*net.DNSError)):
		return "its name is not known on this network", "Correct bridge.url, or give the broker's IP address"
	case errors.Is(err, errSlow), errors.As(err, &timeout) && timeout.Timeout():
		return errSlow.Error(), "See that the broker is running and not overloaded, and that bridge.url is its address"
	case errors.Is(err, errLost):
		return err.Error(), "See the broker's log, and that no other box has the same bridge.prefix"
	}
	return err.Error(), "Start the broker, or correct bridge.url"
}
