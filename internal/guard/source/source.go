// Package source lists whatever "gen api" takes as a SOURCE (source.go), with the recorded names (pin.go),
// and records it, as it is now or as it was at each of a repository's tags (record.go).
package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/sdkloom/sdkloom"
	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/gen/golang"
	"github.com/sdkloom/sdkloom/internal/document"
	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/internal/guard/gosource"
	"github.com/sdkloom/sdkloom/internal/guard/record"
	"github.com/sdkloom/sdkloom/schema"
)

// ErrReported means that the errors have gone to [Reader.Report].
var ErrReported = errors.New("the source has errors")

// Reader lists sources. It may list several at once.
type Reader struct {
	sdkloom.LoadOptions
	Only   []string
	Flavor golang.Flavor
	// Records, if not nil, pin the names of a schema's SDK, and let a version stand for its record.
	Records *record.Store
	Stdin   io.Reader
	Report  func(schema.Diagnostics)
}

// List returns the API of a schema, a folder of Go source, MODULE@VERSION or a record.
func (r Reader) List(ctx context.Context, source string) (*api.Listing, error) {
	var version guard.Version
	if r.Version != "" {
		var err error
		if version, err = guard.ParseVersion(r.Version); err != nil {
			return nil, fmt.Errorf("--version: %w", err)
		}
	}
	listing, err := r.list(ctx, source)
	if err != nil {
		return nil, err
	}
	listing.Version = cmp.Or(version.Bare(), listing.Version)
	return listing, nil
}

func (r Reader) list(ctx context.Context, source string) (*api.Listing, error) {
	if source == "-" {
		data, err := document.ReadAll(r.Stdin)
		if err != nil {
			return nil, fmt.Errorf("cannot read <stdin>: %w", err)
		}
		return r.listFile("<stdin>", data)
	}
	info, err := os.Stat(source)
	if version, notVersion := guard.ParseVersion(source); err != nil && notVersion == nil && r.Records != nil {
		if !r.Records.Has(version) {
			return nil, fmt.Errorf("%s has no record of %s", r.Records.Dir(), version)
		}
		return r.list(ctx, r.Records.Path(version))
	}
	switch {
	case errors.Is(err, fs.ErrNotExist) && gosource.IsModule(source):
		return gosource.ListModule(ctx, source)
	case err == nil && info.IsDir():
		return r.listTree(gosource.Folder(source))
	}
	data, err := document.Load(source)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", source, cmp.Or(errors.Unwrap(err), err))
	}
	return r.listFile(source, data)
}

func (r Reader) listTree(tree gosource.Tree) (*api.Listing, error) {
	if importPath := r.Flavor.ImportPath; tree.ImportPath == "" {
		// As for "gen go", the import path may be that of the SDK's folder within the tree.
		if at := strings.LastIndexByte(importPath, '/'); at > 0 {
			if _, err := fs.Stat(tree.Files, importPath[at+1:]+"/pulumi-plugin.json"); err == nil {
				importPath = importPath[:at]
			}
		}
		tree.ImportPath = importPath
	}
	return tree.List()
}

func (r Reader) listFile(name string, data []byte) (*api.Listing, error) {
	if record.Is(name, data) {
		return record.Parse(name, data)
	}
	pkg, diagnostics := sdkloom.Load(name, data, r.LoadOptions)
	if r.Report(diagnostics); pkg == nil {
		return nil, ErrReported
	}
	only, err := gen.Select(pkg, r.Only)
	if err != nil {
		return nil, err
	}
	flavor := r.Flavor
	if r.Records != nil {
		if diagnostics, err = Pin(r.Records, pkg, &flavor); err != nil {
			return nil, err
		}
		r.Report(diagnostics)
	}
	listing, diagnostics := flavor.List(pkg, only)
	if r.Report(diagnostics.Sorted()); listing == nil {
		return nil, ErrReported
	}
	return listing, nil
}
