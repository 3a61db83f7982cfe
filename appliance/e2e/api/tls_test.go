package api_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	mqtt "github.com/eclipse/paho.mqtt.golang"
	"github.com/gorilla/websocket"

	"cardroom/appliance"
	"cardroom/appliance/config"
	"cardroom/appliance/doctor"
	"cardroom/appliance/testbed"
)

// issue writes a certificate and its key, and returns what trusts that one alone.
func issue(t *testing.T, dir string, days int) *tls.Config {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	draft := &x509.Certificate{NotAfter: time.Now().AddDate(0, 0, days), IPAddresses: []net.IP{{127, 0, 0, 1}}}
	certificate, err := x509.CreateCertificate(rand.Reader, draft, draft, key.Public(), key)
	must(t, err)
	secret, err := x509.MarshalPKCS8PrivateKey(key)
	must(t, err)
	public := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})
	must(t, os.WriteFile(filepath.Join(dir, "cert.pem"), append([]byte("\ufeff"), public...), 0o600)) // as Notepad saves it
	must(t, os.WriteFile(filepath.Join(dir, "key.pem"), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: secret}), 0o600))
	trusted := x509.NewCertPool()
	trusted.AppendCertsFromPEM(public)
	return &tls.Config{RootCAs: trusted}
}

func withTLS(dir, https, mqtts string) string {
	return fmt.Sprintf("tls: {cert: %[1]s/cert.pem, key: %[1]s/key.pem}\nhttp: {tls_listen: %q}\nmqtt: {tls_listen: %q}\n", dir, https, mqtts) + threeSeats()
}

func TestTLSServesBesideThePlainPortsAndIsRenewedOnSIGHUP(t *testing.T) {
	dir := t.TempDir()
	trust := issue(t, dir, 90)
	room := testbed.Launch(t, withTLS(dir, "127.0.0.1:0", "127.0.0.1:0"))
	ready := room.Events("ready")[0]
	https, mqtts := fmt.Sprint(ready["https"]), fmt.Sprint(ready["mqtts"])
	room.Configure(withTLS(dir, https, mqtts))
	room.Restart()

	encrypted := mqtt.NewClient(mqtt.NewClientOptions().AddBroker("tls://" + mqtts).SetTLSConfig(trust).SetUsername("seat1").SetPassword(reader))
	settle := func(token mqtt.Token) { token.Wait(); must(t, token.Error()) }
	settle(encrypted.Connect())
	defer encrypted.Disconnect(0)
	settle(encrypted.Publish("cardroom/reader/seat1/card", 1, false, testbed.UID("As")))
	room.Scan("seat2", "QhQd")
	socket, response, err := (&websocket.Dialer{TLSClientConfig: trust}).Dial("wss://"+https+"/ws", nil)
	must(t, err)
	defer response.Body.Close()
	defer socket.Close()

	signIn := func(base string, trust *tls.Config) (secure bool) {
		client := http.Client{Transport: &http.Transport{TLSClientConfig: trust, DisableKeepAlives: true}}
		response, err := client.Post(base+"/admin/session", "application/json", strings.NewReader(`{"key":"`+admin+`"}`))
		must(t, err)
		defer response.Body.Close()
		return response.Cookies()[0].Secure
	}
	expect(t, "Secure cookies with and without TLS", [2]bool{signIn("https://"+https, trust), signIn(room.URL, nil)}, [2]bool{true, false})
	printed, err := room.Command("keys").Output()
	addresses := string(printed)
	must(t, err)
	expect(t, "TLS in "+addresses, strings.Contains(addresses, "https://"+https+"/tv/main") && strings.Contains(addresses, "mqtts://"+mqtts), true)
	expect(t, "QR code", appliance.JoinURL(config.HTTP{Listen: "127.0.0.1:80", TLSListen: "192.0.2.7:443"}), "https://192.0.2.7:443")
	expectFinding(t, diagnose(t, room), "tls", doctor.OK, "good until")

	trust = issue(t, dir, 10)
	report := diagnose(t, room)
	expectFinding(t, report, "tls", doctor.Fault, "another certificate")
	expectFinding(t, report, "tls", doctor.Warning, "expires on")
	must(t, room.Process.Signal(syscall.SIGHUP))
	room.AwaitEvents("config_reloaded", 1)
	signIn("https://"+https, trust)

	issue(t, dir, -1)
	must(t, room.Process.Signal(syscall.SIGHUP))
	room.AwaitEvents("certificate_refused", 1)
	signIn("https://"+https, trust)
	settle(encrypted.Publish("cardroom/reader/seat1/card", 1, false, testbed.UID("Ks")))
	expect(t, "view", felt(room, "main", broadcast), "Ana:AsKs=0.4621 Ben:QhQd=0.5379")

	room.Restart()
	room.AwaitEvents("certificate_expired", 1)
	expectFinding(t, diagnose(t, room), "tls", doctor.Fault, "expired on")
}

func TestBadCertificateFilesAreNamed(t *testing.T) {
	dir := t.TempDir()
	must(t, os.Mkdir(filepath.Join(dir, "old"), 0o700))
	issue(t, dir, 90)
	issue(t, filepath.Join(dir, "old"), -1)
	for _, c := range []struct{ command, files, want string }{
		{"serve", "cert: cert.pem", "room.yaml:2: a TLS port needs both tls.cert and tls.key"},
		{"serve", "cert: cert.pem, key: lost.pem", "tls.key cannot be read: open " + dir + "/lost.pem"},
		{"serve", "cert: cert.pem, key: old/key.pem", "private key does not match"},
		{"check", "cert: room.yaml, key: key.pem", "not a PEM certificate"},
		{"check", "cert: old/cert.pem, key: old/key.pem", "old/cert.pem expired on"},
	} {
		path := filepath.Join(dir, "room.yaml")
		must(t, os.WriteFile(path, []byte("tls: {"+c.files+"}\nmqtt: {tls_listen: '127.0.0.1:0'}\n"), 0o600))
		output, err := exec.Command(testbed.Binary(t), c.command, "--config", path).CombinedOutput()
		if err == nil || !strings.Contains(string(output), c.want) {
			t.Errorf("%s with %s: %v, %s", c.command, c.files, err, output)
		}
	}
}
