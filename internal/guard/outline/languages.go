package outline

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/schema"
)

// Language is one generator's way with a schema. The options are those that Pulumi's reference of the schema documents.
type Language struct {
	name string
	// root names the package, and module a namespace below it.
	root     func(*schema.Package) string
	module   func(pkg *schema.Package, module string) string
	property func(*schema.Property) string
	lifts    func(*schema.Package) bool
	// wrapper returns the generic type around an optional output, or "" if that is the same type and may be null.
	// A change of the wrapper breaks programs either way.
	wrapper func(t *schema.Type, ofResource bool) string
	// takesAnyMember is set if an input that is a union takes whatever each of its members would.
	takesAnyMember bool
}

// unwrapped is the wrapper of an output that is spelt the same, and is never null, whether or not it is optional.
const unwrapped = "none"

// DotNet is C#, F# and Visual Basic.
var DotNet = Language{
	name: guard.DotNet,
	root: func(pkg *schema.Package) string {
		return cmp.Or(pkg.DotNet.RootNamespace, pascalCase(pkg.Namespace), "Pulumi") + "." + dotNetNamespace(pkg, pkg.Name)
	},
	module:   dotNetNamespace,
	property: func(p *schema.Property) string { return cmp.Or(p.DotNetName, upperFirst(p.Name)) },
	lifts:    func(pkg *schema.Package) bool { return pkg.DotNet.LiftSingleValueMethodReturns },
	wrapper: func(t *schema.Type, _ bool) string {
		switch t.Kind {
		case schema.KindBool, schema.KindInt, schema.KindNumber, schema.KindEnum:
			return "Nullable"
		default:
			return ""
		}
	},
	takesAnyMember: true,
}

// Java is the SDK for the JVM.
var Java = Language{
	name: guard.Java,
	root: func(pkg *schema.Package) string {
		base := cmp.Or(strings.TrimSuffix(pkg.Java.BasePackage, "."), "com."+javaName(cmp.Or(pkg.Namespace, "pulumi")))
		return base + "." + javaPackage(pkg, pkg.Name)
	},
	module:   javaPackage,
	property: func(p *schema.Property) string { return p.Name },
	lifts:    func(*schema.Package) bool { return false },
	wrapper: func(t *schema.Type, ofResource bool) string {
		if isCollection := t.Elem != nil; isCollection && !ofResource {
			return unwrapped // It is empty when it is absent.
		}
		return "Optional"
	},
}

func dotNetNamespace(pkg *schema.Package, name string) string {
	return cmp.Or(pkg.DotNet.Namespaces[name], pascalCase(name))
}

func javaPackage(pkg *schema.Package, name string) string {
	return cmp.Or(pkg.Java.Packages[name], javaName(name))
}

var javaName = strings.NewReplacer("-", "", "/", ".").Replace

// pascalCase returns "DockerBuild" for "docker-build", and "Apps.V1" for "apps/v1".
func pascalCase(name string) string {
	elements := strings.Split(name, "/")
	for i, element := range elements {
		elements[i] = ""
		for word := range strings.SplitSeq(element, "-") {
			elements[i] += upperFirst(word)
		}
	}
	return strings.Join(elements, ".")
}

func upperFirst(name string) string {
	if first, size := utf8.DecodeRuneInString(name); unicode.IsLower(first) {
		return string(unicode.ToUpper(first)) + name[size:]
	}
	return name
}
