package crossplane

import (
	"github.com/dave/jennifer/jen"

	"github.com/sdkloom/sdkloom/internal/text/gocode"
)

// fixedNames are declared in every resource's package.
var fixedNames = []string{
	"Group", "Version", "Kind", "GroupKind", "KindAPIVersion", "GroupVersionKind", "SchemeGroupVersion",
	"TerraformResourceName", "AddToScheme", "Implementation",
}

func (r *resource) declareRegistration(file *jen.File) {
	file.PackageComment("Package " + version + " holds the managed resource " + r.kind + ".")
	file.PackageComment("//")
	file.PackageComment("+groupName=" + r.group)

	file.Comment("The API group and version.")
	file.Const().Defs(jen.Id("Group").Op("=").Lit(r.group), jen.Id("Version").Op("=").Lit(version))

	file.Comment("The names of the resource, in Kubernetes and in Terraform.")
	file.Var().Defs(
		jen.Id("Kind").Op("=").Lit(r.kind),
		jen.Id("GroupKind").Op("=").Id("GroupVersionKind").Dot("GroupKind").Call().Dot("String").Call(),
		jen.Id("KindAPIVersion").Op("=").Id("Kind").Op("+").Lit(".").Op("+").Id("SchemeGroupVersion").Dot("String").Call(),
		jen.Id("GroupVersionKind").Op("=").Id("SchemeGroupVersion").Dot("WithKind").Call(jen.Id("Kind")),
		jen.Id("SchemeGroupVersion").Op("=").Qual(schemaPath, "GroupVersion").Values(gocode.Keyed("Group", jen.Id("Group")), gocode.Keyed("Version", jen.Id("Version"))),
		jen.Id("TerraformResourceName").Op("=").Lit(r.Name),
	)

	file.Comment("AddToScheme registers the resource and its list.")
	file.Func().Id("AddToScheme").Params(jen.Id("scheme").Op("*").Qual(runtimePath, "Scheme")).Error().Block(
		jen.Return(jen.Id("Implementation").Call().Dot("AddToScheme").Call(jen.Id("scheme"))),
	)

	constructor := func(result, name string) jen.Code {
		return jen.Func().Params().Qual(resourcePath, result).Values(jen.Return(jen.Op("&").Id(name).Values()))
	}
	file.Comment("Implementation returns all that a reconciler needs to drive the resource.")
	file.Func().Id("Implementation").Params().Op("*").Add(r.flavor.plugin("Implementation")).Block(
		jen.Return(jen.Op("&").Add(r.flavor.plugin("Implementation")).Custom(gocode.EachOnItsLine,
			gocode.Keyed("GroupVersionKind", jen.Id("GroupVersionKind")),
			gocode.Keyed("TerraformResourceName", jen.Id("TerraformResourceName")),
			gocode.Keyed("SchemaVersion", jen.Lit(r.SchemaVersion)),
			gocode.Keyed("Schema", r.root.skeleton.block()),
			gocode.Keyed("New", constructor("Managed", r.typeName)),
			gocode.Keyed("NewList", constructor("ManagedList", r.typeName+"List")),
		)),
	)
}
