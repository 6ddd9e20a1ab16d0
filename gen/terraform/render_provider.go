package terraform

import "github.com/dave/jennifer/jen"

func (r renderer) provider(p *provider) func(*jen.File) {
	return func(f *jen.File) {
		f.PackageComment("// Package " + r.name + " is the " + p.name + " provider for Terraform and OpenTofu, less its logic.")
		f.PackageComment("// Fill in an [Implementation], pass it to [New], and serve the result through [support.Server].")

		declare(f, "Implementation is the provider's logic. A resource or data source that is left nil\nkeeps its schema, and fails when it is used.", "").
			Type().Id("Implementation").StructFunc(func(g *jen.Group) {
			g.Comment("Configure receives the provider's configuration before any other call. It may be nil.")
			g.Id("Configure").Func().Params(context(), jen.Id("config").Op("*").Id(p.config.model)).Error()
			g.Comment("Hooks add validators, diff suppression, state and hash functions, and state upgraders.")
			g.Id("Hooks").Qual(r.support, "Hooks")
			g.Line()
			for _, e := range p.entities {
				g.Id(e.model).Id(e.iface)
			}
		})

		var members literal
		tables := map[entityKind]literal{}
		for _, e := range p.entities {
			tables[e.kind] = append(tables[e.kind], jen.Lit(e.view.Name).Op(":").Id(e.constructor()).Call(jen.Id("impl").Dot(e.model)))
		}
		members.set("Schema", jen.Id(p.config.schemaFunc()).Call())
		members.set("ConfigureContextFunc", jen.Qual(r.support, "Configure").Call(jen.Id("impl").Dot("Configure")))
		members.set("ResourcesMap", jen.Map(jen.String()).Add(sdkPointer("Resource"), tables[kindResource].code()))
		members.set("DataSourcesMap", jen.Map(jen.String()).Add(sdkPointer("Resource"), tables[kindDataSource].code()))
		declare(f, "New returns the provider. It fails if a hook names something that the provider does not have.", "").
			Func().Id("New").Params(jen.Id("impl").Id("Implementation")).Params(sdkPointer("Provider"), jen.Error()).Block(
			jen.Return(jen.Id("impl").Dot("Hooks").Dot("Apply").Call(jen.Op("&").Qual(sdk, "Provider").Add(members.code()))),
		)

		r.model(f, p.config.root.model, p.config.model+" is the provider's configuration. A nil field is unset.", "")
		r.accessors(f, p.config)
		r.schemas(f, p.config)
	}
}
