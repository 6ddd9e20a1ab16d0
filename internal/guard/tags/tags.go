// Package tags reads the releases of a git repository, without touching its work tree.
package tags

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// Repository is the top folder of a work tree.
type Repository string

// Locate returns the repository around a path that need not exist any more, and the path within it.
func Locate(ctx context.Context, name string) (repo Repository, within string, err error) {
	dir, err := filepath.Abs(name)
	if err != nil {
		return "", "", err
	}
	for !isFolder(dir) && dir != filepath.Dir(dir) {
		dir, within = filepath.Dir(dir), path.Join(filepath.Base(dir), within)
	}
	out, err := Repository(dir).git(ctx, "rev-parse", "--show-toplevel", "--show-prefix")
	top, prefix, _ := strings.Cut(strings.TrimSuffix(out, "\n"), "\n")
	return Repository(top), path.Join(".", prefix, within), err
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

func (r Repository) command(ctx context.Context, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, "git", append([]string{"-C", string(r), "--literal-pathspecs"}, args...)...)
	// A build must not wait for a password, nor for a transport that outlives git.
	command.Env, command.WaitDelay = append(command.Environ(), "GIT_TERMINAL_PROMPT=0"), 10*time.Second
	return command
}

func (r Repository) git(ctx context.Context, args ...string) (string, error) {
	var stderr bytes.Buffer
	command := r.command(ctx, args...)
	command.Stderr = &stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("git %s in %s: %s", args[0], r, cmp.Or(strings.TrimSpace(stderr.String()), err.Error()))
	}
	return string(out), nil
}

// Extract copies the files at or under the paths, as a tag has them, to the same paths in dir.
// It reads the objects themselves, because "git archive" obeys export-ignore.
func (r Repository) Extract(ctx context.Context, tag Tag, dir string, paths []string, wanted func(name string) bool) error {
	out, err := r.git(ctx, append([]string{"ls-tree", "-r", "-z", "refs/tags/" + tag.Name, "--"}, paths...)...)
	if err != nil {
		return err
	}
	var names []string
	var requests strings.Builder
	for entry := range strings.SplitSeq(out, "\x00") {
		about, name, _ := strings.Cut(entry, "\t")
		isFile, isSafe := strings.Contains(about, " blob "), filepath.IsLocal(name) && !strings.Contains(name, "\n")
		if isFile && isSafe && wanted(name) {
			names = append(names, name)
			fmt.Fprintf(&requests, "refs/tags/%s:%s\n", tag.Name, name)
		}
	}
	command := r.command(ctx, "cat-file", "--batch", "--follow-symlinks")
	command.Stdin = strings.NewReader(requests.String())
	pipe, err := command.StdoutPipe()
	if err = cmp.Or(err, command.Start()); err != nil {
		return err
	}
	replies := bufio.NewReader(pipe)
	for _, name := range names {
		if err = save(replies, filepath.Join(dir, name)); err != nil {
			err = fmt.Errorf("reading %s at %s: %w", name, tag.Name, err)
			break
		}
	}
	_ = pipe.Close() // After an error this lets git stop.
	return cmp.Or(err, command.Wait())
}

// save reads one reply of "git cat-file --batch". It skips a link that leads to no file.
func save(replies *bufio.Reader, name string) error {
	header, err := replies.ReadString('\n')
	if err != nil {
		return err
	}
	size, err := strconv.Atoi(strings.TrimSpace(header[strings.LastIndexByte(header, ' ')+1:]))
	if err != nil {
		return fmt.Errorf("git says %q", strings.TrimSpace(header))
	}
	content := make([]byte, size+1)
	if _, err := io.ReadFull(replies, content); err != nil || !strings.Contains(header, " blob ") {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	return os.WriteFile(name, content[:size], 0o666)
}
