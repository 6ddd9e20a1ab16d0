// Command peer runs Pulumi's own generator, so that tests and benchmarks can compare with it.
//
//	peer go|nodejs|python|bind SCHEMA [--out DIR] [--version V] [--schemas DIR]
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"github.com/blang/semver"
	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"
	"github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"gopkg.in/yaml.v3"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "peer:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) < 2 {
		return errors.New("usage: peer go|nodejs|python|bind SCHEMA [--out DIR] [--version V] [--schemas DIR]")
	}
	flags := flag.NewFlagSet("peer", flag.ExitOnError)
	out := flags.String("out", ".", "output folder")
	version := flags.String("version", "", "replaces the schema's version")
	schemas := flags.String("schemas", "", "folder of external packages")
	if err := flags.Parse(args[2:]); err != nil {
		return err
	}
	loader := folder{dir: *schemas, loaded: map[string]*schema.Package{}}
	pkg, err := loader.bind(args[1], *version)
	if err != nil {
		return err
	}
	var files map[string][]byte
	switch args[0] {
	case "bind":
	case "go":
		files, err = gogen.GeneratePackage("pulumi-language-go", pkg, nil)
	case "nodejs":
		files, err = nodejs.GeneratePackage("pulumi-language-nodejs", pkg, nil, nil, false, loader)
	case "python":
		files, err = python.GeneratePackage("pulumi-language-python", pkg, nil, loader)
	default:
		err = fmt.Errorf("unknown language %q", args[0])
	}
	if err != nil {
		return err
	}
	return write(*out, files)
}

func write(dir string, files map[string][]byte) error {
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// folder loads external packages from files named NAME-VERSION.json.
type folder struct {
	dir    string
	loaded map[string]*schema.Package
}

func (f folder) bind(path, version string) (*schema.Package, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	decode := json.Unmarshal
	if filepath.Ext(path) == ".yaml" {
		decode = yaml.Unmarshal
	}
	var spec schema.PackageSpec
	if err := decode(data, &spec); err != nil {
		return nil, err
	}
	if version != "" {
		spec.Version = version
	}
	pkg, diagnostics, err := schema.BindSpec(spec, f, schema.ValidationOptions{AllowDanglingReferences: true})
	if err == nil && diagnostics.HasErrors() {
		err = errors.Join(diagnostics.Errs()...)
	}
	return pkg, err
}

func (f folder) LoadPackage(name string, version *semver.Version) (*schema.Package, error) {
	if version != nil {
		name += "-" + version.String()
	}
	if pkg, ok := f.loaded[name]; ok {
		return pkg, nil
	}
	pkg, err := f.bind(filepath.Join(f.dir, name+".json"), "")
	if err == nil {
		f.loaded[name] = pkg
	}
	return pkg, err
}

func (f folder) LoadPackageV2(_ context.Context, d *schema.PackageDescriptor) (*schema.Package, error) {
	return f.LoadPackage(d.PackageName(), d.PackageVersion())
}

func (f folder) LoadPackageReference(name string, version *semver.Version) (schema.PackageReference, error) {
	pkg, err := f.LoadPackage(name, version)
	if err != nil {
		return nil, err
	}
	return pkg.Reference(), nil
}

func (f folder) LoadPackageReferenceV2(_ context.Context, d *schema.PackageDescriptor) (schema.PackageReference, error) {
	return f.LoadPackageReference(d.PackageName(), d.PackageVersion())
}
