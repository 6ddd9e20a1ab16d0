package gate

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/report"
)

// formerSymbol is a changed symbol, taken apart as release 0.1.0 of gen did to find its heading.
// Stored waivers depend on those rules, so they stay as they are when the headings change.
type formerSymbol struct {
	api.SymbolChange
	// top is the symbol's own name or that of its type. Member is empty for one that came or went with its type.
	top, member string
}

// formerSymbols returns the changed symbols of each package.
func formerSymbols(changes []api.Change) map[string][]formerSymbol {
	cameOrWent := map[[2]string]bool{}
	for _, change := range changes {
		for _, symbol := range change.Symbols {
			cameOrWent[[2]string{symbol.Package, symbol.Name}] = isAdded(symbol) || isRemoved(symbol)
		}
	}
	byPackage := map[string][]formerSymbol{}
	for _, change := range changes {
		for _, symbol := range change.Symbols {
			top, member, _ := strings.Cut(symbol.Name, ".")
			if cameOrWent[[2]string{symbol.Package, top}] {
				member = ""
			}
			byPackage[symbol.Package] = append(byPackage[symbol.Package], formerSymbol{symbol, top, member})
		}
	}
	return byPackage
}

// symbolsOnceUnder returns the symbols that a heading stood for.
func symbolsOnceUnder(heading string, byPackage map[string][]formerSymbol, isSDK bool) (symbols []api.SymbolChange) {
	action, rest, _ := strings.Cut(heading, " ")
	subject := report.ParseSubject(rest)
	if !slices.Contains(formerKinds, subject.Kind) {
		return nil
	}
	for path, candidates := range byPackage {
		name, inPackage := strings.CutPrefix(subject.Name, path+".")
		if !inPackage && path != "." {
			continue
		}
		for _, symbol := range candidates {
			// Each element of a constraint once had a heading of its own.
			if constraint, _, _ := strings.Cut(name, "."); subject.Kind == "embedded" && symbol.Name == constraint && strings.Contains(symbol.Old, " interface{") {
				return []api.SymbolChange{symbol.SymbolChange}
			}
			if isSDK && symbol.isInFamily(name, subject.Member) || !isSDK && symbol.isNamed(name) {
				symbols = append(symbols, symbol.SymbolChange)
			}
		}
	}
	if actionOf(symbols) != action {
		return nil
	}
	return symbols
}

var formerKinds = []string{"const", "var", "func", "type", "field", "method", "embedded"}

func (s formerSymbol) isNamed(name string) bool {
	return s.member == "" && s.top == name || s.member != "" && s.Name == name
}

var variantSuffixes = []string{"Input", "Output", "Args", "State", "Result", "Ptr", "Array", "Map", "Exists"}

// isInFamily reports whether a symbol of a Pulumi SDK is made from a name, and is about a property or, for "", about none.
func (s formerSymbol) isInFamily(family, property string) bool {
	name, member := s.top, s.member
	isField := strings.HasPrefix(cmp.Or(s.Old, s.New), member+" ")
	if isConversion := !isField && strings.HasPrefix(member, "To") && strings.Contains(member, "Output"); isConversion || member == "ElementType" {
		member = ""
	}
	if member != property {
		return false
	}
	if name == "New"+family || name == "Get"+family {
		return strings.HasSuffix(cmp.Or(s.Old, s.New), "(*"+family+", error)")
	}
	for name != family {
		at := slices.IndexFunc(variantSuffixes, func(suffix string) bool { return strings.HasSuffix(name, suffix) })
		if at < 0 {
			return false
		}
		name = strings.TrimSuffix(name, variantSuffixes[at])
	}
	return true
}

func actionOf(symbols []api.SymbolChange) string {
	all := func(is func(api.SymbolChange) bool) bool {
		return !slices.ContainsFunc(symbols, func(symbol api.SymbolChange) bool { return !is(symbol) })
	}
	switch {
	case all(isAdded):
		return guard.Added
	case all(isRemoved):
		return guard.Removed
	}
	return guard.Changed
}
