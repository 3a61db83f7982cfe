package config

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// parser reads one value from the file or the environment.
type parser[T any] func(text string) (T, error)

// narrow lets parse read the full-width letters and digits that East Asian
// keyboards type.
func narrow[T any](parse parser[T]) parser[T] {
	return func(text string) (T, error) { return parse(width.Fold.String(text)) }
}

// between reads a whole number. It is always decimal, so 010 is ten.
func between[T int | int64](least, most T) parser[T] {
	return narrow(func(text string) (T, error) {
		n, err := strconv.ParseInt(strings.ReplaceAll(strings.TrimSuffix(text, ".0"), "_", ""), 10, 64)
		if err != nil || n < int64(least) || n > int64(most) {
			return 0, fmt.Errorf("%.24q is not a whole number from %d to %d", text, least, most)
		}
		return T(n), nil
	})
}

// oneOf reads one of the choices, in any letter case.
func oneOf[T ~string](choices ...T) parser[T] {
	return narrow(func(text string) (T, error) {
		var names []string
		for _, choice := range choices {
			if strings.EqualFold(text, string(choice)) {
				return choice, nil
			}
			if choice != "" {
				names = append(names, string(choice))
			}
		}
		return "", fmt.Errorf("%.24q is not one of %s", text, strings.Join(names, ", "))
	})
}

// verbatim reads any text that passes the check.
func verbatim(check func(string) error) parser[string] {
	return func(text string) (string, error) { return text, check(text) }
}

func parseSwitch(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "y", "on", "1":
		return true, nil
	case "false", "no", "n", "off", "0":
		return false, nil
	}
	return false, fmt.Errorf("%.24q is not true or false", text)
}

// parseListen reads "host:port", ":port" or a bare port.
func parseListen(text string) (string, error) {
	address := text
	if !strings.Contains(address, ":") {
		address = ":" + address
	}
	host, port, splitErr := net.SplitHostPort(address)
	number, portErr := strconv.ParseUint(port, 10, 16)
	if splitErr != nil || portErr != nil || !validHost(host) {
		return "", fmt.Errorf(`%.64q is not an address to listen on: write ":8080" or "127.0.0.1:8080", with a port up to 65535`, text)
	}
	return net.JoinHostPort(host, strconv.FormatUint(number, 10)), nil
}

func validHost(host string) bool {
	if _, err := netip.ParseAddr(host); err != nil && strings.Contains(host, ":") {
		return false
	}
	return !strings.ContainsAny(host, " /") && printable(host)
}

// parsePublicURL drops a final slash, so that a page's path can be appended.
func parsePublicURL(text string) (string, error) {
	if !plainURL(text) {
		return "", errors.New(`write an address such as "http://192.168.1.20:8080", with no query or password`)
	}
	return strings.TrimRight(text, "/"), nil
}

func checkProxyURL(text string) error {
	if !plainURL(text) {
		return errors.New(`write an address such as "http://127.0.0.1:9000/move", with no query or password`)
	}
	return nil
}

// plainURL reports whether text is a web address with no part that could be a secret.
func plainURL(text string) bool {
	u, err := url.Parse(text)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" && u.User == nil && !strings.ContainsAny(text, "?# ")
}

func checkPath(path string) error {
	if strings.HasPrefix(path, "~") || strings.ContainsFunc(path, unicode.IsControl) {
		return fmt.Errorf("%.64q is not a path: write it out, with no ~ or control character", path)
	}
	return nil
}

// checkKey never repeats the key, because errors end up in logs.
func checkKey(key string) error {
	if !printable(key) {
		return errors.New("the key has a character that cannot be printed")
	}
	return nil
}
