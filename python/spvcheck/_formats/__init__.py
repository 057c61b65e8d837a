"""The output formats. Each is a `Writer`, in a module that is imported only when it is chosen."""

FORMATS = ("text", "short", "gcc", "json", "sarif", "github")
