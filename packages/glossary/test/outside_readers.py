"""Opens a file with other people's code, and prints the result as JSON: outside_readers.py JOB FILE [ARGUMENT...]"""

import json
import sys

from lxml import etree


def toolkit(path, kind):
    from translate.storage import tbx, tmx, xliff2

    store = {"tbx2": tbx.tbxfile, "tmx": tmx.tmxfile, "xliff": xliff2.Xliff2File}[kind].parsefile(path)
    return [[unit.source, unit.target] for unit in store.units]


def deepl(path):
    from deepl.util import convert_tsv_to_dict

    with open(path, encoding="utf-8") as file:
        return list(convert_tsv_to_dict(file.read()).items())


def workbook(path):
    from openpyxl import load_workbook

    sheet = load_workbook(path).active
    return {
        "frozen": sheet.freeze_panes,
        "filter": sheet.auto_filter.ref,
        "formulas": sum(cell.data_type == "f" for row in sheet.rows for cell in row),
        "rows": list(sheet.values),
    }


def terms(path, language):
    """For each TBX entry, its terms in a language, and whether each is deprecated."""
    return [
        [
            [" ".join(term.xpath("string()").split()), term.xpath("boolean(../*[starts-with(., 'deprecatedTerm')])")]
            for term in entry.xpath("*[starts-with(@xml:lang, $code)]//*[local-name() = 'term']", code=language)
        ]
        for entry in etree.parse(path).iter("{*}termEntry", "{*}conceptEntry")
    ]


def facts(path):
    """Each text of a TBX file with its place, category and attributes, named alike in every edition and style."""
    names = {"termEntry": "conceptEntry", "langSet": "langSec", "tig": "termSec"}
    names |= {"martifHeader": "tbxHeader", "refObjectList": "refObjectSec"}

    def label(node):
        name = etree.QName(node).localname
        name = names.get(name, name)
        own = [value.lower() if key.endswith("lang") else value for key, value in node.items() if key != "type"]
        head = node.findtext("{*}term", "") if name == "termSec" else ""
        return " ".join([node.get("type", name), *sorted(own), *head.split()])

    return sorted(
        "/".join([*map(label, [*node.iterancestors()][-2::-1]), label(node), " ".join((node.text or "").split())])
        for node in etree.parse(path).iter("{*}*")
        if len(node) == 0
    )


def edit(path, *changes):
    """Saves a workbook again after CELL=TEXT changes, as a client would."""
    from openpyxl import load_workbook

    book = load_workbook(path)
    for change in changes:
        cell, text = change.split("=", 1)
        book.active[cell] = text or None
    book.save(path)


def validate(path, *schemas):
    """The errors against DTD, RELAX NG and Schematron files, with the rules that a grammar embeds."""
    document = etree.parse(path)
    errors = []
    for schema in schemas:
        if not schema.endswith(".sch"):
            grammar = etree.DTD(schema) if schema.endswith(".dtd") else etree.RelaxNG(file=schema)
            grammar.validate(document)
            errors += map(str, grammar.error_log)
        if not schema.endswith(".dtd"):
            errors += failed_assertions(document, etree.parse(schema))
    return errors


def failed_assertions(document, schema):
    """The Schematron of lxml knows only XPath 1, and one rule of TBX 3 needs XPath 2."""
    namespaces = {ns.get("prefix"): ns.get("uri") for ns in schema.iter("{*}ns")}
    for rule in schema.iter("{*}rule"):
        for assertion in rule.iter("{*}assert"):
            # Asking once for all ids, and for a name as XPath 1 does, is the same test and far quicker.
            test = assertion.get("test").replace("./local-name()", "local-name()").replace("//*/@id", "$ids")
            failing = f"//{rule.get('context')}[not({test})]"
            if "matches(" in test:
                from elementpath import Selector, XPathContext, get_node_tree

                context = XPathContext(get_node_tree(document), variables={"ids": [*map(str, document.xpath("//@id"))]})
                failures = list(Selector(failing, namespaces).root_token.select(context))
            else:
                failures = document.xpath(failing, namespaces=namespaces)
            if failures:
                yield assertion.text


JOBS = {job.__name__: job for job in (toolkit, deepl, workbook, terms, facts, edit, validate)}
print(json.dumps(JOBS[sys.argv[1]](*sys.argv[2:])))
