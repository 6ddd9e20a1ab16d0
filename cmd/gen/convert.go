package main

import (
	"github.com/spf13/cobra"

	"github.com/sdkloom/sdkloom"
)

func init() { register(convertCommand) }

func convertCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "convert SCHEMA",
		Short: "Print a Terraform dump, or any other schema, as a Pulumi schema in JSON",
		Long: `Print a Terraform dump, or any other schema, as a Pulumi package schema in JSON.

What only Terraform knows is kept in "language.terraform" sections, so every
command gives the same output for the result as for the dump.`,
		Example: `  terraform providers schema -json | gen convert - --provider aws > schema.json
  gen convert aws.json --overrides overrides.yaml --only 'aws_batch_*'`,
		Args: arguments("SCHEMA"),
	}
	input := addSchemaFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		name, data, err := readInput(cmd, args[0])
		if err != nil {
			return err
		}
		return printDiagnostics(cmd, sdkloom.Convert(cmd.OutOrStdout(), name, data, input.LoadOptions, input.only))
	}
	return cmd
}
