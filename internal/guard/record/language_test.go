package record

import (
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
)

// lisp is a language that no flavor has. Its names and types would not pass for Go's.
const lisp = "lisp"

// twoLanguages returns a release in Go and in lisp, with the same token, package path and pin key in both.
func twoLanguages(version string) (inGo, inLisp *api.Listing) {
	origin := &api.Origin{Kind: "resource", Token: "p:index:JobQueue"}
	facts := []api.Fact{{Origin: origin, Key: "declared"}}
	inGo = &api.Listing{
		Version: version, Date: "2024-01-02", Runtime: "3.200.0", ImportPath: "example.com/p", Facts: facts,
		Pins:     []api.Pin{{Kind: origin.Kind, Token: origin.Token, Key: "name", Value: "JobQueue"}},
		Packages: []*api.Package{{Path: ".", Name: "p", Symbols: []api.Symbol{{Kind: api.Type, Name: "JobQueue", Type: "struct", Origin: origin}}}},
	}
	inLisp = &api.Listing{
		Language: lisp, Version: version, Date: "2024-01-02", Runtime: "3.200.0", ImportPath: "pulumi/p", Facts: facts,
		Pins: []api.Pin{{Language: lisp, Kind: origin.Kind, Token: origin.Token, Key: "name", Value: "job-queue"}},
		Packages: []*api.Package{{Path: ".", Name: "pulumi-p", Symbols: []api.Symbol{
			{Kind: api.Type, Name: "job-queue", Type: "class", Origin: origin},
			{Kind: api.Method, Owner: "job-queue", Name: "empty?", Type: "(&key state)", Origin: origin},
		}}},
	}
	return inGo, inLisp
}

// The file in testdata is never rewritten: what users have stored must open in every later release.
func TestFormat2StillOpens(t *testing.T) {
	store := must(Open("testdata/format2"))
	inGo, inLisp := twoLanguages("1.0.0")
	for _, want := range []*api.Listing{inGo, inLisp} {
		if diff := listingDiff(want, must(store.Read("v1.0.0", want.Language, nil))); diff != "" {
			t.Error(diff)
		}
		if pins := must(store.Pins("v1.1.0", want.Language)); !slices.Equal(pins.Kept, want.Pins) || len(pins.Absent) > 0 || pins.Warning != "" {
			t.Errorf("%q has the pins %v", want.Language, pins)
		}
	}
}

func TestLanguagesShareTheirFacts(t *testing.T) {
	store := Empty(t.TempDir())
	check(store.Write(twoLanguages("1.0.0")))
	if text := string(must(os.ReadFile(store.Path("v1.0.0")))); strings.Count(text, "fact declared") != 1 {
		t.Error(text)
	}
}

func TestALanguageComesAndGoes(t *testing.T) {
	store := Empty(t.TempDir())
	check(store.Write(fromSchema("1.0.0", "")))
	inGo, inLisp := twoLanguages("1.1.0")
	check(store.Write(inGo, inLisp))
	check(store.Write(fromSchema("1.2.0", "")))

	for _, version := range []guard.Version{"v1.0.0", "v1.2.0"} {
		if _, err := store.Read(version, lisp, nil); !errors.Is(err, ErrNoLanguage) {
			t.Errorf("%s: %v", version, err)
		}
	}
	pins := must(store.Pins("v1.3.0", lisp))
	if !slices.Equal(pins.Kept, inLisp.Pins) || !strings.Contains(pins.Warning, "v1.2.0.txt was recorded without lisp") {
		t.Errorf("got %v", pins)
	}
	// The last record is of Go alone, but it takes away lines that format 1 has no way to spell.
	if text := string(must(os.ReadFile(store.Path("v1.2.0")))); !strings.HasPrefix(text, magic+"2\n") {
		t.Error(text)
	}
}

// Whatever text another language's symbols hold, and whichever languages each release has, all read back.
func TestAnyLanguageReadsBack(t *testing.T) {
	newDir := t.TempDir
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(rapid.StringN(0, 4, -1), rapid.SampledFrom([]string{"a b", "`", `"`, "\n+ x", "\t", "package", "implied "}))
		store, written := Empty(newDir()), map[guard.Version][]*api.Listing{}
		for minor := range rapid.IntRange(1, 3).Draw(t, "releases") {
			inGo, inLisp := twoLanguages("1." + strconv.Itoa(minor) + ".0")
			inLisp.ImportPath = text.Draw(t, "import path")
			inLisp.Packages[0].Symbols = []api.Symbol{{
				Kind: api.Kind(rapid.IntRange(0, int(api.Embedded)).Draw(t, "kind")), Implied: rapid.Bool().Draw(t, "implied"),
				Owner: text.Draw(t, "owner"), Name: text.Draw(t, "name") + "$",
				Type: text.Draw(t, "type"), Binding: text.Draw(t, "binding"), Value: text.Draw(t, "value"),
			}}
			listings := rapid.SampledFrom([][]*api.Listing{{inGo}, {inLisp}, {inGo, inLisp}}).Draw(t, "languages")
			check(store.Write(listings...))
			written[guard.Version("v"+inGo.Version)] = listings
		}
		store = must(Open(store.Dir()))
		for version, listings := range written {
			for _, want := range listings {
				if diff := listingDiff(want, must(store.Read(version, want.Language, nil))); diff != "" {
					t.Fatalf("%s:\n%s", version, diff)
				}
			}
		}
	})
}
