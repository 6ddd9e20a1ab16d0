package plan

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/pysyntax"
	"github.com/sdkloom/sdkloom/schema"
)

func usualName(namespace, name string) string {
	return strings.ReplaceAll(cmp.Or(namespace, "pulumi")+"_"+name, "-", "_")
}

// importName is the name of the top package. Installers take it for the same as the distribution's.
func importName(pkg *schema.Package) string {
	name := cmp.Or(pkg.Python.PackageName, usualName(pkg.Namespace, pkg.Name))
	return naming.AvoidDevice(pysyntax.AvoidKeyword(pysyntax.Identifier(name)))
}

// DistributionName is what users install.
func (s *SDK) DistributionName() string { return cmp.Or(s.Package.Python.PackageName, s.Root.Name) }

// checkName refuses a name with which no package could be built or imported.
func (s *SDK) checkName(diagnostics *schema.Diagnostics) {
	name, options := s.DistributionName(), &s.Package.Python
	isOdd := func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("._-", r)
	}
	switch {
	case options.PackageName != "" && (strings.ContainsFunc(name, isOdd) || strings.Trim(name, "._-") != name):
		diagnostics.Errorf(options.Pos, `"packageName" is %q, but a Python package's name has letters and digits, with ".", "_" or "-" between them`, name)
	case s.Root.Name == "pulumi":
		diagnostics.Errorf(options.Pos, `"packageName" is that of Pulumi's runtime, which the SDK must import`)
	}
}

// RuntimeRange is what the package asks of pulumi, unless the schema has a range of its own.
func (s *SDK) RuntimeRange() string {
	return ">=" + string(cmp.Or(s.Target.Runtime, model.PeersRuntime)) + ",<4.0.0"
}

// Requirements returns what is installed with the package, sorted.
func (s *SDK) Requirements() (requirements []string) {
	ranges := map[string]string{"packaging": ">=24.0", "pulumi": s.RuntimeRange(), "semver": ">=2.8.1"}
	if s.HasDicts() {
		ranges["typing-extensions"] = `>=4.11,<5; python_version < "3.11"`
	}
	for _, r := range s.Package.Requirements {
		name := usualName(r.Namespace, r.Name)
		if i := slices.IndexFunc(s.Package.Dependencies, func(p *schema.Package) bool { return p.Name == r.Name }); i >= 0 {
			name = s.externals[s.Package.Dependencies[i]].DistributionName()
		}
		if ranges[name] = ""; r.Version != "" {
			// A range cannot have a local version.
			public, _, _ := strings.Cut(pythonVersion(r.Version), "+")
			ranges[name] = ">=" + public
		}
	}
	maps.Copy(ranges, s.Package.Python.Requires)
	for name, versions := range ranges {
		requirements = append(requirements, name+versions)
	}
	slices.Sort(requirements)
	return requirements
}

// Version is the package's in Python's spelling. Most SDKs state none, and get it when they are built.
func (s *SDK) Version() string { return pythonVersion(cmp.Or(s.StatedVersion(), "0.0.0")) }

var stagePattern = regexp.MustCompile(`^(alpha|beta|rc|dev|post)\.?(\d+)(?:[.-]|$)`)

var stages = map[string]string{"alpha": "a", "beta": "b", "rc": "rc", "dev": ".dev", "post": ".post"}

// pythonVersion respells a semantic version. What Python has no word for becomes a local version.
func pythonVersion(semantic string) string {
	rest, build, _ := strings.Cut(semantic, "+")
	version, prerelease, _ := strings.Cut(rest, "-")
	if match := stagePattern.FindStringSubmatch(prerelease); match != nil {
		version, prerelease = version+stages[match[1]]+match[2], prerelease[len(match[0]):]
	}
	if local := strings.FieldsFunc(prerelease+"."+build, func(r rune) bool { return r == '.' || r == '-' }); len(local) > 0 {
		return version + "+" + strings.Join(local, ".")
	}
	return version
}
