package crossplane

import (
	"bytes"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/controller-tools/pkg/crd"
	"sigs.k8s.io/controller-tools/pkg/genall"
	"sigs.k8s.io/controller-tools/pkg/loader"
	"sigs.k8s.io/yaml"
)

// memory is where controller-gen writes its files.
type memory map[string]*memoryFile

type memoryFile struct{ bytes.Buffer }

func (*memoryFile) Close() error { return nil }

func (m memory) Open(_ *loader.Package, name string) (io.WriteCloser, error) {
	m[name] = &memoryFile{}
	return m[name], nil
}

func TestCRDsAgreeWithControllerGen(t *testing.T) {
	// Beside AWS Batch: every kind of nesting, and namespaced resources with Secrets.
	crds := append(glob(t, "generated/batch/crds/*"), glob(t, "generated/sample/crds/nesting.*")...)
	crds = append(crds, "generated/modern/crds/sample.example.com_servers.yaml")
	roots := []string{"./generated/batch/...", "./generated/sample/nesting/v1alpha1", "./generated/modern/server/v1alpha1"}

	var generator genall.Generator = crd.Generator{AllowDangerousTypes: new(true)}
	run, err := genall.Generators{&generator}.ForRoots(roots...)
	check(t, err)
	written, problems := memory{}, &strings.Builder{}
	run.OutputRules.Default, run.ErrorWriter = written, problems
	if failed := run.Run(); failed || len(written) != len(crds) {
		t.Fatalf("controller-gen wrote %d CRDs, want %d: %s", len(written), len(crds), problems)
	}

	for _, path := range crds {
		var ours, theirs apiextensionsv1.CustomResourceDefinition
		readYAML(t, path, &ours)
		file := written[filepath.Base(path)]
		if file == nil {
			t.Fatalf("controller-gen wrote no %s", filepath.Base(path))
		}
		check(t, yaml.Unmarshal(file.Bytes(), &theirs))
		// controller-gen copies the comments in Crossplane's source, and notes its own version.
		theirs.Annotations = nil
		ignored := cmp.Options{
			cmpopts.IgnoreFields(apiextensionsv1.JSONSchemaProps{}, "Description"),
			cmpopts.SortSlices(func(a, b string) bool { return a < b }),
		}
		if diff := cmp.Diff(theirs, ours, ignored); diff != "" {
			t.Errorf("%s (-controller-gen +ours):\n%s", path, diff)
		}
	}
}
