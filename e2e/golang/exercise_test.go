package golang

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sdkloom/sdkloom/e2e/internal/exercise"
	"github.com/sdkloom/sdkloom/e2e/internal/gosdk"
	"github.com/sdkloom/sdkloom/e2e/internal/peer"
	"github.com/sdkloom/sdkloom/e2e/internal/randschema"
	"github.com/sdkloom/sdkloom/e2e/internal/scratch"
	"github.com/sdkloom/sdkloom/e2e/internal/transcript"
)

var (
	exerciseCount  = flag.Int("exercise", 2, "how many random schemas of each style to compile and exercise")
	exerciseShared = flag.String("exercise-shared", "", "also exercise the shared schemas that match these patterns, separated by spaces")
)

// subject is a schema, made fit to be linked into one program with others.
type subject struct {
	name, file string
	env        []string // sets every variable that the schema reads
	generics   bool     // the SDK has a second copy of its packages under x
}

// newSubject gives a schema a major version and import path of its own, because the runtime
// refuses to register a package twice at one version.
func newSubject(t *testing.T, name string, number int, schema randschema.Object) subject {
	t.Helper()
	options := member(member(schema, "language"), "go")
	base, _ := options["importBasePath"].(string)
	major := number + 10
	schema["version"] = fmt.Sprintf("%d.0.0", major)
	options["importBasePath"] = fmt.Sprintf("example.com/pulumi-%s/sdk/v%d/go/%s", schema["name"], major, path.Base("/sdk/"+base))
	delete(options, "modulePath")
	s := subject{name: name, file: writeSchema(t, schema), generics: options["generics"] == "side-by-side"}
	for _, match := range regexp.MustCompile(`"environment": \[\s*"(\w+)"`).FindAllSubmatch(randschema.JSON(schema), -1) {
		s.env = append(s.env, string(match[1])+"=1")
	}
	return s
}

func member(object randschema.Object, key string) randschema.Object {
	if object[key] == nil {
		object[key] = randschema.Object{}
	}
	return object[key].(randschema.Object)
}

func subjects(t *testing.T) []subject {
	t.Helper()
	var all []subject
	files := slices.Clone(mockedSchemas)
	for pattern := range strings.FieldsSeq(*exerciseShared) {
		files = append(files, shared(t, pattern)...)
	}
	for _, file := range files {
		all = append(all, newSubject(t, filepath.Base(file), len(all), readSchema(t, file)))
	}
	for seed := *firstSeed; seed < *firstSeed+uint64(*exerciseCount); seed++ {
		all = append(all, newSubject(t, fmt.Sprint("tame-", seed), len(all), randschema.Generate(seed, randschema.Tame)))
		all = append(all, newSubject(t, fmt.Sprint("hostile-", seed), len(all), randschema.Generate(seed, randschema.Hostile)))
	}
	return all
}

// TestEverySymbolBehavesAsThePeers also shows that the real compiler agrees with the type checker,
// and that no SDK panics as it starts.
func TestEverySymbolBehavesAsThePeers(t *testing.T) {
	t.Parallel()
	var ours, theirs []*gosdk.Tree
	ourSymbols, theirSymbols := map[string][]exercise.Symbol{}, map[string][]exercise.Symbol{}
	all := subjects(t)
	for _, s := range all {
		tree, err := generate(t, s.file, t.TempDir())
		if err != nil && strings.HasPrefix(s.name, "hostile-") {
			continue // TestHostileSchemasBuild judges refusals.
		}
		checked := must(tree, err)(t).Check(must(peer.Externals())(t)...)
		if len(checked.Errors) > 0 {
			report(t, "errors in "+s.name, checked.Errors)
			continue
		}
		ours, ourSymbols[s.name] = append(ours, tree), s.symbols(tree, checked.API())
		if result := must(peer.GoInto(t.TempDir(), s.file, ""))(t); result.Compiles() && !strings.HasPrefix(s.name, "hostile-") {
			// The tests of the API judge a correction, which would make the transcripts differ all over.
			if len(gosdk.Diff(result.API, checked.API())) > 0 {
				t.Logf("%s is not compared, since its API is corrected", s.name)
				continue
			}
			tree := must(gosdk.Read(result.Dir))(t)
			theirs, theirSymbols[s.name] = append(theirs, tree), s.symbols(tree, result.API)
		}
	}
	ourProgram, theirProgram := buildExerciser(t, moduleOf(t, ours), ourSymbols), peersExerciser(t, moduleOf(t, theirs), theirSymbols)
	for _, s := range all {
		if ourSymbols[s.name] == nil {
			continue
		}
		t.Run(s.name, func(t *testing.T) {
			for _, env := range slices.CompactFunc([][]string{{}, s.env}, slices.Equal) {
				got, crash := runExerciser(t, ourProgram, s.name, env)
				want, theirCrash := transcript.Facts{}, ""
				if theirSymbols[s.name] != nil {
					want, theirCrash = runExerciser(t, theirProgram, s.name, env)
				}
				if unresolvable.MatchString(crash) && (theirSymbols[s.name] == nil || unresolvable.MatchString(theirCrash)) {
					t.Skip("a known limit:", unresolvable.FindString(crash))
				}
				if crash != "" {
					t.Fatalf("our SDK crashes:\n%s\nthe peer's:\n%s", crash, theirCrash)
				}
				report(t, fmt.Sprint("differences with the environment ", env), behaviourDifferences(want, got))
			}
		})
	}
}

