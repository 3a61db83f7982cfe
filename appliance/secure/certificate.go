// Package secure serves TLS from certificate files, on a port beside a plain one.
package secure

import (
	"crypto/tls"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"cardroom/appliance/config"
)

// ErrExpired is wrapped by the error of a certificate that is sound but too old.
var ErrExpired = errors.New("expired")

// Read returns the certificate in the files. With [ErrExpired], it returns both.
func Read(files config.TLS) (*tls.Certificate, error) {
	chain, err := config.ReadPEM(files.Cert)
	if err != nil {
		return nil, fmt.Errorf("tls.cert cannot be read: %w", err)
	}
	key, err := config.ReadPEM(files.Key)
	if err != nil {
		return nil, fmt.Errorf("tls.key cannot be read: %w", err)
	}
	pair, err := tls.X509KeyPair(chain, key)
	if err != nil {
		return nil, fmt.Errorf("%s and %s are not a PEM certificate and its unencrypted key: %w", files.Cert, files.Key, err)
	}
	if now, end := time.Now(), pair.Leaf.NotAfter; now.After(end) {
		return &pair, fmt.Errorf("the certificate %s %w on %s, and the box's date is %s",
			files.Cert, ErrExpired, end.Format(time.DateOnly), now.UTC().Format(time.DateOnly))
	}
	return &pair, nil
}

// Certificate is the one that new connections are shown. The zero value has
// none, and it is safe for concurrent use.
type Certificate struct {
	inForce atomic.Pointer[tls.Certificate]
}

// Load puts the files' certificate in force, or keeps the old one and says why.
// An expired one is still better than none: the box's clock may be what is wrong.
func (c *Certificate) Load(files config.TLS) error {
	pair, err := Read(files)
	if err == nil {
		c.inForce.Store(pair)
	} else {
		c.inForce.CompareAndSwap(nil, pair)
	}
	return err
}
