package model

import "github.com/sdkloom/sdkloom/schema"

// Plugin tells Pulumi's engine which provider to install and run. Every language keeps it as this JSON.
type Plugin struct {
	Resource bool `json:"resource"`
	// Name and Version are those of the base provider, if the package is parameterized.
	Name    string `json:"name"`
	Version string `json:"version,omitempty"`
	Server  string `json:"server,omitempty"`
	// At most one of these is set.
	Replacement *Parameter `json:"parameterization,omitempty"`
	Extension   *Parameter `json:"extensionParameterization,omitempty"`
}

// Parameter is what turns a base provider into a package.
type Parameter struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	Value   []byte `json:"value"`
}

func newPlugin(pkg *schema.Package, options Options) Plugin {
	plugin := Plugin{Resource: true, Name: pkg.Name, Version: statedVersion(pkg, options), Server: pkg.PluginDownloadURL}
	if base := pkg.Parameterization; base != nil {
		plugin.Name, plugin.Version = base.BaseName, base.BaseVersion
		if own := (&Parameter{pkg.Name, pkg.Version, base.Parameter}); base.Extension {
			plugin.Extension = own
		} else {
			plugin.Replacement = own
		}
	}
	return plugin
}

// Parameter returns the plugin's parameter of either kind, or nil if the package has a plugin of its own.
func (p Plugin) Parameter() *Parameter {
	if p.Extension != nil {
		return p.Extension
	}
	return p.Replacement
}

// IsStandalone reports whether the SDK of a package is complete as it is generated, with no provider's build to finish it.
func IsStandalone(pkg *schema.Package) bool { return pkg.SupportPack || pkg.Parameterization != nil }

// StatedVersion is the version that the SDK's files hold. Most SDKs hold none, and get it when they are built.
func (s *SDK) StatedVersion() string { return statedVersion(s.Package, s.options) }

func statedVersion(pkg *schema.Package, options Options) string {
	if options.RespectSchemaVersion || IsStandalone(pkg) {
		return pkg.Version
	}
	return ""
}
