"""Schemathesis, against the routes' own description. `UPCARD_FUZZ=500` tries more."""

import os
from collections import defaultdict

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from server.devices import Device, new_id, ok
from server.processes import forked_server
from sweep import SWEEP

EXAMPLES = int(os.environ.get("UPCARD_FUZZ", "8" if SWEEP else "4"))  # for each route and mode


@pytest.mark.parametrize("url", ["sqlite", "postgres"] if SWEEP else ["postgres"], indirect=True)
def test_no_generated_request_gets_a_5xx_or_an_undescribed_answer(url, tmp_path):
    checks = schemathesis.checks
    checks.load_all_checks()
    statuses = defaultdict(set)
    limits = ("--limit=players=999999", "--limit=guesses=999999")
    with forked_server(url, tmp_path / "log", *limits) as (client, _), requests.Session() as web:
        web.trust_env = False
        schema = schemathesis.openapi.from_dict(ok(client.get("/api/openapi.json")))

        def try_out(operation, mode):
            device = Device(client)
            ok(device.put_result())
            ok(device.put_game(new_id()))

            @given(case=operation.as_strategy(generation_mode=mode))
            @settings(
                max_examples=EXAMPLES,
                derandomize=True,
                deadline=None,
                phases=[Phase.generate],
                suppress_health_check=list(HealthCheck),
            )
            def send(case):
                for headers in ({}, {"Authorization": f"Bearer {device.token}"}):
                    answer = case.call(str(client.base_url), web, headers)
                    statuses[operation.label].add(answer.status_code)
                    case.validate_response(
                        answer,
                        checks=[
                            checks.not_a_server_error,
                            checks.status_code_conformance,
                            checks.response_schema_conformance,
                        ],
                    )

            send()

        for found in schema.get_all_operations():
            operation = found.ok()
            try_out(operation, schemathesis.GenerationMode.POSITIVE)
            if operation.body or operation.query or operation.path_parameters:
                try_out(operation, schemathesis.GenerationMode.NEGATIVE)
        described = ok(client.get("/api/openapi.json"))["paths"]
    # No route was passed over, and none only ever refused the token.
    reached = {label for label, seen in statuses.items() if seen - {401}}
    assert reached == {f"{verb.upper()} {path}" for path in described for verb in described[path]}
    assert {200, 401, 422} <= statuses["PUT /api/results/{id}"]  # so it did reach the store
