// Command parity compares our Go SDK with the peer's, for those who work on the generator.
//
//	parity [-gen BINARY] [-types] [-max N] [-version V] [-keep DIR] [-q] [-anyway] SCHEMA...
//
// It prints a verdict for each schema and the first differences, and exits 1 if there are any.
package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/sdkloom/sdkloom/e2e/internal/gosdk"
	"github.com/sdkloom/sdkloom/e2e/internal/locate"
	"github.com/sdkloom/sdkloom/e2e/internal/peer"
)

var (
	gen     = flag.String("gen", "gen", "the generator to judge")
	typed   = flag.Bool("types", false, "also type-check function bodies, and check the formatting")
	limit   = flag.Int("max", 8, "lines to print of each kind of problem")
	version = flag.String("version", "", "the version to give both generators")
	keep    = flag.String("keep", "", "keep each SDK in `DIR`/SCHEMA/ours, beside a link to the peer's")
	anyway  = flag.Bool("anyway", false, "compare the APIs even where the peer's SDK does not compile")
	quiet   = flag.Bool("q", false, "print nothing for a schema that passes")
)

func main() {
	flag.Parse()
	failed := 0
	for _, schema := range flag.Args() {
		passed, err := judge(schema)
		if err != nil {
			fmt.Fprintln(os.Stderr, "parity:", err)
			os.Exit(2)
		}
		if !passed {
			failed++
		}
	}
	fmt.Printf("%d of %d pass\n", flag.NArg()-failed, flag.NArg())
	os.Exit(min(failed, 1))
}

func judge(schema string) (passed bool, err error) {
	theirs, err := peer.Go(schema, *version)
	if err != nil {
		return false, err
	}
	externals, err := peer.Externals()
	if err != nil {
		return false, err
	}
	name := strings.TrimSuffix(filepath.Base(schema), filepath.Ext(schema))
	out, remove, err := outputFolder(name, theirs)
	if err != nil {
		return false, err
	}
	defer remove()
	tree, err := generate(schema, out)
	if err != nil {
		fmt.Printf("FAIL %s: no SDK\n", name)
		show(strings.Split(strings.TrimSpace(err.Error()), "\n"))
		return false, nil
	}
	var ours *gosdk.Checked
	var lint, differences []string
	if *typed {
		ours = tree.Check(externals...)
		lint = ours.Lint()
	} else {
		ours = tree.Declarations(externals...)
	}
	against := "the peer's does not compile"
	if theirs.Compiles() || *anyway && theirs.API != nil {
		differences = gosdk.Diff(theirs.API, ours.API())
		against = fmt.Sprintf("%d differences in %d symbols", len(differences), len(theirs.API))
	}
	if len(ours.Errors)+len(lint)+len(differences) == 0 {
		if !*quiet {
			fmt.Printf("ok   %s: %s\n", name, against)
		}
		return true, nil
	}
	fmt.Printf("FAIL %s: %d errors, %d lint, %s\n", name, len(ours.Errors), len(lint), against)
	show(ours.Errors)
	show(lint)
	show(differences)
	return false, nil
}

func outputFolder(name string, theirs *peer.Result) (dir string, remove func(), err error) {
	if *keep == "" {
		dir, err = os.MkdirTemp("", "parity")
		return dir, func() { _ = os.RemoveAll(dir) }, err
	}
	dir = filepath.Join(*keep, name)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", nil, err
	}
	link := filepath.Join(dir, "peer")
	_ = os.Remove(link) // Symlink reports what matters.
	return filepath.Join(dir, "ours"), func() {}, os.Symlink(theirs.Dir, link)
}

func generate(schema, out string) (*gosdk.Tree, error) {
	args := []string{"go", schema, "--out", out, "--schemas", locate.External()}
	if *version != "" {
		args = append(args, "--version", *version)
	}
	if output, err := exec.Command(*gen, args...).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w\n%s", err, output)
	}
	return gosdk.Read(out)
}

func show(lines []string) {
	for _, line := range lines[:min(len(lines), *limit)] {
		fmt.Println("    " + line)
	}
}
