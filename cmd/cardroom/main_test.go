package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// execute runs a command line with these standard streams.
func execute(ctx context.Context, in io.Reader, out, errOut io.Writer, args ...string) error {
	root := rootCommand()
	root.SetArgs(args)
	root.SetIn(in)
	root.SetOut(out)
	root.SetErr(errOut)
	return root.ExecuteContext(ctx)
}

// output runs a command line, and returns what it printed.
func output(t *testing.T, args ...string) (stdout, stderr string, err error) {
	var out, errOut strings.Builder
	err = execute(t.Context(), strings.NewReader(""), &out, &errOut, args...)
	return out.String(), errOut.String(), err
}

// tempFile writes a file that lasts as long as the test, and returns its path.
func tempFile(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
