from datahub_verify.cloud_model import outline

KEY = {
    "name": "MonitorKey",
    "namespace": "com.linkedin.pegasus2avro.key",
    "Aspect": {
        "name": "monitorKey",
        "keyForEntity": "monitor",
        "entityCategory": "core",
        "entityAspects": ["monitorInfo"],
    },
    "fields": [{"name": "entity", "type": "string", "Urn": "Urn"}],
}
CHECK = {"fields": [{"name": "assertion", "type": "string", "Searchable": {"fieldName": "urns"}}]}
INFO = {
    "name": "MonitorInfo",
    "namespace": "com.linkedin.pegasus2avro.monitor",
    "Aspect": {"name": "monitorInfo"},
    "fields": [
        {"name": "checks", "type": ["null", {"items": CHECK}]},
        {"name": "types", "type": {"items": "string"}, "Searchable": {"/*": {"fieldType": "URN"}}},
    ],
}


def test_entities_and_searchable_paths_are_read_from_avro() -> None:
    model = outline([KEY, INFO, {"name": "NotAnAspect"}])
    assert model["entities"]["monitor"]["key"] == [{"name": "entity", "type": "Urn"}]
    assert model["types"]["MonitorInfo"]["namespace"] == "com.linkedin.monitor"
    search = model["aspects"]["monitorInfo"]["search"]
    assert [(it["name"], it["path"]) for it in search] == [
        ("urns", "checks/*/assertion"),
        ("types", "types/*"),
    ]
