"""The parser of one line: a scanner over its words, and every parse that they allow."""
