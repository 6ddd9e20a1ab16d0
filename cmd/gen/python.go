package main

import (
	"github.com/spf13/cobra"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/gen/python"
	"github.com/sdkloom/sdkloom/schema"
)

func init() { register(pythonCommand) }

func pythonCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "python SCHEMA --out DIR",
		Short: "Generate a Pulumi SDK for Python",
		Long: `Generate a Pulumi SDK for Python: a package with the modules and names of
Pulumi's own generator, of which a program loads only what it uses.

Only files that changed are written, and stale ones are removed. The first run in a
folder that Pulumi's generator filled takes over its files and keeps hand-written ones.`,
		Example: `  gen python schema.json --out sdk/python
  gen python schema.json --out sdk/python --version 5.6.0 --check
  gen python schema.json --out sdk/python --overlays overlays/python`,
	}
	var flavor python.Flavor
	generator(cmd, func(*schema.Package) (gen.Flavor, error) { return flavor, nil })
	cmd.Flags().StringVar(&flavor.Overlays, "overlays", "", "lay the hand-written files in `DIR` over the SDK, and export them")
	addRuntimeFlag(cmd, &flavor.Runtime, "the one that Pulumi's generator asks for")
	return cmd
}
