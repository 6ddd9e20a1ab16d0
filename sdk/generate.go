package sdk

//go:generate go run -C .. ./cmd/gen types sdk/schemas/events.yaml --out sdk/go/events --lang go --lossless
//go:generate go run -C .. ./cmd/gen types sdk/schemas/events.yaml --out sdk/nodejs/events --lang typescript
