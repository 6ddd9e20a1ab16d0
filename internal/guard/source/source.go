package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"sync"

	"github.com/sdkloom/sdkloom"
	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/gosource"
	"github.com/sdkloom/sdkloom/internal/guard/record"
	"github.com/sdkloom/sdkloom/schema"
)

// ErrReported means that the errors have gone to [Reader.Report].
var ErrReported = errors.New("the source has errors")

// pluginFile marks the root folder of a Pulumi SDK.
const pluginFile = "pulumi-plugin.json"

// Reader lists sources in the language of its Flavor.
type Reader struct {
	sdkloom.LoadOptions
	Only     []string
	Flavor   Flavor
	Settings Settings
	// Records, if not nil, give a schema's SDK its names and its runtime, and let a version stand for its record.
	Records *record.Store
	// ReadFile reads a file, or standard input for "-". The name is for diagnostics.
	ReadFile func(source string) (name string, data []byte, err error)
	Report   func(schema.Diagnostics)

	// comparedWith is the runtime of the record on the other side of a comparison.
	comparedWith record.Runtime
	purpose      purpose
}

// purpose decides which warnings about the records are of use.
type purpose int

const (
	reading purpose = iota
	recording
	recordingTags
)

// latest is the SOURCE that names the highest recorded release.
const latest = "latest"

// input is a SOURCE that has been told apart, but not listed yet.
type input struct {
	kind inputKind
	name string
	data []byte // of a schema or a record
}

type inputKind int

const (
	schemaInput inputKind = iota
	recordInput
	folderInput
	moduleInput
)

// List returns the API of a schema, a folder of Go source, MODULE@VERSION or a record.
func (r Reader) List(ctx context.Context, source string) (*api.Listing, error) {
	in, err := r.open(source)
	if err != nil {
		return nil, err
	}
	return r.list(ctx, in)
}

// ListPair lists the two sides of a comparison at once. A schema that has no runtime from the settings
// or the records takes that of a record on the other side, so that like meets like.
func (r Reader) ListPair(ctx context.Context, oldSource, newSource string) (before, after *api.Listing, err error) {
	oldInput, oldErr := r.open(oldSource)
	newInput, newErr := r.open(newSource)
	if err := cmp.Or(oldErr, newErr); err != nil {
		return nil, nil, err
	}
	// The new side's diagnostics wait for the old side's, so that every run prints the same.
	var held []schema.Diagnostics
	holding := r
	holding.Report = func(diagnostics schema.Diagnostics) { held = append(held, diagnostics) }
	var work sync.WaitGroup
	work.Go(func() { after, newErr = holding.listBeside(ctx, newInput, oldInput) })
	before, oldErr = r.listBeside(ctx, oldInput, newInput)
	work.Wait()
	for _, diagnostics := range held {
		r.Report(diagnostics)
	}
	return before, after, cmp.Or(oldErr, newErr)
}

func (r Reader) listBeside(ctx context.Context, in, other input) (listing *api.Listing, err error) {
	if in.kind == schemaInput && other.kind == recordInput {
		if r.comparedWith, err = record.ParseRuntime(other.name, other.data); err != nil {
			return nil, err
		}
	}
	return r.list(ctx, in)
}

// Name returns what to call a source in a report.
func (r Reader) Name(source string) string {
	if source == "-" {
		return "standard input"
	}
	if version, err := r.release(source); err == nil && version != "" {
		return r.Records.Path(version)
	}
	return source
}

// release returns the recorded release that a source names, or "". A file or folder of that name goes first.
func (r Reader) release(source string) (guard.Version, error) {
	if _, err := os.Stat(source); err == nil {
		return "", nil
	}
	version, _ := guard.ParseVersion(source)
	switch {
	case version == "" && source != latest:
		return "", nil
	case r.Records == nil:
		return "", fmt.Errorf("%s: no such file or folder; to name a recorded release, give --api DIR", source)
	case source == latest && r.Records.Latest() == "":
		return "", fmt.Errorf("%s has no record of a full release, so there is no latest", r.Records.Dir())
	case source == latest:
		return r.Records.Latest(), nil
	case !r.Records.Has(version):
		return "", fmt.Errorf("%s has no record of %s", r.Records.Dir(), version)
	}
	return version, nil
}

func (r Reader) open(source string) (input, error) {
	if version, err := r.release(source); err != nil {
		return input{}, err
	} else if version != "" {
		source = r.Records.Path(version)
	}
	info, statErr := os.Stat(source)
	switch {
	case source == "-":
	case errors.Is(statErr, fs.ErrNotExist) && gosource.IsModule(source):
		return input{kind: moduleInput, name: source}, nil
	case statErr == nil && info.IsDir():
		return input{kind: folderInput, name: source}, nil
	}
	name, data, err := r.ReadFile(source)
	return fileInput(name, data), err
}

func fileInput(name string, data []byte) input {
	if record.Is(name, data) {
		return input{recordInput, name, data}
	}
	return input{schemaInput, name, data}
}

func (r Reader) list(ctx context.Context, in input) (listing *api.Listing, err error) {
	var version guard.Version
	if r.Version != "" {
		if version, err = guard.ParseVersion(r.Version); err != nil {
			return nil, fmt.Errorf("--version: %w", err)
		}
	}
	switch in.kind {
	case schemaInput:
		listing, err = r.listSchema(in.name, in.data)
	case recordInput:
		listing, err = record.Parse(in.name, in.data, r.Flavor.Language())
	case folderInput:
		listing, err = r.listTree(gosource.Folder(in.name))
	case moduleInput:
		listing, err = r.withGivenRuntime(gosource.ListModule(ctx, in.name))
	}
	if err != nil {
		return nil, err
	}
	listing.Version = cmp.Or(version.Bare(), listing.Version)
	return listing, nil
}

func (r Reader) listTree(tree gosource.Tree) (*api.Listing, error) {
	if importPath := r.Settings.ImportPath; tree.ImportPath == "" {
		// As for "gen go", the import path may be that of the SDK's folder within the tree.
		if at := strings.LastIndexByte(importPath, '/'); at > 0 {
			if _, err := fs.Stat(tree.Files, importPath[at+1:]+"/"+pluginFile); err == nil {
				importPath = importPath[:at]
			}
		}
		tree.ImportPath = importPath
	}
	return r.withGivenRuntime(tree.List())
}

// withGivenRuntime takes the user's word for the runtime of Go source, which does not show one.
func (r Reader) withGivenRuntime(listing *api.Listing, err error) (*api.Listing, error) {
	if err == nil {
		listing.Runtime = r.Settings.Runtime
	}
	return listing, err
}
