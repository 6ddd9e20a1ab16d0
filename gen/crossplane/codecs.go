package crossplane

import "github.com/dave/jennifer/jen"

func (r *resource) declareCodecs(file *jen.File) {
	r.declareResourceCodecs(file)
	for _, s := range r.structs {
		for _, m := range s.members {
			r.declareFieldCodecs(file, s, m)
		}
	}
}

func (r *resource) mergeParams(owner string) []jen.Code {
	return []jen.Code{
		jen.List(jen.Id("kube"), jen.Id("provider")).Op("*").Id(owner),
		jen.Id("md").Op("*").Add(r.flavor.plugin("MergeDescription")),
	}
}

func (r *resource) declareResourceCodecs(file *jen.File) {
	name, value := r.typeName, jen.Qual(ctyPath, "Value")
	call := func(method string, args ...jen.Code) *jen.Statement {
		return jen.Id("Implementation").Call().Dot(method).Call(args...)
	}

	file.Commentf("Encode%s is [plugin.Implementation.Encode] without the error.", name)
	file.Func().Id("Encode"+name).Params(jen.Id("mg").Id(name)).Add(value).Block(
		jen.List(jen.Id("state"), jen.Id("_")).Op(":=").Add(call("Encode", jen.Op("&").Id("mg"))),
		jen.Return(jen.Id("state")),
	)

	file.Commentf("Decode%s is [plugin.Implementation.Decode] for this resource.", name)
	file.Func().Id("Decode"+name).Params(jen.Id("mg").Op("*").Id(name), jen.Id("state").Add(value)).
		Params(jen.Qual(resourcePath, "Managed"), jen.Error()).
		Block(jen.Return(call("Decode", jen.Id("mg"), jen.Id("state"))))

	file.Commentf("Merge%s is [plugin.Implementation.Merge] for this resource. It reports whether either copy changed.", name)
	file.Func().Id("Merge" + name).Params(r.mergeParams(name)...).Bool().Block(
		jen.Return(r.root.skeleton.block().Dot("MergeResource").Call(jen.Id("kube"), jen.Id("provider"), jen.Id("md"))),
	)
}

func (r *resource) declareFieldCodecs(file *jen.File, s *goStruct, m member) {
	name, terraformName := r.codecName(s, m), jen.Lit(m.Name)
	values := jen.Id("values").Map(jen.String()).Qual(ctyPath, "Value")
	encodes, decodes, merges, merge := "stores %s in values.", "sets %s from values.", "gives kube the provider's %s.", "MergeObservation"
	if s.facet == parameters {
		merges, merge = "fills in what kube leaves unset of %s, and gives provider the rest.", "MergeParameter"
	}
	if m.secret() {
		encodes = "stores null in values: %s only refers to the value."
		decodes = "leaves %s alone."
		merges = decodes
	}

	file.Commentf("Encode%s "+encodes, name, m.goName)
	file.Func().Id("Encode"+name).Params(jen.Id("owner").Id(s.name), values).Block(
		s.skeleton.block().Dot("EncodeField").Call(terraformName, jen.Op("&").Id("owner"), jen.Id("values")),
	)
	file.Commentf("Decode%s "+decodes, name, m.goName)
	file.Func().Id("Decode"+name).Params(jen.Id("owner").Op("*").Id(s.name), values).Block(
		s.skeleton.block().Dot("DecodeField").Call(terraformName, jen.Id("owner"), jen.Id("values")),
	)
	file.Commentf("Merge%s "+merges, name, m.goName)
	file.Func().Id("Merge" + name).Params(r.mergeParams(s.name)...).Bool().Block(
		jen.Return(s.skeleton.block().Dot(merge).Call(terraformName, jen.Id("kube"), jen.Id("provider"), jen.Id("md"))),
	)
}
