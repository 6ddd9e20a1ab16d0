package main

import (
	"github.com/spf13/cobra"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard/record"
	"github.com/sdkloom/sdkloom/internal/guard/source"
	"github.com/sdkloom/sdkloom/schema"
)

// guarded holds the flavors that the api commands can list, by language. Each flavor's file adds its own.
var guarded = map[string]source.Flavor{}

func registerGuarded(flavor source.Flavor) { guarded[flavor.Language()] = flavor }

// apiFlag is the --api flag of a command that generates a guarded flavor.
type apiFlag struct {
	cmd    *cobra.Command
	flavor source.Flavor
	dir    string
}

const apiFlagUsage = "keep the names of the releases that are recorded in `DIR`"

func addAPIFlag(cmd *cobra.Command, flavor source.Flavor) *apiFlag {
	f := &apiFlag{cmd: cmd, flavor: flavor}
	cmd.Flags().StringVar(&f.dir, "api", "", apiFlagUsage)
	return f
}

// pins returns the recorded names that the SDK must keep, and none without the flag.
// ImportPath is the value of --import-path, if the command has that flag.
func (f *apiFlag) pins(pkg *schema.Package, importPath string) ([]api.Pin, error) {
	if !f.cmd.Flags().Changed("api") {
		return nil, nil
	}
	records, err := openRecords(f.cmd, f.dir)
	if err != nil {
		return nil, err
	}
	pins, warnings, err := source.Pins(records, f.flavor, pkg, importPath)
	if err != nil {
		return nil, reportAPIError(f.cmd, err)
	}
	return pins, printDiagnostics(f.cmd, warnings)
}

func openRecords(cmd *cobra.Command, dir string) (*record.Store, error) {
	records, err := record.Open(dir)
	if err == nil && len(records.Versions()) == 0 {
		cmd.PrintErrf("warning: %s holds no record, so it pins no names\n", dir)
	}
	return records, err
}
