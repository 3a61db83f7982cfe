// Package compat_test holds the binary to what the first release answered.
package compat_test

import (
	"testing"

	"cardroom/appliance/testbed"
)

func TestMain(m *testing.M) { testbed.Main(m) }

var must = testbed.Must
