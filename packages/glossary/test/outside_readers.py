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
    """The Schematron of lxml knows only XPath 1, and the rules of TBX 3 are in XPath 2."""
    from elementpath import Selector, XPathContext, get_node_tree

    namespaces = {ns.get("prefix"): ns.get("uri") for ns in schema.iter("{*}ns")}
    tree = get_node_tree(document)
    for rule in schema.iter("{*}rule"):
        for assertion in rule.iter("{*}assert"):
            failures = Selector(f"//{rule.get('context')}[not({assertion.get('test')})]", namespaces)
            if list(failures.root_token.select(XPathContext(tree))):
                yield assertion.text


JOBS = {job.__name__: job for job in (toolkit, deepl, workbook, terms, validate)}
print(json.dumps(JOBS[sys.argv[1]](*sys.argv[2:])))
