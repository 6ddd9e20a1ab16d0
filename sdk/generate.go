package sdk

//go:generate go -C .. run ./cmd/gen go sdk/schemas/batch.yaml --out sdk/go
//go:generate go run -C .. ./cmd/gen types sdk/schemas/events.yaml --out sdk/go/events --lang go --lossless
//go:generate go run -C .. ./cmd/gen types sdk/schemas/events.yaml --out sdk/nodejs/events --lang typescript
//go:generate go run -C .. ./cmd/gen terraform e2e/terraform/folder/schema.yaml --out e2e/terraform/folder/provider --import-path github.com/sdkloom/sdkloom/e2e/terraform/folder/provider
