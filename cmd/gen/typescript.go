package main

import (
	"github.com/spf13/cobra"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/gen/typescript"
	"github.com/sdkloom/sdkloom/schema"
)

func init() { register(typescriptCommand) }

func typescriptCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "typescript SCHEMA --out DIR",
		Short: "Generate a Pulumi SDK for TypeScript and JavaScript",
		Long: `Generate a Pulumi SDK for Node.js: an npm package with the modules and exports of
Pulumi's own generator.

Only files that changed are written, and stale ones are removed. The first run in a
folder that Pulumi's generator filled takes over its files and keeps hand-written ones.`,
		Example: `  gen typescript schema.json --out sdk/nodejs
  gen typescript schema.json --out sdk/nodejs --version 5.6.0 --check
  gen typescript schema.json --out sdk/nodejs --overlays overlays/nodejs`,
	}
	var flavor typescript.Flavor
	generator(cmd, func(*schema.Package) (gen.Flavor, error) { return flavor, nil })
	cmd.Flags().StringVar(&flavor.Overlays, "overlays", "", "lay the hand-written files in `DIR` over the SDK, and export them")
	addRuntimeFlag(cmd, &flavor.Runtime, "the one that Pulumi's generator asks for")
	return cmd
}
