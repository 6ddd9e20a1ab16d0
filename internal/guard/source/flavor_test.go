package source_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/gate"
	"github.com/sdkloom/sdkloom/internal/guard/record"
	"github.com/sdkloom/sdkloom/internal/guard/source"
	"github.com/sdkloom/sdkloom/schema"
)

// lisp is a flavor of a language that the guard has never heard of. It has one function for each
// resource, named with its prefix unless a pin says otherwise. Components need the runtime 3.200.0.
type lisp struct{ prefix string }

func (lisp) Language() string { return "lisp" }

func (l lisp) List(pkg *schema.Package, _ *gen.Selection, settings source.Settings) (_ *api.Listing, diagnostics schema.Diagnostics) {
	root := &api.Package{Path: ".", Name: pkg.Name}
	listing := &api.Listing{Language: l.Language(), Version: pkg.Version, Packages: []*api.Package{root}}
	for _, resource := range pkg.Resources {
		if resource.IsComponent && settings.Runtime != "" && settings.Runtime < "3.200.0" {
			diagnostics.Errorf(schema.Pos{}, "too old")
			return nil, diagnostics
		}
		name := l.prefix + strings.ToLower(resource.Name())
		for _, pin := range settings.Pins {
			if pin.Token == resource.Token {
				name = pin.Value
			}
		}
		root.Symbols = append(root.Symbols, api.Symbol{Kind: api.Func, Name: name, Type: "()"})
		listing.Pins = append(listing.Pins, api.Pin{Language: l.Language(), Kind: "resource", Token: resource.Token, Key: "name", Value: name})
	}
	return listing, nil
}

// provider has one record: 1.0.0, with the resource Queue, made by lisp{"make-"} for the runtime 3.150.0.
type provider struct {
	records *record.Store
	printed strings.Builder
}

func newProvider(t *testing.T) *provider {
	t.Helper()
	s := &provider{records: record.Empty(t.TempDir())}
	reader := s.reader(lisp{"make-"}, "1.0.0", "p:index:Queue: {}")
	reader.Settings.Runtime = "3.150.0"
	if err := (source.Recorder{Reader: reader, Recorded: func(guard.Version, []*api.Listing) {}}).Record(t.Context(), "-", ""); err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *provider) reader(flavor lisp, version, resources string) source.Reader {
	text := "name: p\nversion: " + version + "\nresources: {" + resources + "}"
	read := func(string) (string, []byte, error) { return "schema.yaml", []byte(text), nil }
	return source.Reader{Flavors: map[string]source.Flavor{"lisp": flavor}, Languages: []string{"lisp"}, Records: s.records, ReadFile: read, Report: func(diagnostics schema.Diagnostics) {
		for _, diagnostic := range diagnostics {
			s.printed.WriteString(diagnostic.String() + "\n")
		}
	}}
}

func TestAnotherLanguageIsPinnedAndJudged(t *testing.T) {
	s := newProvider(t)
	for resources, want := range map[string]gate.Bump{
		"p:index:Queue: {}":                  gate.Patch,
		"p:index:Queue: {}, p:index:Job: {}": gate.Minor,
		"p:index:Job: {}":                    gate.Major,
	} {
		listings, err := s.reader(lisp{"new-"}, "1.1.0", resources).List(t.Context(), "-")
		if err != nil {
			t.Fatal(err)
		}
		verdict, err := gate.Check(s.records, listings...)
		if err != nil || verdict.Needed() != want || listings[0].Runtime != "3.150.0" {
			t.Errorf("%s: %v for runtime %q, %v", resources, verdict, listings[0].Runtime, err)
		}
	}
}

func TestAnErrorNamesTheRecordThatChoseTheRuntime(t *testing.T) {
	s := newProvider(t)
	_, err := s.reader(lisp{}, "1.1.0", "p:index:Site: {isComponent: true}").List(t.Context(), "-")
	want := "the runtime 3.150.0 is the one that " + s.records.Path("v1.0.0") + " was made with; give a newer one with --runtime"
	if !errors.Is(err, source.ErrReported) || !strings.Contains(s.printed.String(), want) {
		t.Errorf("%v:\n%s", err, &s.printed)
	}
}
