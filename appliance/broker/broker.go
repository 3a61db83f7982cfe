// Package broker is the MQTT server that the readers talk to. It knows topics
// but not payloads, and is the only package that imports mochi.
//
// It does not route messages between clients: what a device publishes goes to the
// Receiver and is never forwarded, retained or logged. The only message that a client
// can receive is its own device's feedback. No session outlives its connection.
package broker

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"sync"
	"time"

	mqtt "github.com/mochi-mqtt/server/v2"
	"github.com/mochi-mqtt/server/v2/packets"
	"golang.org/x/time/rate"
)

// Options are what a broker needs. Only Log and Reached may be nil.
type Options struct {
	Listener net.Listener                  // closed by Close
	Admit    func(device, key string) bool // judges a user name and password
	Receiver Receiver
	Log      *slog.Logger // gets every warning, so it should thin repeats
	// Reached is told which of the box's addresses each admitted client dialled.
	Reached func(device string, at net.Addr)
}

// A Broker serves readers until it is closed.
type Broker struct {
	options  Options
	server   *mqtt.Server
	pace     *rate.Limiter
	roster   *roster
	presence sync.Mutex // keeps the calls of Receiver.Connected in order

	open    context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup
	closing sync.Once
}

// Start serves MQTT 3.1.1 and 5 on the listener.
func Start(o Options) (*Broker, error) {
	if o.Listener == nil || o.Admit == nil || o.Receiver == nil {
		return nil, errors.New("the broker needs a Listener, an Admit function and a Receiver")
	}
	if o.Log == nil {
		o.Log = slog.New(slog.DiscardHandler)
	}
	b := &Broker{
		options: o,
		server:  newServer(),
		pace:    rate.NewLimiter(packetsPerSecond, packetBurst),
		roster:  &roster{pending: map[*link]bool{}, devices: map[string][]*link{}},
	}
	if err := b.server.AddHook(&hook{Broker: b}, nil); err != nil {
		return nil, fmt.Errorf("start the broker: %w", err)
	}
	b.open, b.cancel = context.WithCancel(context.Background())
	b.running.Go(b.accept)
	return b, nil
}

// newServer sets mochi up. Its Serve is never called: that only adds listeners,
// $SYS topics and sweeps for stored state, which would wake an idle box each second.
func newServer() *mqtt.Server {
	c := mqtt.NewDefaultServerCapabilities()
	c.MaximumPacketSize = maxPacketBytes
	c.MaximumClientWritesPending = maxFeedback
	c.ReceiveMaximum = maxUnreleased
	c.TopicAliasMaximum = 0 // mochi checks access before it resolves an alias
	c.Compatibilities.NoInheritedPropertiesOnAck = true
	return mqtt.New(&mqtt.Options{
		Capabilities:             c,
		ClientNetReadBufferSize:  bufferBytes,
		ClientNetWriteBufferSize: bufferBytes,
		InlineClient:             true,
		Logger:                   slog.New(slog.DiscardHandler), // it logs whole packets, with cards and keys
	})
}

// Close drops every client and returns within a second. Unless it returns an
// error, the receiver has had its last call. Closing again does nothing.
func (b *Broker) Close() (err error) {
	b.closing.Do(func() {
		b.cancel()
		_ = b.options.Listener.Close() // its owner may have closed it already
		done := make(chan struct{})
		go func() {
			b.running.Wait()
			close(done)
		}()
		select {
		case <-done:
		case <-time.After(closeTimeout):
			err = errors.New("the broker closed while a reader's message was still being stored")
		}
	})
	return err
}

// DropAll hangs up on every client, even one that is being admitted, so that
// each must show its key again.
func (b *Broker) DropAll() { b.roster.dropAll() }

// accept outlasts errors such as running out of file descriptors.
func (b *Broker) accept() {
	for serial := uint64(0); b.open.Err() == nil; serial++ {
		conn, err := b.options.Listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil {
			b.options.Log.Warn("mqtt: could not accept a connection; trying again", "error", err)
			time.Sleep(acceptPause)
			continue
		}
		l := newLink(conn, serial)
		b.roster.arrive(l)
		b.running.Go(func() { b.serve(l) })
	}
}

// serve runs one connection until it ends or the broker closes.
func (b *Broker) serve(l *link) {
	defer context.AfterFunc(b.open, l.drop)()
	// mochi panics on some malformed packets, such as a SUBSCRIBE cut short.
	err := recovered(func() error { return b.server.EstablishConnection("readers", l) })
	b.explain(l, err)
	l.drop()
	if l.device != "" { // mochi forgets a client only on its usual way out
		b.server.UnsubscribeClient(l.client)
		b.server.Clients.Delete(l.client.ID)
	}
	b.leave(l)
}

// explain says why a connection ended, unless that is ordinary or already logged.
func (b *Broker) explain(l *link, err error) {
	warn := func(message string, args ...any) {
		b.options.Log.Warn(message, append([]any{"device", l.device, "address", l.address()}, args...)...)
	}
	_, network := errors.AsType[*net.OpError](err)
	switch {
	case l.stalled.Load():
		warn("mqtt: dropped a client that stopped reading")
	case errors.Is(err, os.ErrDeadlineExceeded) && l.device == "":
		warn("mqtt: dropped a socket that sent no CONNECT", "within", connectTimeout)
	case errors.Is(err, os.ErrDeadlineExceeded):
		warn("mqtt: dropped a client that missed its keepalive", "keepalive", l.keepalive)
	case errors.Is(err, packets.ErrPacketTooLarge):
		warn("mqtt: dropped a client that sent an oversized packet", "limit_bytes", maxPacketBytes)
		if l.device != "" {
			l.dropFor(packets.ErrPacketTooLarge)
		}
	case err == nil, network, errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF),
		errors.Is(err, packets.ErrRejectPacket), errors.Is(err, packets.CodeDisconnectWillMessage):
	default:
		warn("mqtt: dropped a client that broke the protocol", "error", clip(err.Error()))
	}
}
