// Terraform-provider-folder manages text files in a local folder. It shows all that there is to
// a provider made with "gen terraform": schema.yaml, the package generated from it, and the logic.
package main

import (
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/plugin"

	"github.com/sdkloom/sdkloom/e2e/terraform/folder/provider"
	"github.com/sdkloom/sdkloom/e2e/terraform/folder/provider/support"
)

func main() {
	f := &folder{}
	p, err := provider.New(provider.Implementation{
		Configure: f.open,
		Hooks:     hooks,
		File:      files{f},
		FilesData: listing{f},
	})
	if err != nil {
		log.Fatal(err)
	}
	plugin.Serve(&plugin.ServeOpts{GRPCProviderFunc: support.Server(p)})
}
