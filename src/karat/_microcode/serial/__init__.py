"""The passes that only a word-serial datapath needs. docs/mini.md says how it differs."""
