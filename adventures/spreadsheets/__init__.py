"""Cards as rows and columns: in a workbook, a CSV file or the compendium's grid."""
