"""ACE 2005 documents, each a pair of files: text in `.sgm`, annotations in `.apf.xml`."""
