package golang

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/sdkloom/sdkloom/e2e/internal/gosdk"
	"github.com/sdkloom/sdkloom/e2e/internal/locate"
	"github.com/sdkloom/sdkloom/e2e/internal/peer"
	"github.com/sdkloom/sdkloom/e2e/internal/randschema"
)

var (
	firstSeed    = flag.Uint64("seed", 0, "the seed of the first random schema")
	hostileCount = flag.Int("hostile", 150, "how many hostile schemas to judge")
	tameCount    = flag.Int("tame", 60, "how many tame schemas to compare with the peer")
	faultsDir    = flag.String("faults", "", "save a reduced schema for each kind of fault in this folder")
)

func TestHostileSchemasBuild(t *testing.T) {
	holdsFor(t, randschema.Hostile, *hostileCount, func(c randomCase) (fault string, judged bool) {
		tree, err := generate(t, c.file, c.out("whole"))
		if err != nil {
			return refusal(t, c, err)
		}
		whole, problems := check(t, tree)
		problems = slices.Concat(problems, c.strayFiles(t), lostTokens(c.schema, tree), injections(whole))
		// The other two forms are tried on some seeds only, since they cost more than all the rest.
		if len(problems) == 0 && c.seed%12 == 1 {
			problems = splitProblems(t, c)
		}
		if len(problems) == 0 && c.seed%4 == 3 {
			problems = onlyProblems(t, c, whole)
		}
		return strings.Join(problems[:min(len(problems), 3)], "\n"), true
	})
}

func TestTameSchemasHaveThePeersAPI(t *testing.T) {
	holdsFor(t, randschema.Tame, *tameCount, func(c randomCase) (fault string, judged bool) {
		theirs := must(peer.GoInto(c.out("peer"), c.file, ""))(t)
		if !theirs.Compiles() {
			return "", false
		}
		tree, err := generate(t, c.file, c.out("ours"))
		if err != nil {
			return err.Error(), true
		}
		ours := tree.Check(must(peer.Externals())(t)...)
		api := ours.API()
		differences := slices.DeleteFunc(gosdk.Diff(corrected(theirs.API, api), api), func(difference string) bool {
			return renamedCollection.MatchString(difference) || extraVariant.MatchString(difference) && refersToBoth(c.schema)
		})
		problems := slices.Concat(ours.Errors, differences)
		return strings.Join(problems[:min(len(problems), 3)], "\n"), true
	})
}

// These match two of the corrections that the manual lists.
var (
	// The peer leaves out a variant whose name is taken, and gives properties the type that took it.
	renamedCollection = regexp.MustCompile(`(^extra |\tgot ).*(Array|Map)(Input|Output)?_\b`)
	extraVariant      = regexp.MustCompile(`^extra +\S+ \S+(Args|Input|Output|OutputWithContext|Ptr|Array|Map): `)
)

// refersToBoth reports whether the schema refers to a type and to a resource by one token.
func refersToBoth(schema randschema.Object) bool {
	text := randschema.JSON(schema)
	return slices.ContainsFunc(regexp.MustCompile(`"#/types/([^"]+")`).FindAllSubmatch(text, -1), func(match [][]byte) bool {
		return bytes.Contains(text, append([]byte(`"#/resources/`), match[1]...))
	})
}

// pointerToOutput matches what the peer gives a resource's optional output, if its type is from another
// package and has no Ptr variant. The runtime panics on it.
var pointerToOutput = regexp.MustCompile(`\*(\S+\.\w+)Output\b`)

// corrected returns the peer's API, with a generic output wherever we have one in place of such a pointer.
func corrected(theirs, ours gosdk.API) gosdk.API {
	api := maps.Clone(theirs)
	for symbol, declaration := range theirs {
		if ours[symbol] != declaration && ours[symbol] == pointerToOutput.ReplaceAllString(declaration, "pulumix.Output[*$1]") {
			api[symbol] = ours[symbol]
		}
	}
	return api
}

// refusal judges a failed run. Refusing is right only for a schema that the peer's binder refuses too.
func refusal(t *testing.T, c randomCase, err error) (fault string, judged bool) {
	message := err.Error()
	if !strings.HasPrefix(message, "exit status 2\n") || strings.Contains(message, "\ngoroutine ") {
		return message, true
	}
	if exec.Command(must(locate.Tool("peer"))(t), "bind", c.file, "--schemas", locate.External()).Run() != nil {
		return "", false
	}
	lines := slices.DeleteFunc(strings.Split(message, "\n")[1:], func(line string) bool { return strings.Contains(line, ": warning: ") })
	return "a valid schema is refused: " + strings.Join(lines, "\n"), true
}

// lostTokens finds the resources and functions that the SDK has left out.
func lostTokens(schema randschema.Object, tree *gosdk.Tree) []string {
	source := bytes.Join(slices.Collect(maps.Values(tree.Files)), nil)
	var lost []string
	for _, token := range slices.Concat(tokens(schema, "resources"), tokens(schema, "functions")) {
		if !bytes.Contains(source, []byte(strconv.Quote(token))) {
			lost = append(lost, "the SDK never mentions "+strconv.Quote(token))
		}
	}
	return lost
}

func tokens(schema randschema.Object, section string) []string {
	declarations, _ := schema[section].(randschema.Object)
	return slices.Sorted(maps.Keys(declarations))
}

func injections(sdk *gosdk.Checked) []string {
	var found []string
	for symbol := range sdk.API() {
		if strings.HasSuffix(symbol, " "+randschema.Injected) {
			found = append(found, "text became code: "+symbol)
		}
	}
	return found
}

