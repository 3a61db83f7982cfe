// Package build says which Cardroom this is.
package build

import (
	"fmt"
	"runtime/debug"
)

// Release is set by the linker in a release build.
var Release = "dev"

// Version returns the release and, if Go recorded it, the commit, such as "dev+1a2b3c4d5e6f".
func Version() string {
	settings := map[string]string{}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, s := range info.Settings {
			settings[s.Key] = s.Value
		}
	}
	switch commit := settings["vcs.revision"]; {
	case Release != "dev" || commit == "":
		return Release
	case settings["vcs.modified"] == "true":
		return fmt.Sprintf("dev+%.12s.modified", commit)
	default:
		return fmt.Sprintf("dev+%.12s", commit)
	}
}
