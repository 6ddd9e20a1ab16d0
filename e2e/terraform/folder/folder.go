package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"

	"github.com/sdkloom/sdkloom/e2e/terraform/folder/provider"
	"github.com/sdkloom/sdkloom/e2e/terraform/folder/provider/support"
)

// folder is what the resource and the data source share.
type folder struct{ root *os.Root }

func (f *folder) open(_ context.Context, config *provider.Config) (err error) {
	if config.Root == nil {
		return errors.New("set root, or the environment variable FOLDER_ROOT")
	}
	f.root, err = os.OpenRoot(*config.Root)
	return err
}

var modes = map[string]fs.FileMode{"private": 0o600, "shared": 0o644}

// files implements the resource folder_file.
type files struct{ *folder }

func (f files) Create(ctx context.Context, file *provider.File) error {
	if err := f.root.MkdirAll(path.Dir(file.Path), 0o755); err != nil {
		return err
	}
	created, err := f.root.OpenFile(file.Path, os.O_CREATE|os.O_EXCL, modes["private"])
	if err != nil {
		return err
	}
	file.ID = file.Path
	return errors.Join(created.Close(), f.Update(ctx, nil, file))
}

func (f files) Read(_ context.Context, file *provider.File) error {
	info, err := f.root.Stat(file.ID)
	if err != nil {
		return notFound(err)
	}
	content, err := f.root.ReadFile(file.ID)
	if err != nil {
		return err
	}
	// Content that is unset is none of this provider's business, which is not the same as empty.
	if imported := file.Path == ""; imported || file.Content != nil {
		file.Content = new(string(content))
	}
	file.Path, file.Access = file.ID, "private"
	if info.Mode()&0o044 != 0 {
		file.Access = "shared"
	}
	file.Size, file.Sha256 = new(len(content)), new(fmt.Sprintf("%x", sha256.Sum256(content)))
	return nil
}

func (f files) Update(ctx context.Context, _, file *provider.File) error {
	if err := f.root.Chmod(file.ID, modes[file.Access]); err != nil {
		return err
	}
	if file.Content != nil {
		if err := f.root.WriteFile(file.ID, []byte(*file.Content), modes[file.Access]); err != nil {
			return err
		}
	}
	return f.Read(ctx, file)
}

func (f files) Delete(_ context.Context, file *provider.File) error {
	return notFound(f.root.Remove(file.ID))
}

func notFound(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return support.ErrNotFound
	}
	return err
}

// listing implements the data source folder_files.
type listing struct{ *folder }

func (l listing) Read(_ context.Context, result *provider.FilesData) error {
	names, err := fs.Glob(l.root.FS(), result.Pattern)
	if err != nil {
		return err
	}
	result.ID, result.Matches = result.Pattern, []provider.Match{}
	for _, name := range names {
		info, err := l.root.Stat(name)
		if err != nil {
			return err
		}
		if info.Mode().IsRegular() {
			result.Matches = append(result.Matches, provider.Match{Path: &name, Size: new(int(info.Size()))})
		}
	}
	return nil
}
