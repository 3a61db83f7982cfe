package config

import (
	"cmp"
	"path/filepath"
)

// TLS names the PEM files of the certificate for both TLS ports.
type TLS struct {
	Cert, Key string // absolute, or empty
}

// Port is an address to listen on, with the key that sets it.
type Port struct {
	Key, Listen string
}

// Ports returns the plain ports, and the TLS ports that are set.
func (c *Config) Ports() []Port {
	ports := []Port{{"http.listen", c.HTTP.Listen}, {"mqtt.listen", c.MQTT.Listen}}
	for _, port := range []Port{{"http.tls_listen", c.HTTP.TLSListen}, {"mqtt.tls_listen", c.MQTT.TLSListen}} {
		if port.Listen != "" {
			ports = append(ports, port)
		}
	}
	return ports
}

// UsesTLS reports whether there is a TLS port.
func (c *Config) UsesTLS() bool { return c.HTTP.TLSListen != "" || c.MQTT.TLSListen != "" }

// checkTLS checks that ports and files come together. The files are not read
// here, since a command such as backup must work without them.
func (f *file) checkTLS(c *Config, from map[string]origin) {
	switch {
	case c.UsesTLS() && (c.TLS.Cert == "" || c.TLS.Key == ""):
		f.faultAt(cmp.Or(from["http.tls_listen"], from["mqtt.tls_listen"]), "a TLS port needs both tls.cert and tls.key, the files of its certificate")
	case !c.UsesTLS() && c.TLS != TLS{}:
		f.warn(cmp.Or(from["tls.cert"], from["tls.key"]), "nothing is encrypted until http.tls_listen or mqtt.tls_listen is set")
	}
}

// resolve makes a path absolute. One from the file is relative to the file.
func (f *file) resolve(path string, from origin) string {
	if from.variable == "" && !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(f.path), path)
	}
	return absolute(path)
}
