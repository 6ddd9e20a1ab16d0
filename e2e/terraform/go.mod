module github.com/sdkloom/sdkloom/e2e/terraform

go 1.26.0

require github.com/hashicorp/terraform-plugin-sdk/v2 v2.41.1 // indirect
