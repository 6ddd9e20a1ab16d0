package golang

import (
	"encoding/base64"
	"encoding/json"
	"path"
	"slices"
	"strconv"

	"github.com/sdkloom/sdkloom/gen"
)

const pluginFile = "pulumi-plugin.json"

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

// publishedVersion is the version that the SDK states. Most state none, and get it when they are built.
func (p *plan) publishedVersion() string {
	if p.options.RespectSchemaVersion || p.paths.goModule != "" {
		return p.pkg.Version
	}
	return ""
}

func quoteIfSet(text string) string {
	if text == "" {
		return ""
	}
	return strconv.Quote(text)
}

func (p *plan) runtimeView() *runtimeView {
	pkg := p.pkg
	view := &runtimeView{
		Package: p.paths.utilitiesName(), Major: p.fallbackMajor(), Root: p.paths.rootName,
		Name: strconv.Quote(pkg.Name), Version: quoteIfSet(p.publishedVersion()), DownloadURL: quoteIfSet(pkg.PluginDownloadURL),
		Module: p.paths.goModule, GoVersion: "1.25", Runtime: "3.277.0",
	}
	if p.target.Runtime != "" {
		// "go mod tidy" raises the version of Go to what that runtime needs.
		view.GoVersion, view.Runtime = "1.21", string(p.target.Runtime)
	}
	if p.paths.utilitiesDir != internalDir {
		view.Utilities = strconv.Quote(path.Join(p.paths.importBase, p.paths.utilitiesDir))
	}
	if base := pkg.Parameterization; base != nil {
		view.Parameterization = &parameterizationView{
			Key: strconv.Quote(pkg.Name + ":" + pkg.Version), BaseName: strconv.Quote(base.BaseName),
			BaseVersion: strconv.Quote(base.BaseVersion), Extension: base.Extension,
			Parameter: strconv.Quote(base64.StdEncoding.EncodeToString(base.Parameter)),
		}
	}
	return view
}

// runtimeFiles lists the files that do not depend on the schema's declarations.
func (p *plan) runtimeFiles(only *gen.Selection) []gen.File {
	view := p.runtimeView()
	file := func(dir, name, template string) gen.File {
		return gen.File{
			Path:   path.Join(dir, name),
			Render: func(dst []byte) ([]byte, error) { return goTemplates.Append(dst, template, view) },
		}
	}
	root := p.paths.rootDir
	utilities, internal := path.Join(root, p.paths.utilitiesDir), path.Join(root, internalDir)
	files := []gen.File{
		{Path: path.Join(root, pluginFile), Render: p.renderPlugin},
		file(utilities, "pulumiUtilities.go", "utilities"),
		file(utilities, "pulumiVersion.go", "version"),
		file(internal, "pulumiOutputs.go", "outputs"),
		file(internal, "pulumiTyped.go", "typed"),
		file(internal, "pulumiCalls.go", "calls"),
		file(internal, "pulumiShadows.go", "shadows"),
	}
	if slices.ContainsFunc(p.decls, func(d *decl) bool { return d.hasExists() && d.isSelected(only) }) {
		files = append(files, file(internal, "pulumiExists.go", "exists"))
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

// renderPlugin writes the file by which Pulumi's engine finds the provider's plugin.
func (p *plan) renderPlugin(dst []byte) ([]byte, error) {
	type parameter struct {
		Name    string `json:"name"`
		Version string `json:"version"`
		Value   []byte `json:"value"`
	}
	plugin := struct {
		Resource    bool       `json:"resource"`
		Name        string     `json:"name"`
		Version     string     `json:"version,omitempty"`
		Server      string     `json:"server,omitempty"`
		Replacement *parameter `json:"parameterization,omitempty"`
		Extension   *parameter `json:"extensionParameterization,omitempty"`
	}{Resource: true, Name: p.pkg.Name, Version: p.publishedVersion(), Server: p.pkg.PluginDownloadURL}
	if base := p.pkg.Parameterization; base != nil {
		plugin.Name, plugin.Version = base.BaseName, base.BaseVersion
		if own := (&parameter{p.pkg.Name, p.pkg.Version, base.Parameter}); base.Extension {
			plugin.Extension = own
		} else {
			plugin.Replacement = own
		}
	}
	text, err := json.MarshalIndent(plugin, "", "  ")
	return append(append(dst, text...), '\n'), err
}
