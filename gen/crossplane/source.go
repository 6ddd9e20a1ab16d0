package crossplane

import (
	"github.com/dave/jennifer/jen"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/internal/text/gocode"
)

// The packages that generated code imports.
const (
	ctyPath        = "github.com/zclconf/go-cty/cty"
	commonPath     = "github.com/crossplane/crossplane/apis/v2/core/v2"
	resourcePath   = "github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	extensionsPath = "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metaPath       = "k8s.io/apimachinery/pkg/apis/meta/v1"
	runtimePath    = "k8s.io/apimachinery/pkg/runtime"
	schemaPath     = "k8s.io/apimachinery/pkg/runtime/schema"
)

func (f Flavor) plugin(name string) *jen.Statement { return jen.Qual(f.ImportPath+"/plugin", name) }

// goFile returns a file of the named package, whose declarations declare adds when it is rendered.
func (f Flavor) goFile(path, pkg string, declare func(*jen.File)) gen.File {
	return gocode.File(path, pkg, func(file *jen.File) {
		file.ImportNames(map[string]string{
			ctyPath: "cty", resourcePath: "resource", runtimePath: "runtime", schemaPath: "schema", f.ImportPath + "/plugin": "plugin",
		})
		file.ImportAlias(commonPath, "xpv2")
		file.ImportAlias(extensionsPath, "apiextensionsv1")
		file.ImportAlias(metaPath, "metav1")
		declare(file)
	})
}

func (r *resource) goFiles() []gen.File {
	file := func(name string, declare func(*jen.File)) gen.File {
		return r.flavor.goFile(r.folder+"/"+version+"/"+name, version, declare)
	}
	return []gen.File{
		file("codecs.go", r.declareCodecs),
		file("types.go", r.declareTypes),
		file("deepcopy.go", r.declareDeepCopies),
		file("blocks.go", r.declareBlocks),
		file("managed.go", r.declareManaged),
		file("register.go", r.declareRegistration),
	}
}

// indexFile returns the package that lists every resource.
func (f Flavor) indexFile(resources []*resource) gen.File {
	return f.goFile("all/all.go", "all", func(file *jen.File) {
		file.PackageComment("Package all lists every managed resource.")
		file.Comment("Implementations returns the implementation of each resource, by Terraform name.")
		list := jen.Index().Op("*").Add(f.plugin("Implementation"))
		file.Func().Id("Implementations").Params().Add(list).Block(jen.Return(list.Clone().CustomFunc(gocode.EachOnItsLine, func(g *jen.Group) {
			for _, r := range resources {
				path := f.ImportPath + "/" + r.folder + "/" + version
				file.ImportAlias(path, r.folder+"_"+version)
				g.Qual(path, "Implementation").Call()
			}
		})))
	})
}
