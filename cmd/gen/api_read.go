package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/history"
	"github.com/sdkloom/sdkloom/internal/guard/record"
	"github.com/sdkloom/sdkloom/internal/guard/report"
)

func apiListCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "list SOURCE",
		Short: "Print the exported symbols of each package",
		Long:  "Print the exported symbols of each package. Run 'gen api --help' for what a SOURCE can be.",
		Example: `  gen api list schema.json
  gen api list sdk/go
  gen api list github.com/pulumi/pulumi-aws/sdk/v6/go/aws/batch@v6.83.4`,
		Args: arguments("SOURCE"),
	}
	flags := addSourceFlags(cmd, false)
	cmd.Flag("lang").Usage = languagesUsage("go")
	return runAPI(cmd, func(out io.Writer, args []string) error {
		reader, err := flags.readerWithRecords(cmd)
		if err != nil {
			return err
		}
		// Without --lang, a schema prints the same text as its Go SDK.
		if reader.Languages == nil {
			reader.Languages = []string{guard.Go}
		}
		listings, err := reader.List(cmd.Context(), args[0])
		for i, listing := range listings {
			if i > 0 {
				fmt.Fprintln(out)
			}
			if len(listings) > 1 || listing.Language != guard.Go {
				fmt.Fprintf(out, "language %s %s\n\n", guard.LanguageName(listing.Language), listing.ImportPath)
			}
			report.Listing(out, listing)
		}
		return err
	})
}

func apiDiffCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "Print what changed between two releases",
		Long: `Print what was added, removed and changed between two sources, one entry for each cause.
Exit 1 if anything breaks, whatever the versions. Run 'gen api --help' for what a source can be.`,
		Example: `  gen api diff old/schema.json schema.json
  gen api diff latest schema.json --api api --format markdown --exit-zero`,
		Args: arguments("OLD", "NEW"),
	}
	format := addFormatFlag(cmd, "text", "markdown", "json")
	exitZero := cmd.Flags().Bool("exit-zero", false, "exit 0 even if something breaks")
	flags := addSourceFlags(cmd, false)
	return runAPI(cmd, func(out io.Writer, args []string) error {
		if args[0] == "-" && args[1] == "-" {
			return errors.New("only one of OLD and NEW can be standard input")
		}
		reader, err := flags.readerWithRecords(cmd)
		if err != nil {
			return err
		}
		before, after, err := reader.ListPair(cmd.Context(), args[0], args[1])
		if err != nil {
			return err
		}
		comparison := report.Comparison{
			Old:     report.Side{Source: reader.Name(args[0]), Listings: before},
			New:     report.Side{Source: reader.Name(args[1]), Listings: after},
			Changes: api.CompareAll(before, after),
		}
		switch format.value {
		case "json":
			err = comparison.JSON(out)
		case "markdown":
			comparison.Markdown(out)
		default:
			comparison.Text(out)
		}
		if err == nil && report.Breaks(comparison.Changes) && !*exitZero {
			return errFinding
		}
		return err
	})
}

func apiHistoryCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "history --api DIR",
		Short: "Print which release added and removed each symbol",
		Long:  "Print which release added and removed each symbol of a package, as pkg.go.dev lays it out.",
		Example: `  gen api history --api api --package aws/batch
  gen api history --api api --package aws/batch --format html > history.html`,
		Args: arguments(),
	}
	var dir string
	addRecordsFlag(cmd, &dir)
	pkg := cmd.Flags().String("package", "", "the package's relative `PATH`; needed if there are several")
	format := addFormatFlag(cmd, "text", "markdown", "json", "html")
	var languages []string
	addLanguagesFlag(cmd, &languages, "")
	cmd.Flag("lang").Usage = "show the history in `LANGUAGE`: " + guard.NameLanguages(guard.Languages) + " (default the first of these that is recorded)"
	// A script may give every api command the same runtime.
	addRuntimeFlag(cmd, new(string), "")
	cmd.Flags().Lookup("runtime").Usage = "accept a version `V`, as the other commands do; records are shown as they were made"
	return runAPI(cmd, func(out io.Writer, _ []string) error {
		records, err := record.Open(dir)
		if err != nil {
			return err
		}
		found, err := readHistory(records, languages, *pkg)
		if err != nil {
			return err
		}
		switch format.value {
		case "json":
			return report.JSON(out, found)
		case "html":
			return found.HTML(out)
		case "markdown":
			found.Markdown(out)
		default:
			found.Text(out)
		}
		return nil
	})
}

func readHistory(records *record.Store, languages []string, pkg string) (found *history.History, err error) {
	if len(languages) > 1 {
		return nil, errors.New("a history is in one language; give --lang once")
	} else if len(languages) == 0 {
		languages = guard.Languages
	}
	for _, language := range languages {
		if found, err = history.Read(records, language, pkg); !errors.Is(err, history.ErrNotRecorded) {
			break
		}
	}
	return found, err
}
