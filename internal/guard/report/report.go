// Package report prints listings and changes.
package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"go/token"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/typetext"
)

// Listing prints each package's symbols, with the members of a type under it. It prints nothing
// that Go source does not hold, so a schema and its SDK give the same text.
func Listing(out io.Writer, listing *api.Listing) {
	packages := slices.SortedFunc(slices.Values(Documented(listing)), func(a, b *api.Package) int { return cmp.Compare(a.Path, b.Path) })
	for i, pkg := range packages {
		if i > 0 {
			fmt.Fprintln(out)
		}
		fmt.Fprintf(out, "package %s (%s)\n", pkg.Path, pkg.Name)
		if listing.Language != guard.Go {
			printOtherSymbols(out, listing, pkg)
			continue
		}
		for _, qualifier := range slices.Sorted(maps.Keys(pkg.Imports)) {
			fmt.Fprintf(out, "  import %s %q\n", qualifier, pkg.Imports[qualifier])
		}
		for _, symbol := range slices.SortedFunc(slices.Values(pkg.Symbols), compareSymbols) {
			switch {
			case symbol.Name == typetext.Unexported:
			case symbol.Owner == "":
				fmt.Fprintln(out, "  "+symbol.String())
			default:
				fmt.Fprintln(out, "    "+symbol.String())
			}
		}
	}
}

// Documented returns the packages of a listing without what Go programs can use but not name:
// internal packages, and unexported types, constants and methods.
func Documented(listing *api.Listing) (packages []*api.Package) {
	if listing.Language != guard.Go {
		return listing.Packages
	}
	for _, pkg := range listing.Packages {
		if strings.Contains("/"+pkg.Path+"/", "/internal/") {
			continue
		}
		isHidden := func(s api.Symbol) bool {
			isUnexported := s.Owner != "" && !token.IsExported(s.Owner) || s.Kind != api.Embedded && !token.IsExported(s.Name)
			return s.Implied && s.Owner == "" || isUnexported && s.Name != typetext.Unexported
		}
		if slices.ContainsFunc(pkg.Symbols, isHidden) {
			pkg = &api.Package{Path: pkg.Path, Name: pkg.Name, Imports: pkg.Imports, Symbols: slices.DeleteFunc(slices.Clone(pkg.Symbols), isHidden)}
		}
		packages = append(packages, pkg)
	}
	return packages
}

// printOtherSymbols prints a package of a language other than Go, where methods have their parameters under them too.
func printOtherSymbols(out io.Writer, listing *api.Listing, pkg *api.Package) {
	byOwner := map[string][]*api.Symbol{}
	for i := range pkg.Symbols {
		byOwner[pkg.Symbols[i].Owner] = append(byOwner[pkg.Symbols[i].Owner], &pkg.Symbols[i])
	}
	var printMembers func(owner, indent string)
	printMembers = func(owner, indent string) {
		members := byOwner[owner]
		slices.SortFunc(members, func(a, b *api.Symbol) int {
			return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(position(a), position(b)), cmp.Compare(a.Name, b.Name))
		})
		for _, symbol := range members {
			fmt.Fprintln(out, indent+listing.Declaration(symbol))
			printMembers(guard.SymbolName{Owner: owner, Name: symbol.Name}.String(), indent+"  ")
		}
	}
	printMembers("", "  ")
}

// position is 0 for all but a positional parameter.
func position(symbol *api.Symbol) (at int) {
	if symbol.Kind == api.Field {
		at, _ = strconv.Atoi(symbol.Value)
	}
	return at
}

// compareSymbols orders constants, variables, functions and then types, each type with its members.
func compareSymbols(a, b api.Symbol) int {
	aKind, aName := topLevel(&a)
	bKind, bName := topLevel(&b)
	return cmp.Or(cmp.Compare(aKind, bKind), strings.Compare(aName, bName), cmp.Compare(a.Kind, b.Kind), strings.Compare(a.Name, b.Name))
}

// topLevel returns a member's type, and any other symbol itself.
func topLevel(symbol *api.Symbol) (kind api.Kind, name string) {
	if symbol.Owner != "" {
		return api.Type, symbol.Owner
	}
	return symbol.Kind, symbol.Name
}

// JSON prints a value in the style of all "--format json" output.
func JSON(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// Code returns text as a Markdown code span.
func Code(text string) string {
	fence := "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	if len(fence) > 1 {
		text = " " + text + " "
	}
	return fence + text + fence
}

// Count returns "1 thing" or "2 things".
func Count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprintf("%d %s", n, thing)
}

// Size counts a listing's symbols and packages.
func Size(listing *api.Listing) string {
	symbols, packages := 0, Documented(listing)
	for _, pkg := range packages {
		symbols += len(pkg.Symbols)
	}
	return Count(symbols, "symbol") + " in " + Count(len(packages), "package")
}
