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

const usualExerciseCount = 2

var (
	exerciseCount  = flag.Int("exercise", usualExerciseCount, "how many random schemas of each style to compile and exercise")
	exerciseShared = flag.String("exercise-shared", "", "also exercise the shared schemas that match these patterns, separated by spaces")
)

// subject is a schema, made fit to be linked into one program with others.
type subject struct {
	name, file  string
	env         []string // sets every variable that the schema reads
	secrets     []string // the names of its secret properties
	sharesToken bool     // it refers to a type and to a resource by one token
	generics    bool     // the SDK has a second copy of its packages under x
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
	s.secrets, s.sharesToken = secretNames(schema), refersToBoth(schema)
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
		all = append(all, newSubject(t, fmt.Sprint("hostile-", seed), len(all), randschema.Generate(seed, randschema.Hostile)))
	}
	// A tame schema is here to be compared, so the peer's SDK of it must compile.
	const triesForEach = 20
	for seed, want := *firstSeed, len(all)+*exerciseCount; len(all) < want; seed++ {
		if seed-*firstSeed > triesForEach*uint64(*exerciseCount) {
			t.Fatal("the peer's SDKs of too few tame schemas compile")
		}
		s := newSubject(t, fmt.Sprint("tame-", seed), len(all), randschema.Generate(seed, randschema.Tame))
		if must(peer.GoInto(t.TempDir(), s.file, ""))(t).Compiles() {
			all = append(all, s)
		}
	}
	return all
}

// TestEverySymbolBehavesAsThePeers also shows that the real compiler agrees with the type checker,
// and that no SDK panics as it starts.
func TestEverySymbolBehavesAsThePeers(t *testing.T) {
	t.Parallel()
	var ours, theirs []*gosdk.Tree
	ourSymbols, theirSymbols := map[string][]exercise.Symbol{}, map[string][]exercise.Symbol{}
	all, excused := subjects(t), exceptions{}
	for _, s := range all {
		tree, err := generate(t, s.file, t.TempDir())
		if err != nil && strings.HasPrefix(s.name, "hostile-") {
			excused.add(s.name, "the schema is refused")
			continue // TestHostileSchemasBuild judges refusals.
		}
		checked := must(tree, err)(t).Check(must(peer.Externals())(t)...)
		if len(checked.Errors) > 0 {
			report(t, "errors in "+s.name, checked.Errors)
			continue
		}
		ours, ourSymbols[s.name] = append(ours, tree), s.symbols(tree, checked.API())
		if strings.HasPrefix(s.name, "hostile-") {
			continue // Its names are our own, so it only has to run.
		}
		result := must(peer.GoInto(t.TempDir(), s.file, ""))(t)
		if !result.Compiles() {
			excused.add(s.name, "the peer's SDK does not compile")
			continue
		}
		// A corrected API would make the transcripts differ all over.
		if differences := gosdk.Diff(result.API, checked.API()); len(differences) > 0 {
			report(t, "differences from the peer's API in "+s.name, s.uncorrected(t, result.API, checked.API()))
			excused.add(s.name, differences...)
			continue
		}
		theirTree := must(gosdk.Read(result.Dir))(t)
		theirs, theirSymbols[s.name] = append(theirs, theirTree), s.symbols(theirTree, result.API)
	}
	ourProgram := buildExerciser(t, moduleOf(t, ours), ourSymbols)
	theirProgram := peersExerciser(t, moduleOf(t, theirs), theirSymbols, excused)
	ranAll := true
	for _, s := range all {
		if ourSymbols[s.name] == nil {
			continue
		}
		ran := false
		t.Run(s.name, func(t *testing.T) {
			ran = true
			for _, env := range slices.CompactFunc([][]string{{}, s.env}, slices.Equal) {
				got, crash := runExerciser(t, ourProgram, s.name, env)
				want, theirCrash := transcript.Facts{}, ""
				if theirSymbols[s.name] != nil {
					want, theirCrash = runExerciser(t, theirProgram, s.name, env)
				}
				if unresolvable.MatchString(crash) && (theirSymbols[s.name] == nil || unresolvable.MatchString(theirCrash)) {
					excused.add(s.name, "a known limit: "+unresolvable.FindString(crash))
					return
				}
				if crash != "" {
					t.Fatalf("our SDK crashes:\n%s\nthe peer's:\n%s", crash, theirCrash)
				}
				if theirCrash != "" {
					excused.add(s.name, "the peer's program crashes before its end")
				}
				report(t, fmt.Sprint("differences with the environment ", env), s.behaviourDifferences(want, got, excused))
			}
		})
		ranAll = ranAll && ran
	}
	// The schemas that flags add are held to the kinds of exception alone.
	usualSubjects := *exerciseCount == usualExerciseCount && *exerciseShared == "" && *firstSeed == 0
	if usualSubjects && ranAll {
		excused.compareWithList(t)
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
func peersExerciser(t *testing.T, module scratch.Module, symbols map[string][]exercise.Symbol, excused exceptions) string {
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
				excused.add(name, "the peer's SDK panics as it starts")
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
