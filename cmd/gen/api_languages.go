package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/outline"
	"github.com/sdkloom/sdkloom/internal/text/suggest"
)

func init() {
	registerGuarded(outline.DotNet)
	registerGuarded(outline.Java)
}

// languagesFlag is --lang. It is nil until the flag is given.
type languagesFlag struct{ chosen *[]string }

// addLanguagesFlag gives a command --lang. Fallback says what holds without it.
func addLanguagesFlag(cmd *cobra.Command, chosen *[]string, fallback string) {
	cmd.Flags().Var(languagesFlag{chosen}, "lang", languagesUsage(fallback))
}

func languagesUsage(fallback string) string {
	return "cover `LANGUAGE`: " + guard.NameLanguages(guard.Languages) + "; repeatable (default " + fallback + ")"
}

func (f languagesFlag) String() string { return "" }

func (f languagesFlag) Type() string { return "string" }

func (f languagesFlag) Set(text string) error {
	known := strings.Split(guard.NameLanguages(guard.Languages), ", ")
	for name := range strings.SplitSeq(text, ",") {
		if name = strings.TrimSpace(name); !slices.Contains(known, name) {
			return fmt.Errorf("it must be one of %s%s", strings.Join(known, ", "), suggest.Hint(name, known))
		}
		*f.chosen = append(*f.chosen, guard.LanguageNamed(name))
	}
	return nil
}
