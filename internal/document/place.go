package document

// Place returns a position in a file that some other parser has read.
func Place(name string, line, column int) Pos { return (&file{name: name}).mark(line, column) }
