package guard

// UnpublishedPin starts the key of a pin that names one of a declaration's symbols. The other pins
// imply that symbol, but the release was published without it.
const UnpublishedPin = "unpublished."
