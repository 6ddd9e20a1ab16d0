package schema

import (
	"math"
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

func TestBindingInParallelChangesNothing(t *testing.T) {
	defer func(usual int) { bodiesPerWorker = usual }(bodiesPerWorker)
	files, _ := filepath.Glob("testdata/mistakes/*.yaml")
	samples, _ := filepath.Glob("../testdata/golden/*/*/schema.*")
	if len(files) == 0 || len(samples) == 0 {
		t.Fatal("no schemas")
	}
	for _, file := range append(append(files, samples...), "testdata/everything.json") {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		bind := func(perWorker int) (*Package, Diagnostics) {
			bodiesPerWorker = perWorker
			return Read(file, data, Options{SchemasDir: filepath.Join(filepath.Dir(file), "external")})
		}
		wantPackage, wantDiagnostics := bind(math.MaxInt)
		pkg, diagnostics := bind(1)
		if !reflect.DeepEqual(diagnostics, wantDiagnostics) || !reflect.DeepEqual(pkg, wantPackage) {
			t.Errorf("%s differs:\n%v\nwant\n%v", file, diagnostics, wantDiagnostics)
		}
	}
}
