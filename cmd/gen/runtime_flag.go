package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/sdkloom/sdkloom/internal/model"
)

// runtimeFlag refuses a bad version before anything is read.
type runtimeFlag struct{ version *string }

// addRuntimeFlag gives a command --runtime. Fallback says what holds without it.
func addRuntimeFlag(cmd *cobra.Command, version *string, fallback string) {
	cmd.Flags().Var(runtimeFlag{version}, "runtime",
		"work with Pulumi's runtime from version `V` on, down to "+model.OldestRuntime+" (default "+fallback+")")
}

func (f runtimeFlag) String() string { return *f.version }

func (f runtimeFlag) Type() string { return "string" }

func (f runtimeFlag) Set(text string) error {
	if text == "" {
		return errors.New("it needs a version, such as " + model.OldestRuntime)
	}
	runtime, err := model.ParseRuntime(text)
	*f.version = string(runtime)
	return err
}
