package golang

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sdkloom/sdkloom/e2e/internal/gosdk"
	"github.com/sdkloom/sdkloom/e2e/internal/randschema"
	"github.com/sdkloom/sdkloom/e2e/internal/transcript"
)

const exceptionsFile = "testdata/exercise-exceptions.txt"

// exceptions holds all that TestEverySymbolBehavesAsThePeers has let pass, as lines of exceptionsFile.
type exceptions map[string]bool

func (e exceptions) add(subject string, texts ...string) {
	for _, text := range texts {
		e[subject+": "+strings.Join(strings.Fields(text), " ")] = true
	}
}

func (e exceptions) compareWithList(t *testing.T) {
	t.Helper()
	unlisted := maps.Clone(e)
	for line := range strings.Lines(string(must(os.ReadFile(exceptionsFile))(t))) {
		if line = strings.TrimSpace(line); line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		if !e[line] {
			t.Errorf("%s lists what no longer occurs:\n%s", exceptionsFile, line)
		}
		delete(unlisted, line)
	}
	if len(unlisted) > 0 {
		t.Errorf("%s does not list:\n%s", exceptionsFile, strings.Join(slices.Sorted(maps.Keys(unlisted)), "\n"))
	}
}

// uncorrected returns the differences between two APIs that are none of the manual's corrections.
func (s subject) uncorrected(t *testing.T, theirs, ours gosdk.API) []string {
	ours = withoutMembers(t, maps.Clone(ours), additions[s.name])
	return slices.DeleteFunc(gosdk.Diff(corrected(theirs, ours), ours), func(difference string) bool {
		return renamedCollection.MatchString(difference) || s.sharesToken && extraVariant.MatchString(difference)
	})
}

// importPathPrefix starts the key of each fact, with dots for its slashes.
var importPathPrefix = regexp.MustCompile(`^example\.com\.\S*?\.sdk\.v\d+\.go\.`)

// behaviourDifferences compares the units that the peer's SDK got through. In the others, ours may do better.
func (s subject) behaviourDifferences(theirs, ours transcript.Facts, excused exceptions) []string {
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
		excuse := func(text string) { excused.add(s.name, importPathPrefix.ReplaceAllString(text, "")) }
		difference := fmt.Sprintf("%s:\n\tpeer %s\n\tours %s", key, cmp.Or(theirs[key], "nothing"), cmp.Or(ours[key], "nothing"))
		switch {
		case theirs[unit+"/failed"] != "":
			excuse(unit + ": fails in the peer's SDK")
		case theirs[unit+"/registered as"] == `"pulumi.AnyOutput"` && theirs[key] != ours[key]:
			excuse(unit + ": the peer does not register the type")
		case key == unit+"/failed":
			differences = append(differences, key+": "+ours[key])
		case !reached[unit] || theirs[key] == ours[key]:
		case s.isCorrection(key, theirs[key], ours[key]):
			excuse(difference)
		default:
			differences = append(differences, difference)
		}
	}
	return differences
}

// isCorrection recognizes the deliberate differences from the peer.
func (s subject) isCorrection(key, theirs, ours string) bool {
	ofGetter := strings.Contains(key, ".Get")
	switch {
	case strings.HasSuffix(key, "/read/additionalSecretOutputs"):
		return theirs == ""
	case strings.Contains(key, "Output/empty/invoke/args/") && ours == "":
		// In a function with defaults, the peer sends zero for a required argument that is missing.
		return slices.Contains([]string{`""`, "0", "false"}, theirs)
	case strings.HasSuffix(key, "/error") && strings.Contains(theirs, "required argument"):
		// Our message goes on to name the resource and all that it lacks.
		return strings.HasPrefix(ours, strings.TrimSuffix(theirs, `"`)+": ")
	case !slices.Contains(s.secrets, looseName(path.Base(key))):
		return false
	case ofGetter && strings.Replace(ours, `,"secret":true`, "", 1) == theirs:
		return true // GetX keeps secret state secret.
	}
	return ours == `{"secret":`+theirs+`}` // So do GetX and plain inputs.
}

// secretNames returns the loose names of the properties that are marked as secret anywhere in an object.
func secretNames(object randschema.Object) (names []string) {
	for name, value := range object {
		if inner, ok := value.(randschema.Object); ok {
			if inner["secret"] == true {
				names = append(names, looseName(name))
			}
			names = append(names, secretNames(inner)...)
		}
	}
	return names
}

var separators = regexp.MustCompile(`[^\pL\pN]`)

// looseName is the same for a property and for its accessor.
func looseName(name string) string { return strings.ToLower(separators.ReplaceAllString(name, "")) }

// unresolvable matches a panic that comes with the peer's API: the runtime cannot resolve a field
// that is a pointer to an Input, or a plain collection of them.
var unresolvable = regexp.MustCompile(`[*\]]\w+\.\w+Input not assignable to`)