// splitProblems checks that a split SDK builds, and that its front has the whole SDK's API.
func splitProblems(t *testing.T, c randomCase) []string {
	must(0, os.WriteFile(c.file, randschema.JSON(randschema.Pad(c.schema)), 0o644))(t)
	whole, wholeErr := generate(t, c.file, c.out("padded"))
	tree, err := generate(t, c.file, c.out("split"), "--split")
	if err := errors.Join(wholeErr, err); err != nil {
		return []string{"--split: " + err.Error()}
	}
	split, problems := check(t, tree)
	return prefixed("--split: ", append(problems, frontDifferences(whole.Declarations(must(peer.Externals())(t)...).API(), split)...))
}

// onlyProblems selects the first resource, and checks that nothing has another name or form than in the whole SDK.
func onlyProblems(t *testing.T, c randomCase, whole *gosdk.Checked) []string {
	resources := tokens(c.schema, "resources")
	if len(resources) == 0 {
		return nil
	}
	tree, err := generate(t, c.file, c.out("only"), "--only", resources[0])
	if err != nil {
		return []string{"--only: " + err.Error()}
	}
	part, problems := check(t, tree)
	differences := slices.DeleteFunc(gosdk.Diff(whole.API(), part.API()), func(d string) bool { return strings.HasPrefix(d, "missing ") })
	selected := randschema.Object{"resources": randschema.Object{resources[0]: nil}}
	return prefixed("--only: ", slices.Concat(problems, differences, lostTokens(selected, tree)))
}

func prefixed(prefix string, lines []string) []string {
	for i := range lines {
		lines[i] = prefix + lines[i]
	}
	return lines
}

// randomCase is a schema, saved in a folder of its own.
type randomCase struct {
	seed      uint64
	schema    randschema.Object
	dir, file string
}

// out returns an output folder that is deep enough for strayFiles to see an escape from it.
func (c randomCase) out(name string) string { return filepath.Join(c.dir, "a", "b", name) }

func (c randomCase) strayFiles(t *testing.T) []string {
	var stray []string
	for dir, want := range map[string]int{c.dir: 2, filepath.Join(c.dir, "a"): 1, c.out(""): 1} {
		if len(must(os.ReadDir(dir))(t)) != want {
			stray = append(stray, "files were written outside --out")
		}
	}
	return stray
}

// property returns what is wrong, if anything. A schema that it does not judge is not counted.
type property func(randomCase) (fault string, judged bool)

// holdsFor tries schemas from consecutive seeds until it has judged count of them.
// It reports the first fault of each kind, with a schema that is reduced to what causes it.
func holdsFor(t *testing.T, style randschema.Style, count int, holds property) {
	scratch := t.TempDir()
	try := func(seed uint64, schema randschema.Object) (string, bool) {
		dir := filepath.Join(scratch, fmt.Sprint(seed))
		c := randomCase{seed: seed, schema: schema, dir: dir, file: filepath.Join(dir, "schema.json")}
		defer os.RemoveAll(dir) //nolint:errcheck // The test removes what is left.
		must(0, os.Mkdir(dir, 0o755))(t)
		must(0, os.WriteFile(c.file, randschema.JSON(schema), 0o644))(t)
		fault, judged := holds(c)
		return strings.ReplaceAll(fault, dir+"/", ""), judged
	}
	var tried, judged, failed atomic.Int64
	var kinds sync.Map
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for judged.Load() < int64(count) && tried.Load() < int64(10*count) {
				seed := *firstSeed + uint64(tried.Add(1)) - 1
				schema := randschema.Generate(seed, style)
				fault, counts := try(seed, schema)
				if counts {
					judged.Add(1)
				}
				if fault == "" {
					continue
				}
				failed.Add(1)
				kind := kindOf(fault)
				if _, seen := kinds.LoadOrStore(kind, true); seen {
					continue
				}
				schema = randschema.Reduce(schema, func(smaller randschema.Object) bool {
					next, _ := try(seed, smaller)
					return kindOf(next) == kind
				})
				fault, _ = try(seed, schema)
				reportFault(t, seed, fault, randschema.JSON(schema))
			}
		})
	}
	workers.Wait()
	t.Logf("%d schemas tried, %d judged, %d failed", tried.Load(), judged.Load(), failed.Load())
	if judged.Load() < int64(count) {
		t.Error("too few schemas could be judged")
	}
}

func reportFault(t *testing.T, seed uint64, fault string, schema []byte) {
	if *faultsDir == "" {
		t.Errorf("-seed %d: %s\n%s", seed, fault, schema)
		return
	}
	file := filepath.Join(*faultsDir, fmt.Sprintf("%s-%d.json", t.Name(), seed))
	t.Errorf("%s: %s", file, fault)
	must(0, os.WriteFile(file, schema, 0o644))(t)
}

// particulars matches the words of a message that depend on the schema's names.
var particulars = regexp.MustCompile(`"[^"]*"|\S*([A-Z0-9./_]|[[:^ascii:]])\S*|\s`)

// kindOf keeps of a fault what similar faults have in common.
func kindOf(fault string) string {
	if _, crash, ok := strings.Cut(fault, "panic: "); ok {
		fault = crash
	}
	first, _, _ := strings.Cut(fault, "\n")
	if first != "" {
		first = "fault" + particulars.ReplaceAllString(first, "")
	}
	return first
}
