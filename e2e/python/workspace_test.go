package python

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/sdkloom/sdkloom/e2e/internal/locate"
)

// version is what every SDK is generated for, and installed as.
const version = "5.0.0"

// scratch lasts for the whole run.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "sdkloom-python"); err != nil {
		panic(err)
	}
	m.Run()
	if err := os.RemoveAll(scratch); err != nil {
		panic(err)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func tool(t testing.TB, name string) string {
	t.Helper()
	path, err := locate.Tool(name)
	must(t, err)
	return path
}

// The interpreters, each with a version of Pulumi's runtime.
const (
	newest = "python/bin/python"
	oldest = "python-oldest/bin/python"
)

// run returns all that a command prints, and fails the test if the command fails.
func run(t testing.TB, dir string, env []string, command ...string) string {
	t.Helper()
	output, err := try(dir, env, command...)
	must(t, err)
	return output
}

func try(dir string, env []string, command ...string) (string, error) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), env...)
	output, err := cmd.CombinedOutput()
	if err != nil {
		err = fmt.Errorf("%s: %w\n%s", strings.Join(command, " "), err, output)
	}
	return string(output), err
}

// generator writes the SDK of a schema into a folder.
type generator func(schema, out string, flags ...string) error

func ours(schema, out string, flags ...string) error {
	return generateWith(locate.Gen, schema, out, flags)
}

func peers(schema, out string, flags ...string) error {
	return generateWith(func() (string, error) { return locate.Tool("peer") }, schema, out, flags)
}

func generateWith(program func() (string, error), schema, out string, flags []string) error {
	path, err := program()
	if err != nil {
		return err
	}
	command := []string{path, "python", schema, "--out", out, "--version", version, "--schemas", locate.External()}
	_, err = try("", nil, append(command, flags...)...)
	return err
}

// topPackages returns the names of the packages in an output folder.
func topPackages(out string) (names []string) {
	markers, _ := filepath.Glob(filepath.Join(out, "*", "py.typed"))
	for _, marker := range markers {
		names = append(names, filepath.Base(filepath.Dir(marker)))
	}
	return names
}

// markInstalled gives the packages in a folder what an installer would, which is where they read their version.
func markInstalled(out string) error {
	for _, name := range topPackages(out) {
		info := filepath.Join(out, name+"-"+version+".dist-info")
		if err := os.MkdirAll(info, 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(info, "METADATA"), []byte("Metadata-Version: 2.1\nName: "+name+"\nVersion: "+version+"\n"), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// externalsBy returns the folders of the SDKs that the shared schemas refer to.
func externalsBy(name string, generate generator) func() ([]string, error) {
	return sync.OnceValues(func() (folders []string, err error) {
		schemas, _ := filepath.Glob(filepath.Join(locate.External(), "*.json"))
		for _, schema := range schemas {
			out := filepath.Join(scratch, name, filepath.Base(schema))
			if err := generate(schema, out); err != nil {
				return nil, err
			}
			if err := markInstalled(out); err != nil {
				return nil, err
			}
			folders = append(folders, out)
		}
		return folders, nil
	})
}

var ourExternals, peersExternals = externalsBy("ours", ours), externalsBy("peers", peers)

// job asks the probe to import an SDK, and then to check it, list its API or run it on mocks.
type job struct {
	Paths            []string
	Package          string
	Check, List, Run bool
}

type answer struct {
	Imports    bool
	Error      string
	API, Calls map[string]string
}

// probe is a running copy of the program in ./probe. It ends with its input, and so with this process.
type probe struct {
	jobs    io.Writer
	answers *json.Decoder
}

var idleProbes = make(chan *probe, 64)

func startProbe() (*probe, error) {
	python, err := locate.Tool(newest)
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(python, "-B", "-m", "probe")
	cmd.Dir = locate.Root("e2e", "python")
	jobs, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	answers, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return &probe{jobs, json.NewDecoder(bufio.NewReader(answers))}, cmd.Start()
}

// ask runs a job on the SDK in out, with the other packages that it may refer to.
func ask(out string, externals func() ([]string, error), j job) (a answer, err error) {
	others, err := externals()
	if err != nil {
		return a, err
	}
	if err := markInstalled(out); err != nil {
		return a, err
	}
	j.Paths, j.Package = append([]string{out}, others...), topPackages(out)[0]
	var p *probe
	select {
	case p = <-idleProbes:
	default:
		if p, err = startProbe(); err != nil {
			return a, err
		}
	}
	if err := json.NewEncoder(p.jobs).Encode(j); err != nil {
		return a, err
	}
	if err := p.answers.Decode(&a); err != nil {
		return a, fmt.Errorf("the probe gave no answer: %w", err)
	}
	idleProbes <- p
	return a, nil
}

// sharedSchemas returns the shared files that match the patterns, each of which must match some.
func sharedSchemas(t *testing.T, patterns ...string) (schemas []string) {
	t.Helper()
	for _, pattern := range patterns {
		found, _ := filepath.Glob(locate.Shared(pattern))
		if len(found) == 0 {
			t.Fatalf("nothing matches %s", locate.Shared(pattern))
		}
		schemas = append(schemas, found...)
	}
	return schemas
}
