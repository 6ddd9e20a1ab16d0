package takeover

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
)

const advice = "choose another output folder"

// otherPackage is the error for a file or folder that belongs to an SDK of owner.
func (s SDK) otherPackage(name, owner string) error {
	if owner == s.Package.Name {
		return fmt.Errorf("%s is a separate SDK of the package %q; %s, or move it", subject(name), owner, advice)
	}
	return fmt.Errorf("%s is for the package %q, not %q; %s, or remove it", subject(name), owner, s.Package.Name, advice)
}

// subject words a path that is relative to the output folder, which the message has just named.
func subject(name string) string {
	if name == "." {
		return "it"
	}
	return "its " + name
}

// refuseStranger returns an error if a folder that is not this package's SDK holds files that the
// run would replace, or loose pieces of an SDK that it would mix its own with.
func (v *verdict) refuseStranger(top *folder) error {
	names := v.inTheWay(top.path)
	if len(names) > 0 {
		return fmt.Errorf("%s %s, and the run would replace %s; %s", subject(top.path), v.describe(top), some(names), advice)
	}
	// sdkloom's other flavors have no tokens and no utilities, and may share the folder.
	isPiece := func(s source) bool { return s.author == byPulumi || hasToken(s) || isGenerated(s) && top.hasUtilities }
	if piece := top.find(isPiece); piece != nil {
		return fmt.Errorf("%s %s, and the run would mix its files with %s; %s", subject(top.path), v.describe(top), piece.path, advice)
	}
	return nil
}

// sign is a file by which a folder shows what it is.
type sign struct{ pattern, what string }

// signs has the most telling first.
var signs = []sign{
	{"*.csproj", "a .NET project or SDK"},
	{"build.gradle", "a Java project or SDK"},
	{"pom.xml", "a Java project or SDK"},
	{"pyproject.toml", "a Python project or SDK"},
	{"setup.py", "a Python project or SDK"},
	{"__init__.py", "a Python project or SDK"},
	{"pulumi-plugin.json", "an SDK in another language"},
}

// describe says what a folder is that is not the top of this package's SDK.
func (v *verdict) describe(top *folder) string {
	if what := v.describePlugin(top.plugin); what != "" {
		return what
	}
	for _, sign := range signs {
		for _, base := range top.files {
			if matches, _ := path.Match(sign.pattern, base); matches {
				return fmt.Sprintf("is %s (%s)", sign.what, base)
			}
		}
	}
	if i := slices.IndexFunc(top.sources, v.isOwnCode); i >= 0 {
		return fmt.Sprintf("is a project of its own (%s is hand-written)", top.sources[i].path)
	}
	if s := cmp.Or(top.find(v.namesAnother), top.find(v.namesUs)); s != nil {
		return fmt.Sprintf("is a part of an SDK of the package %q (%s), not the top folder of one of %q", s.pkg, s.path, v.Package.Name)
	}
	if top.find(isGenerated) != nil {
		return fmt.Sprintf("holds generated code, but nothing says that it is the top folder of an SDK of the package %q", v.Package.Name)
	}
	return fmt.Sprintf("is no SDK of the package %q", v.Package.Name)
}

// describePlugin says why a plugin description may be a project's own file, or returns "".
func (s SDK) describePlugin(p plugin) string {
	switch {
	case p.isProject:
		return fmt.Sprintf("is a project of its own (%s describes no Pulumi plugin)", s.pluginPath())
	case p.damage != nil && s.Language.PluginKey != "":
		return fmt.Sprintf("may be a project of its own (%s is damaged: %v)", s.pluginPath(), p.damage)
	}
	return ""
}

// some lists the first few names, and counts the rest.
func some(names []string) string {
	const most = 5
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
}
