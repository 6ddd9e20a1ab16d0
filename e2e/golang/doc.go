// Package golang holds the end-to-end tests of `gen go`. They drive the gen command.
//
//   - corpus_test.go: real and shared schemas build, are formatted, and have the peer's API.
//   - random_test.go: the same for made-up schemas, tame and hostile.
//   - mocks_test.go: one program behaves alike on the peer's SDK and ours, on Pulumi's mocks.
//   - exercise_test.go: so does every constructor, function and accessor of many SDKs.
//   - helpers_test.go: the internal package is light, and serves hand-written code as the peer's does.
//   - identity_test.go: outputs named id and urn resolve.
//   - engine_test.go: an SDK goes through a stack's whole life on the real engine.
package golang
