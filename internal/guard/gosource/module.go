package gosource

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"github.com/sdkloom/sdkloom/api"
)

// IsModule reports whether source has the form MODULE@VERSION.
func IsModule(source string) bool {
	importPath, version, _ := strings.Cut(source, "@")
	host, _, _ := strings.Cut(importPath, "/")
	return version != "" && strings.Contains(host, ".") && module.CheckImportPath(importPath) == nil
}

// ListModule lists MODULE@VERSION, or the part of it at MODULE/FOLDER@VERSION.
// The go command fetches it, so the user's proxy, checksum and privacy settings apply.
func ListModule(ctx context.Context, source string) (*api.Listing, error) {
	importPath, version, _ := strings.Cut(source, "@")
	if semver.IsValid("v" + version) {
		version = "v" + version
	}
	var firstErr error
	for _, modulePath := range modulePaths(importPath) {
		found, err := download(ctx, modulePath+"@"+version)
		if err != nil {
			firstErr = cmp.Or(firstErr, err)
			continue
		}
		dir := filepath.Join(found.Dir, strings.TrimPrefix(importPath, modulePath))
		if _, err := os.Stat(dir); err != nil {
			return nil, cmp.Or(firstErr, fmt.Errorf("%s@%s has no folder %s", modulePath, found.Version, importPath[len(modulePath)+1:]))
		}
		listing, err := Tree{Files: os.DirFS(dir), Name: source, ImportPath: importPath}.List()
		if err != nil {
			return nil, err
		}
		listing.Version, listing.Date = strings.TrimPrefix(semver.Canonical(found.Version), "v"), found.date()
		return listing, nil
	}
	return nil, firstErr
}

// modulePaths returns the modules that could hold importPath, longest first.
func modulePaths(importPath string) (paths []string) {
	for prefix := importPath; prefix != "."; prefix = path.Dir(prefix) {
		if _, major, _ := module.SplitPathVersion(prefix); major != "" {
			return []string{prefix}
		}
		if strings.Contains(prefix, "/") || prefix == importPath {
			paths = append(paths, prefix)
		}
	}
	return paths
}

type downloaded struct {
	Version, Dir, Info, Error string
}

func download(ctx context.Context, query string) (downloaded, error) {
	var found downloaded
	// An empty folder keeps the user's go.mod and go.sum out of it.
	empty, err := os.MkdirTemp("", "sdkloom")
	if err != nil {
		return found, err
	}
	defer func() { _ = os.RemoveAll(empty) }()
	var stderr bytes.Buffer
	command := exec.CommandContext(ctx, "go", "mod", "download", "-json", "--", query)
	command.Dir, command.Stderr = empty, &stderr
	command.Env = append(command.Environ(), "GOWORK=off", "GO111MODULE=on")
	out, err := command.Output()
	if json.Unmarshal(out, &found) != nil {
		return found, fmt.Errorf("go mod download %s: %s", query, cmp.Or(strings.TrimSpace(stderr.String()), fmt.Sprint(err)))
	}
	if found.Error != "" {
		return found, errors.New(found.Error)
	}
	return found, nil
}

// date is empty if the proxy gave no time.
func (d downloaded) date() string {
	var info struct{ Time time.Time }
	if data, err := os.ReadFile(d.Info); err != nil || json.Unmarshal(data, &info) != nil || info.Time.IsZero() {
		return ""
	}
	return info.Time.UTC().Format(time.DateOnly)
}
