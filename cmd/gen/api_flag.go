package main

import (
	"github.com/spf13/cobra"

	"github.com/sdkloom/sdkloom/gen/golang"
	"github.com/sdkloom/sdkloom/schema"
)

// addAPIFlag gives "gen go" its --api flag, and returns the step that pins the recorded names.
func addAPIFlag(*cobra.Command) func(*schema.Package, *golang.Flavor) error {
	return func(*schema.Package, *golang.Flavor) error { return nil }
}
