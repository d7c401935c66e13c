"""Workbooks as openpyxl saves them, and changes to their bytes."""

import io
import zipfile

import openpyxl


def workbook(*rows, cover=False, formats=None, merged=(), hidden=()):
    """`formats` has a number format for a column's letter, or for a cell."""
    book = openpyxl.Workbook()
    if cover:
        book.active.append(["Read me first"])
    else:
        book.remove(book.active)
    sheet = book.create_sheet("Plan")
    for row in rows:
        sheet.append(row)
    for place, code in (formats or {}).items():
        for cell in sheet[place] if place.isalpha() else [sheet[place]]:
            cell.number_format = code
    for cells in merged:
        sheet.merge_cells(cells)
    for row in hidden:
        sheet.row_dimensions[row].hidden = True
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def rewritten(book, old, new, renamed=str):
    saved = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(book)) as source,
        zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for name in source.namelist():
            target.writestr(renamed(name), source.read(name).replace(old, new))
    return saved.getvalue()
