"""Usage: apply_schema.py SCHEMA FILE...

Prints a JSON map from each YAML file that the schema rejects to the reason.
"""
import json
import sys
from pathlib import Path

import jsonschema
import yaml


def main(schema_file: str, *files: str) -> None:
    schema = json.loads(Path(schema_file).read_bytes())
    dialect = jsonschema.validators.validator_for(schema)
    dialect.check_schema(schema)
    complaints = {}
    for file in files:
        # Through JSON, so that keys such as `true` are text, as editors hold them.
        document = json.loads(json.dumps(yaml.safe_load(Path(file).read_bytes())))
        error = jsonschema.exceptions.best_match(dialect(schema).iter_errors(document))
        if error:
            complaints[file] = f"{list(error.absolute_path)}: {error.message}"
    print(json.dumps(complaints))


if __name__ == "__main__":
    main(*sys.argv[1:])