func (s subject) symbols(sdk *gosdk.Tree, api gosdk.API) []exercise.Symbol {
	var symbols []exercise.Symbol
	for _, key := range slices.Sorted(maps.Keys(api)) {
		dir, name, _ := strings.Cut(key, " ")
		importPath := sdk.ImportPathOf(dir)
		isType := strings.HasPrefix(api[key], "type ") && !strings.HasPrefix(api[key], "type [")
		isUtility := sdk.Files[path.Join(dir, "pulumiUtilities.go")] != nil
		if isUtility || strings.Contains(name, ".") || s.generics && strings.HasPrefix(importPath+"/", sdk.ImportPath+"/x/") || !isType && !strings.HasPrefix(api[key], "func(") {
			continue
		}
		symbols = append(symbols, exercise.Symbol{ImportPath: importPath, Name: name, IsType: isType})
	}
	return symbols
}

func moduleOf(t *testing.T, sdks []*gosdk.Tree) scratch.Module {
	t.Helper()
	for _, external := range must(peer.Externals())(t) {
		sdks = append(sdks, external.Tree)
	}
	return must(scratch.New(t.TempDir(), sdks...))(t)
}

// peersExerciser deletes from symbols each SDK that panics as it starts, which would leave nothing to compare with.
func peersExerciser(t *testing.T, module scratch.Module, symbols map[string][]exercise.Symbol) string {
	t.Helper()
	for {
		program, count := buildExerciser(t, module, symbols), len(symbols)
		_, crash := runExerciser(t, program, "", nil)
		if crash == "" {
			return program
		}
		maps.DeleteFunc(symbols, func(name string, list []exercise.Symbol) bool {
			panics := slices.ContainsFunc(list, func(s exercise.Symbol) bool { return strings.Contains(crash, s.ImportPath+".init") })
			if panics {
				t.Logf("the peer's SDK of %s panics as it starts", name)
			}
			return panics
		})
		if len(symbols) == count {
			t.Fatalf("the peer's program does not start:\n%s", crash)
		}
	}
}

func buildExerciser(t *testing.T, module scratch.Module, symbols map[string][]exercise.Symbol) string {
	t.Helper()
	must(0, module.Write("exerciser/main.go", exercise.Program(symbols)))(t)
	return must(module.Build("exerciser"))(t)
}

func runExerciser(t *testing.T, program, name string, env []string) (facts transcript.Facts, crash string) {
	t.Helper()
	var stderr bytes.Buffer
	// A program that hangs would otherwise hold up all the rest.
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	run := exec.CommandContext(ctx, program, name)
	run.Env, run.Stderr = append(os.Environ(), env...), &stderr
	output, err := run.Output()
	if err != nil {
		crash = fmt.Sprintf("%v\n%.1000s", err, &stderr)
	}
	return transcript.Parse(output), crash
}

// behaviourDifferences compares the units that the peer's SDK got through. In the others, ours may do better.
func behaviourDifferences(theirs, ours transcript.Facts) []string {
	unitOf := func(key string) string { return strings.Join(strings.SplitN(key, "/", 3)[:2], "/") }
	reached := map[string]bool{}
	for key := range theirs {
		reached[unitOf(key)] = true
	}
	keys := slices.Concat(slices.Collect(maps.Keys(theirs)), slices.Collect(maps.Keys(ours)))
	slices.Sort(keys)
	var differences []string
	for _, key := range slices.Compact(keys) {
		unit := unitOf(key)
		switch {
		case theirs[unit+"/failed"] != "":
		case theirs[unit+"/registered as"] == `"pulumi.AnyOutput"`: // We register every output type.
		case key == unit+"/failed":
			differences = append(differences, key+": "+ours[key])
		case reached[unit] && theirs[key] != ours[key] && !isCorrection(key, theirs[key], ours[key]):
			differences = append(differences, fmt.Sprintf("%s:\n\tpeer %s\n\tours %s", key, theirs[key], ours[key]))
		}
	}
	return differences
}

// isCorrection recognizes the deliberate differences from the peer.
func isCorrection(key, theirs, ours string) bool {
	switch {
	case strings.HasSuffix(key, "/read/additionalSecretOutputs"):
		return theirs == ""
	case strings.Contains(key, "Output/empty/invoke/args/") && ours == "":
		// In a function with defaults, the peer sends zero for a required argument that is missing.
		return slices.Contains([]string{`""`, "0", "false"}, theirs)
	case strings.Contains(key, ".Get") && strings.Replace(ours, `,"secret":true`, "", 1) == theirs:
		return true // GetX keeps secret state secret.
	}
	return ours == `{"secret":`+theirs+`}` // So do GetX and plain inputs.
}

// unresolvable matches a panic that comes with the peer's API: the runtime cannot resolve a field
// that is a pointer to an Input, or a plain collection of them.
var unresolvable = regexp.MustCompile(`[*\]]\w+\.\w+Input not assignable to`)
