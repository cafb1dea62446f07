"""Workbooks for tests: Excel's by openpyxl, and LibreOffice's in the XML that it writes."""

import io
import zipfile

import openpyxl

NAMESPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "style", "table", "text")
)
CALCEXT = 'xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'


def xlsx(change=None, **sheets):
    """`change` may edit the openpyxl workbook before it is saved."""
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def rewritten(workbook, old, new, more_parts=()):
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert any(old.encode() in part for part in parts.values())
    parts = {name: part.replace(old.encode(), new.encode()) for name, part in parts.items()}
    return _zipped(parts | dict(more_parts))


def ods(hidden="", **sheets):
    """A row or a cell is given as its XML, or else as its texts."""
    tables = "".join(
        f'<table:table table:name="{name}" table:style-name="{"ta2" if name == hidden else "ta1"}">'
        + "".join(row if isinstance(row, str) else ods_row(*row) for row in rows)
        + ods_row(attributes='table:number-rows-repeated="1048000"')
        + "</table:table>"
        for name, rows in sheets.items()
    )
    content = f"""<office:document-content {NAMESPACES} {CALCEXT}><office:automatic-styles>
        <style:style style:name="ta1" style:family="table">
        <style:table-properties table:display="true"/></style:style>
        <style:style style:name="ta2" style:family="table">
        <style:table-properties table:display="false"/></style:style>
        {_striking("struck", "table-cell", "solid")}{_striking("T1", "text", "single")}
        {_striking("T2", "text", "none")}
        <style:style style:name="heir" style:family="table-cell" style:parent-style-name="struck"/>
        </office:automatic-styles>
        <office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>
        </office:document-content>"""
    return _zipped({"content.xml": content})


def _striking(name, family, line):
    key = "type" if family == "text" else "style"
    properties = f'<style:text-properties style:text-line-through-{key}="{line}"/>'
    return f'<style:style style:name="{name}" style:family="{family}">{properties}</style:style>'


def ods_row(*cells, attributes=""):
    xml = "".join(cell if cell.startswith("<table:") else ods_cell(cell) for cell in cells)
    rest = '<table:table-cell table:number-columns-repeated="16000"/>'
    return f"<table:table-row {attributes}>{xml}{rest}</table:table-row>"


def ods_cell(text, attributes=""):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def _zipped(parts):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return saved.getvalue()
