"""The running process: its workspace, network guards, background jobs and page helpers."""
