package crossplane

import "github.com/dave/jennifer/jen"

const commonStatus = "ManagedResourceStatus"

func (f Flavor) scoped(cluster, namespaced string) string {
	if f.Namespaced {
		return namespaced
	}
	return cluster
}

func (f Flavor) scope() string { return f.scoped("Cluster", "Namespaced") }

func (f Flavor) commonSpec() string {
	return f.scoped("ClusterManagedResourceSpec", "ManagedResourceSpec")
}

func (f Flavor) secretSelector() string {
	return f.scoped("SecretKeySelector", "LocalSecretKeySelector")
}

// declareManaged adds the methods that Crossplane's interfaces ask for.
func (r *resource) declareManaged(file *jen.File) {
	method := func(name string) *jen.Statement {
		return file.Func().Params(jen.Id("mg").Op("*").Id(r.typeName)).Id(name)
	}
	accessors := func(name string, t jen.Code) {
		file.Commentf("Get%s returns Spec.%s.", name, name)
		method("Get" + name).Params().Add(t).Block(jen.Return(jen.Id("mg").Dot("Spec").Dot(name)))
		file.Commentf("Set%s sets Spec.%s.", name, name)
		method("Set" + name).Params(jen.Id("value").Add(t)).Block(jen.Id("mg").Dot("Spec").Dot(name).Op("=").Id("value"))
	}
	common := func(name string) *jen.Statement { return jen.Qual(commonPath, name) }
	list := jen.Op("*").Id(r.typeName + "List")

	file.Var().Defs(
		jen.Id("_").Qual(resourcePath, r.flavor.scoped("LegacyManaged", "ModernManaged")).Op("=").Parens(jen.Op("*").Id(r.typeName)).Call(jen.Nil()),
		jen.Id("_").Qual(resourcePath, "ManagedList").Op("=").Parens(list).Call(jen.Nil()),
	)

	file.Comment("GetCondition returns the condition of the given type.")
	method("GetCondition").Params(jen.Id("t").Add(common("ConditionType"))).Add(common("Condition")).Block(
		jen.Return(jen.Id("mg").Dot("Status").Dot("GetCondition").Call(jen.Id("t"))),
	)
	file.Comment("SetConditions sets conditions, in place of any of the same types.")
	method("SetConditions").Params(jen.Id("conditions").Op("...").Add(common("Condition"))).Block(
		jen.Id("mg").Dot("Status").Dot("SetConditions").Call(jen.Id("conditions").Op("...")),
	)
	if !r.flavor.Namespaced {
		accessors("DeletionPolicy", common("DeletionPolicy"))
	}
	accessors("ManagementPolicies", common("ManagementPolicies"))
	accessors("ProviderConfigReference", jen.Op("*").Add(common(r.flavor.scoped("Reference", "ProviderConfigReference"))))
	accessors("WriteConnectionSecretToReference", jen.Op("*").Add(common(r.flavor.scoped("SecretReference", "LocalSecretReference"))))

	items := jen.Id("l").Dot("Items")
	file.Comment("GetItems returns a pointer to each item.")
	file.Func().Params(jen.Id("l").Add(list)).Id("GetItems").Params().Index().Qual(resourcePath, "Managed").Block(
		jen.Id("items").Op(":=").Make(jen.Index().Qual(resourcePath, "Managed"), jen.Len(items)),
		jen.For(jen.Id("i").Op(":=").Range().Add(items)).Block(jen.Id("items").Index(jen.Id("i")).Op("=").Op("&").Add(items).Index(jen.Id("i"))),
		jen.Return(jen.Id("items")),
	)
}
