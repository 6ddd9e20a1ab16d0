package render

import (
	"encoding/base64"
	"encoding/json"
	"path"
	"slices"
	"strconv"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/gen/golang/internal/plan"
	"github.com/sdkloom/sdkloom/gen/golang/internal/support"
)

// runtimeView is what the files need that every SDK has. Its strings are quoted, but for the first three.
type runtimeView struct {
	Package, Major, Root       string
	Name, Version, DownloadURL string
	// Utilities is the import path of the utilities, if they are public.
	Utilities        string
	Parameterization *parameterizationView
	// Module, GoVersion and Runtime go into go.mod.
	Module, GoVersion, Runtime string
}

type parameterizationView struct {
	Key, BaseName, BaseVersion, Parameter string
	Extension                             bool
}

// appendSupport appends the file of support code that has this name.
func (v *runtimeView) appendSupport(dst []byte, name string) ([]byte, error) {
	packageRef, err := goTemplates.Append(nil, "package ref", v)
	if err != nil {
		return nil, err
	}
	return support.Append(dst, name, support.SDK{
		Utilities: v.Package, PublicUtilities: v.Utilities != "",
		Major: v.Major, Version: v.Version, DownloadURL: v.DownloadURL, PackageRef: string(packageRef),
	})
}

func quoteIfSet(text string) string {
	if text == "" {
		return ""
	}
	return strconv.Quote(text)
}

func runtimeViewOf(p *plan.Plan) *runtimeView {
	pkg := p.Package
	view := &runtimeView{
		Package: p.Paths.UtilitiesName(), Major: p.FallbackMajor(), Root: p.Paths.RootName,
		Name: strconv.Quote(pkg.Name), Version: quoteIfSet(p.StatedVersion()), DownloadURL: quoteIfSet(pkg.PluginDownloadURL),
		Module: p.Paths.GoModule, GoVersion: "1.25", Runtime: "3.277.0",
	}
	if p.Target.Runtime != "" {
		// "go mod tidy" raises the version of Go to what that runtime needs.
		view.GoVersion, view.Runtime = "1.21", string(p.Target.Runtime)
	}
	if p.Paths.UtilitiesDir != plan.InternalDir {
		view.Utilities = strconv.Quote(path.Join(p.Paths.ImportBase, p.Paths.UtilitiesDir))
	}
	if parameter := p.Plugin.Parameter(); parameter != nil {
		view.Parameterization = &parameterizationView{
			Key: strconv.Quote(parameter.Name + ":" + parameter.Version), BaseName: strconv.Quote(p.Plugin.Name),
			BaseVersion: strconv.Quote(p.Plugin.Version), Extension: p.Plugin.Extension != nil,
			Parameter: strconv.Quote(base64.StdEncoding.EncodeToString(parameter.Value)),
		}
	}
	return view
}

// RuntimeFiles lists the files that do not depend on the schema's declarations.
func RuntimeFiles(p *plan.Plan) []gen.File {
	view := runtimeViewOf(p)
	file := func(dir, name, template string) gen.File {
		return gen.File{
			Path:   path.Join(dir, name),
			Render: func(dst []byte) ([]byte, error) { return goTemplates.Append(dst, template, view) },
		}
	}
	copied := func(dir, name string) gen.File {
		return gen.File{Path: path.Join(dir, name), Render: func(dst []byte) ([]byte, error) { return view.appendSupport(dst, name) }}
	}
	root := p.Paths.RootDir
	utilities, internal := path.Join(root, p.Paths.UtilitiesDir), path.Join(root, plan.InternalDir)
	files := []gen.File{
		{Path: path.Join(root, plan.PluginFile), Render: func(dst []byte) ([]byte, error) {
			text, err := json.MarshalIndent(p.Plugin, "", "  ")
			return append(append(dst, text...), '\n'), err
		}},
		copied(utilities, "pulumiUtilities.go"),
		copied(utilities, "pulumiVersion.go"),
		copied(internal, "pulumiOutputs.go"),
		copied(internal, "pulumiTyped.go"),
		copied(internal, "pulumiCalls.go"),
		copied(internal, "pulumiShadows.go"),
	}
	if slices.ContainsFunc(p.Decls, func(d *plan.Decl) bool { return d.HasExists() && d.IsWritten() }) {
		files = append(files, copied(internal, "pulumiExists.go"))
	}
	if view.Utilities != "" {
		files = append(files, file(internal, "pulumiForwards.go", "forwards"))
	}
	if view.Module != "" {
		// "go mod tidy" completes it, so it is only written once.
		goMod := file("", "go.mod", "go.mod")
		goMod.Seed = true
		files = append(files, goMod)
	}
	return files
}
