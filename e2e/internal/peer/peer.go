// Package peer runs Pulumi's own Go generator and judges its output. Both are slow and depend only
// on the input, so results are kept in the user's cache folder.
package peer

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"

	"github.com/sdkloom/sdkloom/e2e/internal/gosdk"
	"github.com/sdkloom/sdkloom/e2e/internal/locate"
)

// Result is what the peer made of a schema.
type Result struct {
	// Dir holds the SDK. It must not be changed.
	Dir string `json:"-"`
	// Errors says why the peer failed, or why its SDK does not build.
	Errors []string
	// API is nil if the peer wrote no SDK.
	API gosdk.API
}

// Compiles reports whether the peer wrote an SDK that builds.
func (r *Result) Compiles() bool { return len(r.Errors) == 0 }

// Go returns the peer's Go SDK for a schema file, from the cache if it is there. The version may be empty.
func Go(schema, version string) (*Result, error) { return cached(schema, version, Externals) }

// GoInto is [Go] without the cache, for a schema that will not be seen again.
func GoInto(dir, schema, version string) (*Result, error) {
	return generate(dir, schema, version, Externals)
}

type externalsFunc func() ([]*gosdk.Checked, error)

// Externals returns the peer's SDKs of the shared external packages. They stand for published SDKs.
var Externals = sync.OnceValues(func() ([]*gosdk.Checked, error) {
	schemas, err := os.ReadDir(locate.External())
	if err != nil {
		return nil, err
	}
	var sdks []*gosdk.Checked
	for _, schema := range schemas {
		result, err := cached(filepath.Join(locate.External(), schema.Name()), "", func() ([]*gosdk.Checked, error) { return nil, nil })
		if err != nil {
			return nil, err
		}
		tree, err := gosdk.Read(result.Dir)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", schema.Name(), err)
		}
		sdks = append(sdks, tree.Declarations())
	}
	return sdks, nil
})

func generate(dir, schema, version string, externals externalsFunc) (*Result, error) {
	binary, err := locate.Tool("peer")
	if err != nil {
		return nil, err
	}
	output, err := exec.Command(binary, "go", schema, "--out", dir, "--version", version, "--schemas", locate.External()).CombinedOutput()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.Exited() {
		return &Result{Dir: dir, Errors: []string{string(output)}}, nil
	} else if err != nil {
		return nil, err
	}
	tree, err := gosdk.Read(dir)
	if err != nil {
		return &Result{Dir: dir, Errors: []string{err.Error()}}, nil //nolint:nilerr // The fault is the peer's.
	}
	sdks, err := externals()
	if err != nil {
		return nil, err
	}
	checked := tree.Check(sdks...)
	return &Result{Dir: dir, Errors: checked.Errors, API: checked.API()}, nil
}

// cacheFormat changes whenever gosdk judges or lists differently.
const cacheFormat = 1

func cached(schema, version string, externals externalsFunc) (*Result, error) {
	entry, err := cacheEntry(schema, version)
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(entry); err != nil {
		if err := fill(entry, schema, version, externals); err != nil {
			return nil, err
		}
	}
	data, err := os.ReadFile(filepath.Join(entry, "result.json"))
	if err != nil {
		return nil, err
	}
	result := &Result{Dir: filepath.Join(entry, "sdk")}
	return result, json.Unmarshal(data, result)
}

func cacheEntry(schema, version string) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	binary, err := locate.Tool("peer")
	if err != nil {
		return "", err
	}
	installed, err := os.Stat(binary)
	if err != nil {
		return "", err
	}
	content, err := os.ReadFile(schema)
	if err != nil {
		return "", err
	}
	key := sha256.Sum256(fmt.Appendln(content, cacheFormat, version, installed.Size()))
	return filepath.Join(cache, "sdkloom-peer", fmt.Sprintf("%x", key[:12])), nil
}

// fill builds an entry aside and renames it, since several processes share the cache.
func fill(entry, schema, version string, externals externalsFunc) error {
	if err := os.MkdirAll(filepath.Dir(entry), 0o755); err != nil {
		return err
	}
	draft, err := os.MkdirTemp(filepath.Dir(entry), "draft")
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft) //nolint:errcheck // A leftover draft is never read.
	result, err := generate(filepath.Join(draft, "sdk"), schema, version, externals)
	if err != nil {
		return err
	}
	data, err := json.Marshal(result)
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(draft, "result.json"), data, 0o644); err != nil {
		return err
	}
	if err := os.Rename(draft, entry); !errors.Is(err, os.ErrExist) {
		return err
	}
	return nil
}
