package golang

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkloom/sdkloom/e2e/internal/gosdk"
	"github.com/sdkloom/sdkloom/e2e/internal/peer"
)

// version is for the schemas of real providers, which carry none.
const version = "1.2.3"

func TestProvidersHaveThePeersAPI(t *testing.T) {
	eachShared(t, "corpus/pulumi/*", func(t *testing.T, schema string) {
		theirs := must(peer.Go(schema, version))(t)
		ours, problems := check(t, must(generate(t, schema, t.TempDir(), "--version", version))(t))
		report(t, "problems", problems)
		report(t, "differences from the peer", gosdk.Diff(theirs.API, ours.API()))
	})
}

func TestSmallSchemasBuildWithThePeersAPI(t *testing.T) {
	for _, pattern := range []string{"cases/valid/*", "cases/drift/*", "corpus/pulumi-tests/*", "corpus/external/*"} {
		eachShared(t, pattern, func(t *testing.T, schema string) {
			ours, problems := check(t, must(generate(t, schema, t.TempDir()))(t))
			report(t, "problems", problems)
			if theirs := must(peer.Go(schema, ""))(t); theirs.Compiles() {
				api := withoutMembers(t, ours.API(), additions[filepath.Base(schema)])
				report(t, "differences from the peer", gosdk.Diff(theirs.API, api))
			}
		})
	}
}

// additions are the members that we export on purpose, and that the peer leaves out of users' reach.
var additions = map[string][]string{"property-leading-digit.json": {"X4kMode", "X35mmCrop"}}

// withoutMembers removes the fields and methods of these names, which must exist.
func withoutMembers(t *testing.T, api gosdk.API, names []string) gosdk.API {
	for _, name := range names {
		size := len(api)
		maps.DeleteFunc(api, func(symbol, _ string) bool { return strings.HasSuffix(symbol, "."+name) })
		if len(api) == size {
			t.Errorf("nothing is named %s", name)
		}
		for symbol, order := range api {
			if !strings.HasSuffix(symbol, ".(order)") {
				continue
			}
			fields := slices.DeleteFunc(strings.Fields(order), func(field string) bool { return field == name })
			if api[symbol] = strings.Join(fields, " "); len(fields) < 2 {
				delete(api, symbol)
			}
		}
	}
	return api
}

// If the checker wrongly failed the peer's SDKs, the test above would compare nothing.
func TestThePeerHandlesItsKnownShareOfTheValidCases(t *testing.T) {
	schemas, handled := shared(t, "cases/valid/*"), 0
	for _, schema := range schemas {
		if must(peer.Go(schema, ""))(t).Compiles() {
			handled++
		}
	}
	if handled < 21 || handled == len(schemas) {
		t.Errorf("the peer handles %d of %d cases, but is known to handle 21 and fail on 20", handled, len(schemas))
	}
}

func TestEveryReleaseBuilds(t *testing.T) {
	eachShared(t, "corpus/history/*/*", func(t *testing.T, schema string) {
		tree := must(generate(t, schema, t.TempDir()))(t)
		report(t, "errors", tree.Check().Errors)
	})
}

func TestSplitProviderHasThePeersAPI(t *testing.T) {
	eachShared(t, "corpus/pulumi/github.json", func(t *testing.T, schema string) {
		tree := must(generate(t, schema, t.TempDir(), "--version", version, "--split"))(t)
		if !isSplit(tree) {
			t.Fatal("the SDK is not split")
		}
		split, problems := check(t, tree)
		report(t, "problems", problems)
		report(t, "differences from the peer", frontDifferences(must(peer.Go(schema, version))(t).API, split))
	})
}
