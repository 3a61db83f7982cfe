package secure

import (
	"crypto/tls"
	"errors"
	"net"
	"sync"
)

// Merge returns a listener that accepts from both ports, with TLS on the second.
// Its address is the plain one's.
func (c *Certificate) Merge(plain, second net.Listener) net.Listener {
	m := &mergedListener{Listener: plain, second: second, arrivals: make(chan arrival), closed: make(chan struct{})}
	go m.forward(plain)
	go m.forward(tls.NewListener(second, &tls.Config{
		MinVersion:     tls.VersionTLS12,
		GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return c.inForce.Load(), nil },
	}))
	return m
}

type mergedListener struct {
	net.Listener
	second   net.Listener
	arrivals chan arrival
	closed   chan struct{}
	closing  sync.Once
}

type arrival struct {
	conn net.Conn
	err  error
}

// forward hands on errors too, and leaves it to the server to pause after one.
func (m *mergedListener) forward(from net.Listener) {
	for {
		conn, err := from.Accept()
		select {
		case m.arrivals <- arrival{conn, err}:
		case <-m.closed:
			if err == nil {
				_ = conn.Close()
			}
			return
		}
	}
}

func (m *mergedListener) Accept() (net.Conn, error) {
	select {
	case a := <-m.arrivals:
		return a.conn, a.err
	case <-m.closed:
		return nil, net.ErrClosed
	}
}

func (m *mergedListener) Close() error {
	m.closing.Do(func() { close(m.closed) })
	return errors.Join(m.Listener.Close(), m.second.Close())
}
