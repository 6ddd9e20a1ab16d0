package main

import (
	"github.com/spf13/cobra"

	"github.com/sdkloom/sdkloom/gen/golang"
	"github.com/sdkloom/sdkloom/internal/guard/record"
	"github.com/sdkloom/sdkloom/internal/guard/source"
	"github.com/sdkloom/sdkloom/schema"
)

// addAPIFlag gives "gen go" its --api flag, and returns the step that pins the recorded names.
func addAPIFlag(cmd *cobra.Command) func(*schema.Package, *golang.Flavor) error {
	dir := cmd.Flags().String("api", "", "keep the names of the releases that are recorded in `DIR`")
	return func(pkg *schema.Package, flavor *golang.Flavor) error {
		if !cmd.Flags().Changed("api") {
			return nil
		}
		records, err := openRecords(cmd, *dir)
		if err != nil {
			return err
		}
		warnings, err := source.Pin(records, pkg, flavor)
		if err != nil {
			return reportAPIError(cmd, err)
		}
		return printDiagnostics(cmd, warnings)
	}
}

func openRecords(cmd *cobra.Command, dir string) (*record.Store, error) {
	records, err := record.Open(dir)
	if err == nil && len(records.Versions()) == 0 {
		cmd.PrintErrf("warning: %s holds no record, so it pins no names\n", dir)
	}
	return records, err
}
