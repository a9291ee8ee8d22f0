"""Where documents come from: files, folders and archives, and files without annotations."""
