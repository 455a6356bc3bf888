"""What in a new schema would break a client of an old one, generated clients included.

Routes, optional inputs, reply fields, enum values and error codes may be added, and limits on input eased.
"""

from math import inf

_LEAST, _MOST = ("minimum", "minLength", "minItems"), ("maximum", "maxLength", "maxItems")


def breaks(old, new):
    return sorted(set(_Comparison(old, new).operations()))


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new, self.compared = old, new, set()

    def operations(self):
        for path, methods in self.old["paths"].items():
            for method, old in methods.items():
                if new := self.new["paths"].get(path, {}).get(method):
                    yield from self.request(old["operationId"], old, new)
                    yield from self.replies(old["operationId"], old["responses"], new["responses"])
                else:
                    yield f"{method.upper()} {path} is gone"

    def request(self, id, old, new):
        yield from (f"{id}: its {key} changed" for key in ("operationId", "tags") if old[key] != new[key])
        if any(way not in (new["security"] or [{}]) for way in old["security"] or [{}]):
            yield f"{id}: its credentials changed"
        olds, news = _inputs(self.old, old), _inputs(self.new, new)
        for name, one in news.items():
            if one["required"] and not olds.get(name, {}).get("required"):
                yield f"{id}: {name} is now required"
        for name, one in olds.items():
            if name in news:
                yield from self.value(f"{id}: {name}", one["schema"], news[name]["schema"], sent=True)
            else:
                yield f"{id}: {name} is gone"

    def replies(self, id, olds, news):
        yield from (f"{id}: {status} is a new success" for status in news.keys() - olds if status.startswith("2"))
        for status in olds:
            where, old, new = (
                f"{id}: {status}",
                _follow(self.old, olds[status]),
                _follow(self.new, news.get(status, {})),
            )
            if not new:
                yield f"{where} is gone"
                continue
            for part in ("x-codes", "headers", "content"):
                yield from (f"{where}: {name} is gone" for name in old.get(part, ()) if name not in new.get(part, ()))
            for media in old.get("content", {}).keys() & new.get("content", {}):
                yield from self.value(
                    where, old["content"][media]["schema"], new["content"][media]["schema"], sent=False
                )

    def value(self, where, old, new, sent):
        olds, news = _kinds(old), _kinds(new)
        if sent:
            yield from (f"{where} no longer takes {kind}" for kind in olds.keys() - news)
        else:
            yield from (f"{where} may now be {kind}" for kind in news.keys() - olds)
        for kind in olds.keys() & news:
            if "$ref" not in olds[kind]:
                yield from self.limits(where, olds[kind], news[kind], sent)
                yield from self.parts(where, olds[kind], news[kind], sent)
            elif (kind, sent) not in self.compared:
                self.compared.add((kind, sent))
                yield from self.value(kind, _follow(self.old, olds[kind]), _follow(self.new, news[kind]), sent)

    def limits(self, where, old, new, sent):
        """Whatever the narrow one allows, the wide one must."""
        narrow, wide = (old, new) if sent else (new, old)
        changed = [
            *(key for key in _LEAST if narrow.get(key, -inf) < wide.get(key, -inf)),
            *(key for key in _MOST if narrow.get(key, inf) > wide.get(key, inf)),
            *(key for key in ("pattern", "format") if key in wide and wide[key] != narrow.get(key)),
            *(key for key in ("enum",) if key in wide and key not in narrow),
            *(key for key in ("default",) if old.get(key) != new.get(key)),
        ]
        yield from (f"{where}: its {key} changed" for key in changed)
        if "enum" in new:
            yield from (f"{where}: {value} is gone" for value in old.get("enum", ()) if value not in new["enum"])
        for name in set(wide.get("required", ())) - set(narrow.get("required", ())):
            yield f"{where}.{name} is now {'required' if sent else 'optional'}"

    def parts(self, where, old, new, sent):
        for key in ("items", "additionalProperties"):
            if old.get(key):
                yield from self.value(f"{where}[]", old[key], new.get(key) or {"type": "anything"}, sent)
        for name, inner in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.value(f"{where}.{name}", inner, new["properties"][name], sent)
            else:
                yield f"{where}.{name} is gone"


def _follow(document, part):
    if "$ref" not in part:
        return part
    *_, section, name = part["$ref"].split("/")
    return document["components"][section][name]


def _inputs(document, operation):
    inputs = {one["name"]: one for one in (_follow(document, one) for one in operation.get("parameters", ()))}
    if body := operation.get("requestBody"):
        inputs["body"] = {"required": body["required"], **body["content"]["application/json"]}
    return inputs


def _kinds(schema):
    """What a value may be, by the name of a component or a type."""
    if "$ref" in schema:
        return {schema["$ref"].rpartition("/")[2]: schema}
    if options := schema.get("oneOf") or schema.get("allOf"):
        return {kind: one for option in reversed(options) for kind, one in _kinds(option).items()}
    return dict.fromkeys(schema["type"] if isinstance(schema["type"], list) else [schema["type"]], schema)
