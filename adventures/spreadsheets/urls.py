from django.urls import path

from adventures.spreadsheets import file_pages, grid

urlpatterns = [
    path("spreadsheet/", file_pages.page, name="compendium-spreadsheet"),
    path("cards.xlsx", file_pages.workbook, name="compendium-xlsx-export"),
    path("cards.csv", file_pages.text, name="compendium-csv-export"),
    path("grid/<slug:deck>/", grid.page, name="compendium-grid"),
]
