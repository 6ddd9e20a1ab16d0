package exercise

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Symbol is an exported function or type of an SDK.
type Symbol struct {
	ImportPath, Name string
	IsType           bool
}

// Program returns the source of a main package that can exercise each of the named SDKs.
func Program(sdks map[string][]Symbol) []byte {
	var imports, table bytes.Buffer
	aliases := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(sdks)) {
		fmt.Fprintf(&table, "%q: {\n", name)
		for _, symbol := range sdks[name] {
			if aliases[symbol.ImportPath] == "" {
				aliases[symbol.ImportPath] = fmt.Sprint("p", len(aliases))
				fmt.Fprintf(&imports, "import %s %q\n", aliases[symbol.ImportPath], symbol.ImportPath)
			}
			value := aliases[symbol.ImportPath] + "." + symbol.Name
			key := strings.ReplaceAll(symbol.ImportPath, "/", ".") + "." + symbol.Name
			if symbol.IsType {
				value = "(*" + value + ")(nil)"
			}
			fmt.Fprintf(&table, "%q: %s,\n", key, value)
		}
		table.WriteString("},\n")
	}
	return fmt.Appendf(nil, `package main
import "github.com/sdkloom/sdkloom/e2e/internal/exercise"
%s
func main() { exercise.Main(map[string]exercise.Symbols{
%s}) }
`, &imports, &table)
}
