"""ACE JSON: the layouts that count in tokens. All are read and written by way of TextEE's."""
