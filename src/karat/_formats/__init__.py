"""Reads key, signature and job files. Nothing here computes a result that a core should give.

`read` is the way in for keys. It finds a file's DER values (`blocks`), opens their wrappers (`containers`,
`encryption`), decodes them (`der`, `key`, `points`) and picks the key that the command can use (`purpose`). `jwk` reads
JSON Web Keys, and `diagnosis` explains a file that holds no key.

`read_key` puts the file's name before the message of every InputError, so the messages about key files are written
without a subject: "is damaged: ..." or "holds ...".
"""
